"""A model's whole cleaning: its language's, and the further steps that its settings ask for."""

import regex

from keras_offmask.cleaning.characters import collapse_whitespace, mend_encoding
from keras_offmask.cleaning.emoji_names import name_each_emoji_once
from keras_offmask.config import ModelSettings
from keras_offmask.languages import clean

# An allowed term as whole words, perhaps with the ending of a plural or a possessive.
ALLOWED = r"(?<!\w)\L<terms>(?:e?s|['’]s|های?)?(?!\w)"


class Cleaner:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        terms = [*filter(None, map(self._plain, settings.allowed_terms))]
        self._allowed = regex.compile(ALLOWED, regex.IGNORECASE, terms=terms) if terms else None

    def __call__(self, text: str) -> str:
        cleaned = self._plain(text)
        # Only the term goes, so any other abuse in the text is still read.
        return collapse_whitespace(self._allowed.sub(" ", cleaned)) if self._allowed else cleaned

    def _plain(self, text: str) -> str:
        if self._settings.name_emoji:
            # Wrongly decoded text is full of ©, ® and ™, which would be named as emoji.
            text = name_each_emoji_once(mend_encoding(text) if self._settings.undisguise else text)
        return clean(text, self._settings.language, self._settings.undisguise)
