"""The first paper's token scores, fitted on a language's whole corpora."""

from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from keras_offmask.config import Config
from keras_offmask.languages import LANGUAGES
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.training.plan import fitted_on_corpora


@dataclass(frozen=True)
class Method:
    """`origin` names the corpora and the encoder, and what any of them stands in for."""

    preprocessor: Preprocessor
    corpora: tuple[str, ...]
    origin: str

    @classmethod
    def fit(cls, language: str) -> Method:
        preprocessor, _ = fitted_on_corpora(language)
        config, usual = cast(Config, preprocessor.config), LANGUAGES[language]
        corpora = config.score_corpora or ()
        papers_corpus = "POLID" if language == "persian" else usual.corpus
        names = ", ".join([_named(corpora[0], papers_corpus), *corpora[1:]])
        origin = f"Token scores: {names}\nEncoder: {_named(config.encoder, usual.encoder)}"
        return cls(preprocessor, corpora, origin)

    def with_mask(self, mask: str) -> Preprocessor:
        return replace(self.preprocessor, config=replace(self.preprocessor.config, mask=mask))

    def scored_tokens(self, text: str) -> tuple[list[str], np.ndarray]:
        """Return a short text's tokens, from [CLS] to [SEP], and their scores or NaN."""
        (found,) = self.preprocessor.tokenize([text])
        tokens = ["[CLS]", *found.terms, "[SEP]"]
        return tokens, self.preprocessor.scores.of(tokens)


def _named(used: str | None, wanted: str | None) -> str:
    used, wanted = (str(name).split("/")[-1] for name in (used, wanted))
    return used if used == wanted else f"{used} (in place of {wanted})"
