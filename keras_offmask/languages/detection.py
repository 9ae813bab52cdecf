"""Tells which languages a text is in, and what each language's model should read of it."""

import re
from string import ascii_letters

import pycld2
import regex

from keras_offmask.cleaning.characters import drop_invisible, mend_encoding, unescape, unstyle
from keras_offmask.cleaning.disguises import read_flag_letters, undisguise_english
from keras_offmask.cleaning.markup import BBCODE_TAG, strip_markup
from keras_offmask.cleaning.placeholders import HANDLE, replace_links
from keras_offmask.languages.romanised import holds_romanised_persian
from keras_offmask.languages.word_lists import word_ranks

UNKNOWN = "unknown"

# Scripts are looked for in a whole text, but languages only in this many of its characters.
SAMPLE_SIZE = 1500

# Most texts have only ASCII, the Arabic block, punctuation and emoji, and need no decoding.
UNUSUAL = re.compile(
    "[^\x00-\x7f\xa0«»×\u0600-\u06ff\u200c-\u206f\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]"
)
PLACEHOLDER = re.compile(r"\b(?:RT|USERS?)\b|\|LBR\||\[NAME\]")
ASCII_LETTER = re.compile("[a-zA-Z]")
ARABIC_LETTER = re.compile("[\u0620-\u063f\u0641-\u064a\u066e-\u06d3\u06d5\u0750-\u077f]")
LATIN_LETTER = regex.compile(r"\p{Latin}")
ANY_LETTER = regex.compile(r"\p{L}")
ONLY_LOWER_CASE = bytes(ord(chr(x).lower()) if chr(x) in ascii_letters else 32 for x in range(256))

WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*+")
# A word takes along the digits and signs that may disguise its letters.
LATIN_WORD = regex.compile(
    r"(?:(?<![0-9$@])[0-9$@]++)?\p{Latin}(?:[[\p{L}--\p{Arabic}]0-9$]|['’*@!]++(?=\p{Latin}))*+",
    regex.VERSION1,
)
ARABIC_WORD = regex.compile(r"[\p{Arabic}&&\p{L}][\p{Arabic}\p{M}\u0640\u200c]*+", regex.VERSION1)
# Lone letters are mostly parts of a drawing, such as ツ, except where a letter is a syllable.
FOREIGN_WORD = regex.compile(
    r"""
      (?<syllables> [\p{Han}\p{Hangul}]++ )
    | (?<![\p{L}\p{M}]) (?: [\p{L}--\p{Latin}--\p{Arabic}--\u0640] \p{M}*+ ){2,}+ (?!\p{Latin})
    """,
    regex.VERBOSE | regex.VERSION1,
)
LETTERS_IN_A_SYLLABLE = 3

# Arabic has none of these letters. Urdu, Pashto and Kurdish have them, and the next ones too.
NOT_ARABIC = re.compile("[پچژگکی]")
NOT_PERSIAN = re.compile("[ٹڈڑںےھہټډړږښګڼېۍڅځڕڵێۆەۇڭٻڪ]")

FEWEST_WORDS_TO_TELL = 3
MOST_KNOWN_IN_FOREIGN_TEXT = 0.6


def parts_by_language(text: str) -> dict[str, str]:
    """Return the text that each language's model should read, with the main language first.

    The keys are among "english", "persian" and `UNKNOWN`. A text with no letters has none.

    >>> parts_by_language("خیلی احمقی idiot")
    {'persian': 'خیلی احمقی', 'english': 'idiot'}
    >>> list(parts_by_language("Das ist doch wirklich eine Frechheit"))
    ['unknown', 'english']
    """
    is_usual = text.isascii() or not UNUSUAL.search(text)
    seen = text
    if not is_usual or "&" in text:
        seen = read_flag_letters(unstyle(unescape(mend_encoding(text))))
        is_usual = seen.isascii() or not UNUSUAL.search(seen)
    prose = _without_markup_and_placeholders(seen)
    has_latin = bool((ASCII_LETTER if is_usual else LATIN_LETTER).search(prose))
    has_arabic = not prose.isascii() and bool(ARABIC_LETTER.search(prose))
    sample = _sample(prose) if is_usual else drop_invisible(_sample(prose))

    if has_latin and has_arabic:
        parts = _mixed_parts(text, seen, prose)
    elif has_arabic:
        parts = dict.fromkeys(_arabic_script_languages(sample), text)
    elif has_latin:
        parts = dict.fromkeys(_latin_script_languages(sample, is_usual), text)
    else:
        parts = {}

    if is_usual:
        return parts
    if _is_in_another_script(sample):
        return {UNKNOWN: text} | {name: part for name, part in parts.items() if name != UNKNOWN}
    # Any letters that are left only imitate Latin ones.
    return parts or ({"english": text} if ANY_LETTER.search(prose) else {})


