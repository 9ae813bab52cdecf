"""Texts as the encoder's rows, and the way back from the rows' logits to the texts'."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from keras_offmask.batching import Row
from keras_offmask.outputs import Outputs
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.tables.chunks import CHUNK_ROWS, grouped
from keras_offmask.tokenizer import Tokens

RowScorer = Callable[[Sequence[Row]], np.ndarray]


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

    def logits(self, score: RowScorer, outputs: Outputs) -> np.ndarray:
        """Return [texts, classes]."""
        return outputs.pool(score(self.rows)[self._places], self._counts, self._is_empty)


def text_logits(
    texts: Iterable[str], preprocessor: Preprocessor, score: RowScorer, outputs: Outputs
) -> np.ndarray:
    """Return [texts, classes] for any number of raw texts, holding few of their rows at once."""
    parts = [np.empty((0, sum(outputs.sizes)))]
    for chunk in grouped(texts, len, CHUNK_ROWS):
        parts.append(Windows(preprocessor, preprocessor.tokenize(chunk)).logits(score, outputs))
    return np.concatenate(parts)
