"""Tells which languages a text is in, and what each language's model should read of it."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from string import ascii_letters

import regex

from keras_offmask.cleaning.characters import drop_invisible, mend_encoding, unescape, unstyle
from keras_offmask.cleaning.disguises import read_flag_letters, undisguise_english
from keras_offmask.cleaning.markup import BBCODE_TAG, strip_markup
from keras_offmask.cleaning.placeholders import HANDLE, replace_links
from keras_offmask.languages.romanised import (
    ROMANISED_WORD,
    finglish_places,
    in_persian_script,
    may_hold_finglish,
)
from keras_offmask.languages.word_lists import word_ranks

try:
    import pycld2
except ImportError:  # It has no wheel for Linux on Arm.
    pycld2 = None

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
ANY_LETTER = regex.compile(r"[\p{L}--\p{Emoji}--\u0640]", regex.VERSION1)
FLAG_LETTER = re.compile("[🇦-🇿]")
CAPITALISED_HASHTAG = re.compile(r"#[a-z0-9_]*[A-Z]\w*")
ONLY_LOWER_CASE = bytes(ord(chr(x).lower()) if chr(x) in ascii_letters else 32 for x in range(256))

WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*+")
WHOLLY_LATIN_WORD = regex.compile(r"(?<!\p{L})\p{Latin}++(?!\p{L})")
MARK_OR_TATWEEL = regex.compile(r"[\p{M}\u0640]")
# Persian is often typed on an Arabic keyboard, or adorned with Urdu letters.
PERSIAN_FORMS = str.maketrans("يىےكڪہھ", "یییککهه")
# A word takes along the digits and signs that may disguise its letters.
LATIN_WORD = regex.compile(
    r"(?:(?<![0-9$@])[0-9$@]++)?\p{Latin}(?:[[\p{L}--\p{Arabic}]0-9$]|['’*@!]++(?=\p{Latin}))*+",
    regex.VERSION1,
)
ARABIC_WORD = regex.compile(r"[\p{Arabic}&&\p{L}][\p{Arabic}\p{M}\u0640\u200c]*+", regex.VERSION1)
# A lone letter is mostly part of a drawing, such as ツ, except where it is a syllable.
FOREIGN_WORD = regex.compile(
    r"""
      (?<syllables> [\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]{2,}+ )
    | (?<![\p{L}\p{M}]) (?: [\p{L}--\p{Latin}--\p{Arabic}--\u0640] \p{M}*+ ){2,}+ (?!\p{Latin})
    | [\p{Han}\p{Hangul}]
    """,
    regex.VERBOSE | regex.VERSION1,
)
LETTERS_IN_A_SYLLABLE = 3

# Arabic has none of these letters. Urdu, Pashto and Kurdish have them, and the next ones too.
NOT_ARABIC = re.compile("[پچژگکی]")
NOT_PERSIAN = re.compile("[ٹڈڑںےھہټډړږښګڼېۍڅځڕڵێۆەۇڭٻڪ]")
# These give Urdu away in a text that is too short for the library.
URDU_WORD = re.compile(r"\b(?:ہے|ہیں|ہو|ہوں|نہیں|میں)\b")

FEWEST_WORDS_TO_TELL = 3
# How many of a foreign text's words, as a share, our list may happen to have. The library's
# mistakes mostly name a rare language, so a widespread one is believed sooner.
MOST_KNOWN_IF_WIDESPREAD, MOST_KNOWN_IF_RARE, MOST_KNOWN_IF_GUESSED = 0.8, 0.5, 0.6
WIDESPREAD = {"ar", "de", "es", "fr", "it", "nl", "pt", "tr"}
# With no library to ask, it takes more words, and fewer known ones.
FEWEST_WORDS_UNAIDED, MOST_KNOWN_UNAIDED = 5, 0.45
# In a foreign text, a shorter word such as "die" is English only among this many English ones.
SHORTEST_LONE_WORD, FEWEST_IN_A_PHRASE = 4, 4


def parts_by_language(text: str) -> dict[str, str]:
    """Return the text that each language's model should read, with the main language first.

    The keys are among "english", "persian" and `UNKNOWN`. A text with no letters has none.

    >>> parts_by_language("خیلی احمقی idiot")
    {'persian': 'خیلی احمقی', 'english': 'idiot'}
    >>> parts_by_language("Das ist doch wirklich eine Frechheit, idiot")["english"]
    'idiot'
    """
    is_usual = text.isascii() or not UNUSUAL.search(text)
    seen = text
    if not is_usual or "&" in text:
        seen = _decoded(text)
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

    if "english" in parts and parts.get("persian") == text:
        # To the English model, Persian in Latin letters is noise that it may take for abuse.
        parts["english"] = ARABIC_WORD.sub("", in_persian_script(parts["english"])).strip()
    if not is_usual and _is_in_another_script(sample):
        parts = {UNKNOWN: text} | parts
    elif not is_usual and not parts and ANY_LETTER.search(prose):
        parts = {"english": text}  # Any letters that are left only imitate Latin ones.
    if UNKNOWN not in parts:
        return parts
    # Given all of it, the English model would take a third of harmless German comments for abuse.
    own = {name: _own_words(prose, name) for name in parts if name != UNKNOWN}
    return {UNKNOWN: text} | {name: words for name, words in own.items() if words}


def main_language(text: str, default: str) -> str:
    """`default` is for a text with no letters."""
    return next(iter(parts_by_language(text)), default)


def _own_words(foreign: str, language: str) -> str:
    """Return the words of a foreign text that are in `language`."""
    plain = undisguise_english(foreign) if language == "english" else _unadorned(foreign, language)
    words, listed = WORD.findall(plain), word_ranks(language)
    runs = (list(run) for is_in, run in groupby(words, lambda x: x.lower() in listed) if is_in)
    return " ".join(
        word
        for run in runs
        for word in run
        if len(word) >= SHORTEST_LONE_WORD or len(run) >= FEWEST_IN_A_PHRASE
    )


def _decoded(text: str) -> str:
    text = unstyle(unescape(mend_encoding(text)))
    # Reading flags loads a large dictionary, which one country's flag need not wait for.
    return read_flag_letters(text) if len(set(FLAG_LETTER.findall(text))) > 2 else text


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
    in_latin = _latin_script_languages(latin_sample, is_usual=False, is_whole_text=False)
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


def _latin_script_languages(
    sample: str, is_usual: bool, is_whole_text: bool = True
) -> tuple[str, ...]:
    if "#" in sample:  # These are names, or several words run together.
        sample = CAPITALISED_HASHTAG.sub(" ", sample)
    if is_usual:
        words = sample.encode("ascii", "replace").translate(ONLY_LOWER_CASE).decode().split()
    else:
        words = WHOLLY_LATIN_WORD.findall(sample.lower())  # The others are in disguise.
    languages = (UNKNOWN, "english") if _is_foreign(words, "english") else ("english",)
    if may_hold_finglish(words):
        words = ROMANISED_WORD.findall(sample)
        if places := finglish_places(words, is_whole_text):
            if 2 * len(places) >= len(words):
                return "persian", "english"
            if UNKNOWN not in languages:  # A few German words may read as Persian by chance.
                return "english", "persian"
    return languages


def _arabic_script_languages(sample: str) -> tuple[str, ...]:
    if NOT_ARABIC.search(sample) and not NOT_PERSIAN.search(sample):
        return ("persian",)
    is_foreign = URDU_WORD.search(sample) or _is_foreign(WORD.findall(sample), "persian")
    return (UNKNOWN, "persian") if is_foreign else ("persian",)


def _is_foreign(words: list[str], language: str) -> bool:
    """The library errs on slang and names, so the word list must agree with it."""
    distinct = set(words)
    if not all(map(str.isascii, distinct)):
        distinct = set(_unadorned(" ".join(distinct), language).split())
    if len(distinct) < FEWEST_WORDS_TO_TELL:
        return False
    known = len(word_ranks(language).keys() & distinct) / len(distinct)
    if known > MOST_KNOWN_IF_WIDESPREAD:
        return False
    # Disguises break words into single letters, which fit any language.
    if sum(len(word) > 1 for word in distinct) < FEWEST_WORDS_TO_TELL:
        return False
    if pycld2 is None:
        return len(distinct) >= FEWEST_WORDS_UNAIDED and known <= MOST_KNOWN_UNAIDED
    code = _language_code(words, may_guess=False)
    if code == "un" and known <= MOST_KNOWN_IF_GUESSED and len(distinct) > FEWEST_WORDS_TO_TELL:
        # A guess at Arabic script is no better than the keyboard that it was typed on.
        return language == "english" and _language_code(words, may_guess=True) in WIDESPREAD
    if code in ("en", "fa", "un"):
        return False
    return code in WIDESPREAD or known <= MOST_KNOWN_IF_RARE


def _unadorned(text: str, language: str) -> str:
    """Spell words as the list does, so that accents added for show hide no language."""
    text = unicodedata.normalize("NFD", text) if language == "english" else text
    return MARK_OR_TATWEEL.sub("", text).translate(PERSIAN_FORMS)


def _language_code(words: list[str], may_guess: bool) -> str:
    # The library gets only letters, because it refuses control characters and lone surrogates.
    _, _, languages = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=may_guess)
    return languages[0][1]


def _is_in_another_script(sample: str) -> bool:
    foreign = ours = 0
    for word in FOREIGN_WORD.finditer(sample):
        if word["syllables"]:
            foreign += LETTERS_IN_A_SYLLABLE * len(word[0])
        elif _imitates_latin(word[0]):
            ours += len(word[0])
        else:
            foreign += len(word[0])
    if not foreign:
        return False
    return foreign > ours + len(LATIN_LETTER.findall(sample)) + len(ARABIC_LETTER.findall(sample))


@lru_cache(maxsize=16384)
def _imitates_latin(word: str) -> bool:
    """Whether the letters were picked for their shapes, from several scripts or to look English."""
    names = (unicodedata.name(letter, "") for letter in word if letter.isalpha())
    scripts = {name.partition(" ")[0] for name in names}
    return len(scripts) > 1 or undisguise_english(word).lower() in word_ranks("english")
