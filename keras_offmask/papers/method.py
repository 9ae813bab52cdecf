"""The first paper's token scores and pipeline, computed live."""

from dataclasses import dataclass, replace
from typing import cast

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from keras_offmask.config import Config
from keras_offmask.inference.classifier import Classifier
from keras_offmask.languages import clean
from keras_offmask.papers.display import OURS, PUBLISHED, Table
from keras_offmask.papers.records import published
from keras_offmask.preprocessing.masks import MASKS
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.training.plan import fitted_on_corpora


@dataclass(frozen=True)
class Method:
    """A language's token scores, fitted on its whole corpora, and what follows from them."""

    preprocessor: Preprocessor
    notes: list[str]

    @classmethod
    def fit(cls, language: str, **settings: str) -> "Method":
        preprocessor, notices = fitted_on_corpora(language, **settings)
        config = cast(Config, preprocessor.config)
        corpora, encoder = config.score_corpora or (), config.encoder
        origin = f"Token scores from {', '.join(corpora)}, in the tokens of {encoder}."
        return cls(preprocessor, [origin, *(f"{notice.fact}." for notice in notices)])

    def with_mask(self, mask: str) -> Preprocessor:
        return replace(self.preprocessor, config=replace(self.preprocessor.config, mask=mask))

    def table3(self) -> Table:
        theirs = published("alavi-token-scores").set_index("token")["score"].rename_axis(None)
        ours = self.preprocessor.scores.of(theirs.index)
        frame = pd.DataFrame({OURS: ours, PUBLISHED: theirs, "Difference": ours - theirs})
        return Table(frame, self.notes)

    def tokens_over(self, threshold: float) -> int:
        return sum(score > threshold for score in self.preprocessor.scores.values())

    def masks(self, text: str) -> Table:
        """Each token's score, and what equation 4 adds to its attention logit under each mask."""
        tokens, scores = framed_tokens(text, self.preprocessor)
        columns: dict[str, ArrayLike] = {"Score": scores}
        for mask in MASKS:
            values = MASKS[mask](scores, self.preprocessor.config).astype(float)
            columns[mask] = [f"{10000 * (value - 1):+,.1f}" for value in values]
        return Table(pd.DataFrame(columns, tokens), self.notes)


def framed_tokens(text: str, preprocessor: Preprocessor) -> tuple[list[str], np.ndarray]:
    """A short text's tokens, from [CLS] to [SEP], and their scores.

    Where whole words have the scores, a word stands for each of its tokens.
    """
    (tokens,) = preprocessor.tokenize([text])
    scores = np.pad(preprocessor.scores.of_pieces([tokens]), 1, constant_values=np.nan)
    return ["[CLS]", *np.repeat(tokens.terms, tokens.widths).tolist(), "[SEP]"], scores


def follow(text: str, model: Classifier) -> Table:
    """What a short text is after each step of a model."""
    inputs, verdict = model.preprocessor([text]), model.predict([text]).iloc[0]
    tokens, scores = framed_tokens(text, model.preprocessor)
    states = len(tokens), model.meta.architecture["hidden_size"]
    steps = {
        "Raw text": text,
        "Cleaned": clean(text, model.config.language, model.config.undisguise),
        "Tokens": " ".join(tokens),
        "input_ids": " ".join(map(str, inputs["input_ids"][0])),
        "Token scores": _spelled(scores),
        f"attention_mask ({model.config.mask})": _spelled(inputs["attention_mask"][0]),
        "Encoder": "{} tokens × {} features".format(*states),
        f"Logits of {model.config.head}": _spelled(model.logits([text])[0]),
        "Probabilities": ", ".join(f"{x} {verdict[f'p_{x}']:.2f}" for x in model.labels),
        "Prediction": verdict["prediction"],
    }
    return Table(pd.DataFrame({"": steps}), model.meta.notices)


def _spelled(values: np.ndarray) -> str:
    return " ".join("–" if np.isnan(value) else f"{value:.2f}" for value in values)
