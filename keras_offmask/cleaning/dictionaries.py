"""Tells ordinary words from disguised ones. Each word list is read on first use."""

import gzip
import json
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import regex

from keras_offmask.cleaning.hashtags import frequency

# The web's rarer "words" are mostly junk, which any string of signs might spell.
RAREST_READING = 40_000
# Common names and brands occur more often than this on the web, and slips such as "idot" less.
RAREST_NAME = 400_000

PERSIAN_PREFIX = regex.compile("(?:ن?می|بی|[بن])?")
PERSIAN_ENDING = regex.compile(
    "(?:ها|ا|ان|ات|گان|تر|ترین)?(?:ا?ی|یی)?(?:ا?[متش](?:ان|ون)?|یم|ی?د|ن|ند|ین|ه|ست)?(?:و|رو|م|ه)?"
)


class Dictionary(NamedTuple):
    """No list has every name and rare word, so only long slips of clear insults are mended."""

    has_word: Callable[[str], bool]
    shortest_word: int
    shortest_to_drop_from: int
    lowest_score: float


def is_english_reading(word: str) -> bool:
    """Whether a disguise may be read as this word. The web's counts include slang and slurs."""
    return frequency(word.lower()) >= RAREST_READING


def is_english_word(word: str) -> bool:
    """Whether this is a word or a name in its own right, and so no misspelling of another."""
    return word.lower() in _english_words() or frequency(word.lower()) >= RAREST_NAME


def is_persian_word(word: str) -> bool:
    """Whether hazm lists the word, or a stem that it is inflected from."""
    stems = _persian_stems()
    return any(
        word[start:end] in stems
        for start in range(4)
        if PERSIAN_PREFIX.fullmatch(word[:start])
        for end in range(start + 2, len(word) + 1)
        if PERSIAN_ENDING.fullmatch(word[end:])
    )


@cache
def _english_words() -> frozenset[str]:
    packed = _package_file("spellchecker", "resources/en.json.gz").read_bytes()
    return frozenset(json.loads(gzip.decompress(packed)))


@cache
def _persian_stems() -> frozenset[str]:
    names = "words", "iwords", "stopwords", "verbs", "iverbs"
    lists = " ".join(_package_file("hazm", f"data/{name}.dat").read_text("utf-8") for name in names)
    # Cleaning deletes the non-joiner inside a compound, so the list must do without it too.
    return frozenset(lists.replace("\u200c", "").replace("#", " ").split())


def _package_file(package: str, name: str) -> Path:
    """Find a package's data without importing the package, which takes seconds for hazm."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / name
