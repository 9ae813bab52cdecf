"""Text cleaning, after section 3.3 of Alavi et al. 2021: one function a language."""

from collections.abc import Callable

import regex

from keras_offmask.cleaning.english import clean_english
from keras_offmask.cleaning.neutral import clean_neutral
from keras_offmask.cleaning.persian import clean_persian
from keras_offmask.errors import check_choice

CLEANERS: dict[str, Callable[[str, bool], str]] = {
    "english": clean_english,
    "persian": clean_persian,
    "other": clean_neutral,
}
# A text with no such character is empty, in training and in scoring alike.
READABLE = regex.compile(r"[^\p{Other}\p{Mark}\s\ufffd]")


def clean(text: str, language: str, undisguise: bool = False) -> str:
    """Return `text` as the tokenizer should see it. Nothing is truncated.

    >>> clean("@ann @bob #NotMyProblem https://example.com", "english")
    '@USERS not my problem http'
    >>> clean("what an 1d10t, a j e r k", "english", undisguise=True)
    'what an idiot, a jerk'
    """
    check_choice("language", language, CLEANERS)
    cleaned = CLEANERS[language](text, undisguise)
    return cleaned if READABLE.search(cleaned) else ""
