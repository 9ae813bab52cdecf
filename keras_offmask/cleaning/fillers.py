"""Characters that look blank: some stand in for a space, and some hide inside a word."""

from collections.abc import Callable

import regex

# The Braille blank, Hangul's fillers and the like are drawn as a gap, but are not white space.
BLANK = regex.compile("[\u2800\u3164\uffa0\u115f\u1160\ufffc\U0001d159]")
GAP = r"[\p{Default_Ignorable_Code_Point}\p{Cf}[\p{Cc}--\s]]++"
ZERO_WIDTH = regex.compile(GAP, regex.VERSION1)
BROKEN_RUN = regex.compile(
    rf"(?<![\p{{L}}\p{{M}}])\p{{L}}++(?:{GAP}\p{{L}}++)++(?!\p{{M}})", regex.VERSION1
)
NON_JOINER, SOFT_HYPHEN = "\u200c", "\u00ad"
LONGEST_WORD = 24
MOST_COMPOUND_PARTS = 3
# So many pieces, of so many letters on average, are taken for words with no dictionary.
FEWEST_PIECES, LETTERS_A_PIECE = 3, 3


def restore_spaces(text: str, is_word: Callable[[str], bool]) -> str:
    """Put a space for each blank, and for each zero-width character that parts two words."""
    if text.isascii() and text.isprintable():
        return text
    text = BLANK.sub(" ", text)
    if not ZERO_WIDTH.search(text):
        return text
    return BROKEN_RUN.sub(lambda run: _with_spaces(run[0], is_word), text)


def _with_spaces(run: str, is_word: Callable[[str], bool]) -> str:
    pieces = ZERO_WIDTH.split(run)
    # Persian joins the parts of a compound with non-joiners, and typesetters use soft hyphens.
    joints = run.count(NON_JOINER) * (not pieces[0].isascii()) + run.count(SOFT_HYPHEN)
    if len(pieces) <= MOST_COMPOUND_PARTS and joints >= len(pieces) - 1:
        return run
    if words := _fewest_words(pieces, is_word):
        return " ".join(words)
    are_word_sized = sum(map(len, pieces)) >= LETTERS_A_PIECE * len(pieces)
    return " ".join(pieces) if len(pieces) >= FEWEST_PIECES and are_word_sized else run


def _fewest_words(pieces: list[str], is_word: Callable[[str], bool]) -> list[str]:
    """Join neighbouring pieces into as few words as possible. Return none if that cannot be."""
    # For each number of leading pieces: how few words they make, and where the last one starts.
    best = {0: (0, 0)}
    for start in range(len(pieces)):
        word, end = "", start
        while start in best and end < len(pieces) and len(word) < LONGEST_WORD:
            word, end = word + pieces[end], end + 1
            count = best[start][0] + 1
            if (end not in best or count < best[end][0]) and is_word(word[: 2 * LONGEST_WORD]):
                best[end] = count, start
    words, end = [], len(pieces)
    while end in best and end:
        start = best[end][1]
        words.append("".join(pieces[start:end]))
        end = start
    return words[::-1]
