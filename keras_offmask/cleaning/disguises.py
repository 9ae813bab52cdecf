"""Undoes spelling that is meant to slip past a filter: `i d i o t`, `1d10t`, a Cyrillic `о`."""

import unicodedata

import regex

from keras_offmask.cleaning.hashtags import frequency, segment

# Three or more lone letters, with the same separator between them.
SPACED_LETTERS = regex.compile(r"(?<![\w'’])\p{L}([ .*_/-] ?)\p{L}(?:\1\p{L})+(?![\w'’])")

# Cyrillic, Greek and Armenian letters, over the Latin ones that they pass for.
LOOK_ALIKES = str.maketrans(
    "аьсԁеһіјкӏморԛгѕтѵԝхуАВСЕНІЈКМОРЅТХУαεηικνορτυωχγΑΒΕΖΗΙΚΜΝΟΡΤΥΧհոօսց",
    "abcdehijklmopqrstvwxyABCEHIJKMOPSTXYaenikvoptuwxyABEZHIKMNOPTYXhnoug",
)
# These are letters in their own right elsewhere: Turkish sık is harmless, and sik is not.
FOREIGN_TO_ENGLISH = str.maketrans("ɑɡıł", "agil")
WORD = regex.compile(r"\w+")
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
# The web's rarer "words" are mostly junk, which any string of signs might spell.
RAREST_READING = 40_000
SIGN_AMONG_LETTERS = regex.compile(r"(?<=\p{Latin})[013457$](?=\p{Latin})")

PERSIAN_DIGITS = str.maketrans("۱١1۳٣3۵٥5۹٩9۰٠0", "اااسسسهههوووههه")
DIGIT_IN_PERSIAN = regex.compile(
    r"""
      (?<=[ء-ی&&\p{L}]) \d (?!\d)
    | (?<!\d) [۱١1] (?=\p{L}{3})  # Any other digit before a word is likelier to be counting it.
    """,
    regex.VERBOSE | regex.VERSION1,
)


def undisguise_english(text: str) -> str:
    if not text.isascii():
        text = text.translate(FOREIGN_TO_ENGLISH)
        text = WORD.sub(lambda word: _in_latin(word[0], whole_words=True), text)
        text = unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    # The run may start with a word of its own, as in "a j e r k".
    text = SPACED_LETTERS.sub(lambda run: " ".join(segment(_joined(run).lower())), text)
    if MAY_HOLD_SIGNS.search(text):
        text = WORD_WITH_SIGNS.sub(lambda word: _english_reading(word[0]), text)
    return text


def undisguise_persian(text: str) -> str:
    text = DIGIT_IN_PERSIAN.sub(lambda digit: digit[0].translate(PERSIAN_DIGITS), text)
    return SPACED_LETTERS.sub(_joined, text)


def undisguise_neutral(text: str) -> str:
    """With no dictionary to ask, it replaces only what stands among Latin letters."""
    if not text.isascii():
        text = WORD.sub(lambda word: _in_latin(word[0], whole_words=False), text)
    text = SIGN_AMONG_LETTERS.sub(lambda sign: sign[0].translate(READINGS[0]), text)
    # Many languages can have three words of one letter in a row.
    return SPACED_LETTERS.sub(lambda run: _joined(run) if len(run[0]) > 5 else run[0], text)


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
    return likeliest if frequency(likeliest.lower()) >= RAREST_READING else word
