"""Which of the served models takes a text."""

from collections import Counter
from collections.abc import Sequence

import regex

from keras_offmask.classifier import Classifier
from keras_offmask.cleaning.characters import unstyle
from keras_offmask.cleaning.placeholders import HANDLE, replace_links
from keras_offmask.errors import OffmaskError
from keras_offmask.serving.batcher import Batcher

LANGUAGE_OF_CODE = {"en": "english", "fa": "persian"}
UNDETERMINED = "und"
WORD = regex.compile(r"(?<en>\p{Latin}+)|(?<fa>[\p{Arabic}&&\p{L}]+)|(?<und>\p{L}+)", regex.V1)


class Models:
    """One for each language. The model of the language `other` takes what the rest cannot."""

    def __init__(self, classifiers: Sequence[Classifier]) -> None:
        self.by_language = {model.config.language: Batcher(model) for model in classifiers}
        if len(self.by_language) < len(classifiers):
            raise OffmaskError("Two of the models have the same language. Serve one a language.")

    def for_code(self, code: str) -> Batcher | None:
        """Takes a code such as "en" or "fa-IR"."""
        language = LANGUAGE_OF_CODE.get(regex.split("[-_]", code.lower())[0], "other")
        return self.by_language.get(language) or self.by_language.get("other")

    def detect(self, text: str) -> str:
        """The code that most words' script points to. A text with none goes to the first model."""
        words = WORD.finditer(HANDLE.sub(" ", replace_links(unstyle(text), " ")))
        if scripts := Counter(word.lastgroup for word in words):
            # Persian texts often borrow Latin words, and English ones seldom Persian.
            return max(scripts, key=lambda code: scripts[code] * (2 if code == "fa" else 1))
        codes = {language: code for code, language in LANGUAGE_OF_CODE.items()}
        return codes.get(next(iter(self.by_language)), UNDETERMINED)
