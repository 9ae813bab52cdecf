"""A split's training texts as the encoder's rows, made a pool at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from keras_offmask.preprocessing.batches import Row
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.support.grouping import grouped
from keras_offmask.training.data.rows import truth_of

# A larger corpus is dealt into pools of this size in each epoch, and tokenized as it is needed.
POOL_ROWS = 100_000


@dataclass(frozen=True)
class Examples:
    """Row `i` of `frame` gets its mask from `preprocessors[fold_of[i]]`."""

    frame: pd.DataFrame
    preprocessors: Sequence[Preprocessor]
    fold_of: np.ndarray
    window: str  # Which window of a long text is trained on.

    @cached_property
    def truth(self) -> np.ndarray:
        return truth_of(self.frame)

    @cached_property
    def rows(self) -> list[Row]:
        """Every row or, of a large corpus, a pool's worth from all over it."""
        return self._rows(np.arange(len(self.frame)) % len(self._pool_sizes) == 0)

    def count_batches(self, size: int) -> int:
        return sum(-(-rows // size) for rows in self._pool_sizes)

    def pools(self, rng: np.random.Generator) -> Iterator[tuple[list[Row], np.ndarray]]:
        """Yield each pool's rows, and their places in `frame`."""
        if (count := len(self._pool_sizes)) == 1:
            yield self.rows, np.arange(len(self.frame))
            return
        pool_of = (rng.permutation(len(self.frame)) % count).astype(np.int16)
        for pool in range(count):
            yield self._rows(pool_of == pool), np.flatnonzero(pool_of == pool)

    @property
    def _pool_sizes(self) -> list[int]:
        count = -(-len(self.frame) // POOL_ROWS)
        return [len(range(pool, len(self.frame), count)) for pool in range(count)]

    def _rows(self, is_chosen: np.ndarray) -> list[Row]:
        places = np.flatnonzero(is_chosen)
        rows: dict[int, Row] = {}
        for fold, preprocessor in enumerate(self.preprocessors):
            own = places[self.fold_of[places] == fold]
            chunks = grouped(self.frame["cleaned"].iloc[own])
            texts = (tokens for chunk in chunks for tokens in preprocessor.read_cleaned(chunk))
            rows |= zip(
                own, (preprocessor.training_row(x, self.window) for x in texts), strict=True
            )
        return [rows[place] for place in places.tolist()]
