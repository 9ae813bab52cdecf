"""The output of an encoder's frozen part, computed once for each distinct row."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import SpooledTemporaryFile

import numpy as np

from keras_offmask.models.backend import GPUS, keras
from keras_offmask.preprocessing.batches import Row, as_inputs, pad, scoring_batches
from keras_offmask.runtime.conversion import convert
from keras_offmask.runtime.engine import Engine
from keras_offmask.support.progress import progress_bar

MEMORY_LIMIT = 512 << 20  # bytes; past it the cache moves to disk


class FeatureCache:
    """Tied to one frozen model at one precision, and keyed by each row's ids and mask.

    A row whose mask is the same in two folds, or at two thresholds, is encoded once.
    """

    def __init__(self, frozen: keras.Model, precision: str, pad_id: int, folder: Path) -> None:
        self._frozen, self._pad_id = frozen, pad_id
        self._engine = None if GPUS else Engine(convert(frozen), precision, pad_id)
        self._dtype = np.float32 if precision == "float32" else np.float16
        self._has_token_axis = len(frozen.output_shape) > 2
        # Not the system's temporary folder, which is often held in memory.
        self._file = SpooledTemporaryFile(MEMORY_LIMIT, dir=str(folder))  # noqa: SIM115
        self._places: dict[bytes, tuple[int, tuple[int, ...]]] = {}

    def add(self, rows: Sequence[Row]) -> None:
        new = list({row.key(): row for row in rows if row.key() not in self._places}.values())
        end = self._file.seek(0, 2)
        # In tokens, as the longest rows come first and would inflate the time left.
        tokens = sum(len(row.ids) for row in new)
        with progress_bar("Encoding", total=tokens, unit="token") as bar:
            for batch, outputs in self._encode(new):
                for row, output in zip((new[i] for i in batch), outputs, strict=True):
                    features = output[: len(row.ids)] if self._has_token_axis else output
                    self._places[row.key()] = end, features.shape
                    end += self._file.write(features.astype(self._dtype).tobytes())
                    bar.update(len(row.ids))

    def padded(self, rows: Sequence[Row]) -> np.ndarray:
        return pad([self._read(row) for row in rows], 0, self._dtype)

    def close(self) -> None:
        self._file.close()

    def _read(self, row: Row) -> np.ndarray:
        start, shape = self._places[row.key()]
        features = np.empty(shape, self._dtype)
        self._file.seek(start)
        self._file.readinto(features.data)
        return features

    def _encode(self, rows: Sequence[Row]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        if self._engine:
            yield from self._engine.batches(rows)
            return
        for batch in scoring_batches(rows, 8192):
            yield batch, self._frozen(as_inputs([rows[i] for i in batch], self._pad_id)).numpy()