def _without_markup_and_placeholders(text: str) -> str:
    # Each check saves a pattern's slower search.
    if ">" in text:
        text = strip_markup(text, is_word=lambda _: False)
    if "]" in text:
        text = BBCODE_TAG.sub("", text)
    text = replace_links(text, " ")
    if "@" in text:
        text = HANDLE.sub(" ", text)
    if "RT" in text or "USER" in text or "|LBR|" in text or "[NAME]" in text:
        text = PLACEHOLDER.sub(" ", text)
    return text


def _sample(text: str) -> str:
    """Return the start, the middle and the end of a long text."""
    if len(text) <= SAMPLE_SIZE:
        return text
    size, middle = SAMPLE_SIZE // 3, len(text) // 2
    return " ".join([text[:size], text[middle : middle + size], text[-size:]])


def _mixed_parts(text: str, seen: str, prose: str) -> dict[str, str]:
    latin, arabic = ARABIC_WORD.sub(" ", prose), LATIN_WORD.sub(" ", prose)
    latin_sample, arabic_sample = _sample(" ".join(latin.split())), _sample(arabic.strip())
    in_latin = _latin_script_languages(latin_sample, is_usual=False)
    in_arabic = _arabic_script_languages(arabic_sample)
    # A lone letter is a smiley, as in ":D", or a disguise inside a word of the other script.
    if len(LATIN_LETTER.findall(latin)) == 1:
        return dict.fromkeys(in_arabic, text)
    if len(ARABIC_LETTER.findall(arabic)) == 1:
        return dict.fromkeys(in_latin, text)

    # Persian texts often borrow Latin words, and English ones seldom Persian.
    is_mainly_latin = len(WORD.findall(latin)) > 2 * len(WORD.findall(arabic))
    main, minor = (in_latin, in_arabic) if is_mainly_latin else (in_arabic, in_latin)
    parts = {
        UNKNOWN: text,
        "english": " ".join(latin.split()),
        "persian": text if "persian" in in_latin else " ".join(arabic.split()),
    }
    return {name: parts[name] for name in (*main, *(x for x in minor if x != UNKNOWN))}


def _latin_script_languages(sample: str, is_usual: bool) -> tuple[str, ...]:
    if is_usual:
        words = sample.encode().translate(ONLY_LOWER_CASE).decode().split()
    else:
        words = WORD.findall(sample.lower())
    if holds_romanised_persian(words):
        return "persian", "english"
    return (UNKNOWN, "english") if _is_foreign(words, "english") else ("english",)


def _arabic_script_languages(sample: str) -> tuple[str, ...]:
    if NOT_ARABIC.search(sample) and not NOT_PERSIAN.search(sample):
        return ("persian",)
    return (UNKNOWN, "persian") if _is_foreign(WORD.findall(sample), "persian") else ("persian",)


def _is_foreign(words: list[str], language: str) -> bool:
    """The library errs on slang and names, so the word list must agree with it."""
    distinct = set(words)
    if len(distinct) < FEWEST_WORDS_TO_TELL:
        return False
    if len(word_ranks(language).keys() & distinct) > MOST_KNOWN_IN_FOREIGN_TEXT * len(distinct):
        return False
    # It gets only letters, because it refuses control characters and lone surrogates.
    return pycld2.detect(" ".join(words), isPlainText=True)[2][0][1] not in ("en", "fa", "un")


def _is_in_another_script(sample: str) -> bool:
    if _foreign_share(sample) <= 0.5:
        return False
    return _foreign_share(undisguise_english(sample[:200])) > 0.5


def _foreign_share(text: str) -> float:
    words = FOREIGN_WORD.finditer(text)
    foreign = sum(len(x[0]) * (LETTERS_IN_A_SYLLABLE if x["syllables"] else 1) for x in words)
    ours = len(LATIN_LETTER.findall(text)) + len(ARABIC_LETTER.findall(text)) if foreign else 1
    return foreign / (foreign + ours)
