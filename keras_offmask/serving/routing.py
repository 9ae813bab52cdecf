"""Which of the served models takes a text."""

from collections import Counter
from collections.abc import Sequence

import regex

from keras_offmask.cleaning.characters import unstyle
from keras_offmask.cleaning.placeholders import HANDLE, replace_links
from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.languages import LANGUAGES
from keras_offmask.serving.batcher import Batcher

BY_CODE = {language.code: name for name, language in LANGUAGES.items() if language.code}
UNDETERMINED = "und"
_SCRIPTS = (f"(?<{code}>{LANGUAGES[name].script}+)" for code, name in BY_CODE.items())
WORD = regex.compile("|".join([*_SCRIPTS, rf"(?<{UNDETERMINED}>\p{{L}}+)"]), regex.V1)


class Models:
    """One for each language. The model of the language `other` takes what the rest cannot."""

    def __init__(self, classifiers: Sequence[Classifier]) -> None:
        self.by_language = {model.config.language: Batcher(model) for model in classifiers}
        if len(self.by_language) < len(classifiers):
            raise OffmaskError("Two of the models have the same language. Serve one a language.")

    def for_code(self, code: str) -> Batcher | None:
        """Takes a code such as "en" or "fa-IR"."""
        language = BY_CODE.get(regex.split("[-_]", code.lower())[0], "other")
        return self.by_language.get(language) or self.by_language.get("other")

    def detect(self, text: str) -> str:
        """The code that most words' script points to. A text with none goes to the first model."""
        words = WORD.finditer(HANDLE.sub(" ", replace_links(unstyle(text), " ")))
        if scripts := Counter(word.lastgroup for word in words):
            weights = {x.code: x.script_weight for x in LANGUAGES.values()}
            return max(scripts, key=lambda code: scripts[code] * weights.get(code, 1))
        return LANGUAGES[next(iter(self.by_language))].code or UNDETERMINED
