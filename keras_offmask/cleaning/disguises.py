"""Undoes spelling that is meant to slip past a filter: `i d i o t`, `1d10t`, a Cyrillic `о`."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import prod

import regex

from keras_offmask.cleaning.characters import mend_encoding, unescape, unstyle
from keras_offmask.cleaning.dictionaries import is_english_reading
from keras_offmask.cleaning.fillers import restore_spaces
from keras_offmask.cleaning.hashtags import frequency, segment
from keras_offmask.cleaning.markup import strip_markup

# Three or more lone letters, with the same separator between them.
SPACED_LETTERS = regex.compile(r"(?<![\w'’])\p{L}([ .*_/-] ?)\p{L}(?:\1\p{L})+(?![\w'’])")
# Many languages can have three words of one letter in a row.
LONGEST_INNOCENT_RUN = 5  # characters

# Cyrillic, Greek and Armenian letters, over the Latin ones that they pass for.
LOOK_ALIKES = str.maketrans(
    "аьсԁеһіјкӏморԛгѕтѵԝхуАВСЕНІЈКМОРЅТХУαεηικνορτυωχγΑΒΕΖΗΙΚΜΝΟΡΤΥΧհոօսց",
    "abcdehijklmopqrstvwxyABCEHIJKMOPSTXYaenikvoptuwxyABEZHIKMNOPTYXhnoug",
)
# These are letters in their own right elsewhere: Turkish sık is harmless, and sik is not.
FOREIGN_TO_ENGLISH = str.maketrans("ɑɡıł", "agil")
FOREIGN_WORD = regex.compile(r"(?<!\w)[a-zA-Z0-9_]*+[^\W\x00-\x7f]\w*+")
# A short word of another script can resemble an English one by chance.
SHORTEST_READ_BY_SHAPE = 4
# Two of these make a flag, and more may spell a word.
FLAG_LETTERS = regex.compile(r"\p{RI}([ \u200b]?)\p{RI}(?:\1\p{RI})+")
UNFLAGGED = {ord("🇦") + place: ord("a") + place for place in range(26)} | {32: None, 0x200B: None}
RAREST_FLAG_WORD = 1_000_000
LATIN_LETTER = regex.compile(r"[a-zA-Z]")
ACCENTS = regex.compile(r"(?<=[a-zA-Z])\p{Mark}+")

# A 1 stands for an i or for an l.
READINGS = [str.maketrans("013457@$!", letters) for letters in ("oieastasi", "oleastasi")]
MAY_HOLD_SIGNS = regex.compile(r"[0-9$]|[@!](?!USER)[a-zA-Z]")
WORD_WITH_SIGNS = regex.compile(r"(?:[\w@$]|(?<=\w)!(?=\w))++")
NO_DISGUISE = regex.compile(
    r"""
      .{1,2} | \p{L}+ | \P{L}+ | @USERS?
    | \p{Lu}+ \$? \d+  # A model or a price: PS4, A$5.
    | \$? \d+ (?i: st|nd|rd|th|[ap]m|bn|days?|mins?|\p{L} )  # A quantity: 1st, $5m.
    """,
    regex.VERBOSE,
)
SIGN_AMONG_LETTERS = regex.compile(r"(?<=\p{Latin})[013457$](?=\p{Latin})")

STRETCH = regex.compile(r"([a-zA-Z])(?i:\1){2,}")
LETTERS = regex.compile(r"(?<![\w@])[a-zA-Z]++(?!\w)")
MOST_STRETCHES = 6
# People stretch a consonant that is double already, so "asss" is "ass" though "as" is commoner.
DOUBLE_CONSONANT_ODDS = 50
VOWELS = "aeiouy"

PERSIAN_DIGITS = str.maketrans("۱١1۳٣3۵٥5۹٩9۰٠0", "اااسسسهههوووههه")
DIGIT_IN_PERSIAN = regex.compile(
    r"""
      (?<=[ء-ی&&\p{L}]) \d (?!\d)
    | (?<!\d) [۱١1] (?=\p{L}{3})  # Any other digit before a word is likelier to be counting it.
    """,
    regex.VERBOSE | regex.VERSION1,
)


def as_seen(text: str, is_word: Callable[[str], bool]) -> str:
    """Return the text that a reader would see: rightly decoded, with no markup and real spaces."""
    text = unstyle(unescape(mend_encoding(text)))
    return restore_spaces(strip_markup(text, is_word), is_word)


def read_flag_letters(text: str) -> str:
    def reading(run: regex.Match) -> str:
        word = run[0].translate(UNFLAGGED)
        return f" {word} " if frequency(word) >= RAREST_FLAG_WORD else run[0]

    return text if text.isascii() else FLAG_LETTERS.sub(reading, text)


def undisguise_english(text: str) -> str:
    if not text.isascii():
        text = text.translate(FOREIGN_TO_ENGLISH)
        text = FOREIGN_WORD.sub(lambda word: _in_latin(word[0], whole_words=True), text)
        text = unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))
        text = FOREIGN_WORD.sub(lambda word: _read_by_shape(word[0]), text)
    # The run may start with a word of its own, as in "a j e r k".
    text = SPACED_LETTERS.sub(lambda run: " ".join(segment(_joined(run).lower())), text)
    if MAY_HOLD_SIGNS.search(text):
        text = WORD_WITH_SIGNS.sub(lambda word: _english_reading(word[0]), text)
    if STRETCH.search(text):
        text = LETTERS.sub(lambda word: _unstretched(word[0]), text)
    return text


def undisguise_persian(text: str) -> str:
    text = DIGIT_IN_PERSIAN.sub(lambda digit: digit[0].translate(PERSIAN_DIGITS), text)
    return SPACED_LETTERS.sub(_joined, text)


def undisguise_neutral(text: str) -> str:
    """With no dictionary to ask, it replaces only what stands among Latin letters."""
    if not text.isascii():
        text = FOREIGN_WORD.sub(lambda word: _in_latin(word[0], whole_words=False), text)
    text = SIGN_AMONG_LETTERS.sub(lambda sign: sign[0].translate(READINGS[0]), text)
    return SPACED_LETTERS.sub(
        lambda run: _joined(run) if len(run[0]) > LONGEST_INNOCENT_RUN else run[0], text
    )


def _joined(run: regex.Match) -> str:
    return run[0].replace(run[1], "")


def _in_latin(word: str, whole_words: bool) -> str:
    """Replace look-alikes among Latin letters and, if asked, a word made of nothing else."""
    latin = word.translate(LOOK_ALIKES)
    return latin if LATIN_LETTER.search(word) or (whole_words and latin.isascii()) else word


def _english_reading(word: str) -> str:
    """Read signs as letters if that gives an English word."""
    if NO_DISGUISE.fullmatch(word):
        return word
    readings = (word.translate(reading) for reading in READINGS)
    likeliest = max(readings, key=lambda reading: frequency(reading.lower()))
    return likeliest if is_english_reading(likeliest) else word


def _read_by_shape(word: str) -> str:
    """Read each letter as the Latin one that it resembles, if that gives an English word."""
    if len(word) < SHORTEST_READ_BY_SHAPE:
        return word
    latin = "".join(map(latin_twin, word))
    return latin if latin.isascii() and is_english_reading(latin) else word


@lru_cache(maxsize=4096)
def latin_twin(letter: str) -> str:
    """Latin letters lose their hooks and strokes. Unicode's list of confusables has the others."""
    if letter.isascii() or regex.match(r"[\p{Arabic}\p{Hebrew}\p{Han}\p{Hangul}]", letter):
        return letter
    if regex.match(r"\p{Latin}", letter):
        from anyascii import anyascii

        return anyascii(letter)
    from confusable_homoglyphs.confusables import confusables_data

    twins = (twin["c"] for twin in confusables_data.get(letter, ()))
    twin = next(filter(str.isascii, twins), letter)
    # The list files every upright stroke under l, though a capital one stands for I.
    return "I" if twin == "l" else twin


def _unstretched(word: str) -> str:
    """Cut each run of a letter to one or two, whichever gives the likeliest English word."""
    parts = STRETCH.split(word)  # Each stretched letter stands between the unstretched parts.
    if not 1 < len(parts) <= 2 * MOST_STRETCHES + 1 or len(set(word.lower())) == 1:
        return word

    def spelled(counts: tuple[int, ...]) -> str:
        runs = (letter * count for letter, count in zip(parts[1::2], counts, strict=True))
        return parts[0] + "".join(run + rest for run, rest in zip(runs, parts[2::2], strict=True))

    def likelihood(counts: tuple[int, ...]) -> float:
        doubled = (x.lower() for x, count in zip(parts[1::2], counts, strict=True) if count == 2)
        odds = prod(DOUBLE_CONSONANT_ODDS for letter in doubled if letter not in VOWELS)
        return frequency(spelled(counts).lower()) * odds

    likeliest = spelled(max(product((1, 2), repeat=len(parts) // 2), key=likelihood))
    # "xviii" and "IEEE" are words as they stand.
    is_own_word = frequency(word.lower()) * DOUBLE_CONSONANT_ODDS > frequency(likeliest.lower())
    return word if is_own_word else likeliest
