"""Texts as the encoder's rows, and the way back from the rows' logits to the texts'."""

from collections.abc import Callable, Sequence

import numpy as np

from keras_offmask.batching import Row
from keras_offmask.decision import Decision
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.tokenizer import Tokens

RowScorer = Callable[[Sequence[Row]], np.ndarray]

# Far enough below any real logit to give a probability of 0 however it is calibrated.
NEVER = -1e6


class Windows:
    """The windows of some texts. `rows` holds each distinct one once."""

    def __init__(self, preprocessor: Preprocessor, texts: Sequence[Tokens]) -> None:
        by_text = [preprocessor.windows(tokens) for tokens in texts]
        places: dict[bytes, int] = {}
        self.rows: list[Row] = []
        self._places = []
        for row in (row for windows in by_text for row in windows):
            place = places.setdefault(row.key(), len(self.rows))
            if place == len(self.rows):
                self.rows.append(row)
            self._places.append(place)
        self._counts = [len(windows) for windows in by_text]
        self._is_empty = np.array([not tokens.ids for tokens in texts])

    def logits(self, score: RowScorer, decision: Decision) -> np.ndarray:
        """Return [texts, classes]. A text that cleaning left empty cannot be offensive."""
        logits = decision.pool(score(self.rows)[self._places], self._counts)
        logits[self._is_empty, decision.harmless_classes :] = NEVER
        return logits
