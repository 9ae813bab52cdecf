"""All that is particular to a language stands in its file. To add one, add its row here."""

import regex

from keras_offmask.errors import check_choice
from keras_offmask.languages.english import ENGLISH
from keras_offmask.languages.other import OTHER
from keras_offmask.languages.persian import PERSIAN

LANGUAGES = {"english": ENGLISH, "persian": PERSIAN, "other": OTHER}
# A text with no such character is empty, in training and in scoring alike.
READABLE = regex.compile(r"[^\p{Other}\p{Mark}\s\ufffd]")


def clean(text: str, language: str, undisguise: bool = False) -> str:
    """Return `text` as the tokenizer should see it (Alavi et al. 2021, section 3.3).

    >>> clean("@ann @bob #NotMyProblem https://example.com", "english")
    '@USERS not my problem http'
    >>> clean("what an 1d10t, a j e r k", "english", undisguise=True)
    'what an idiot, a jerk'
    """
    check_choice("language", language, LANGUAGES)
    cleaned = LANGUAGES[language].clean(text, undisguise)
    return cleaned if READABLE.search(cleaned) else ""
