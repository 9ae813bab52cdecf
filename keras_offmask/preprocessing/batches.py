"""Rows of similar length travel together, and are padded only to the longest of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np


class Row(NamedTuple):
    """What the encoder reads at once: a short text, or one window of a long one."""

    ids: np.ndarray
    mask: np.ndarray

    def key(self) -> bytes:
        return self.ids.tobytes() + self.mask.tobytes()


def pad(arrays: Sequence[np.ndarray], value: int, dtype: type, step: int = 1) -> np.ndarray:
    """To the longest, rounded up to a multiple of `step`."""
    longest = _rounded_up(max(map(len, arrays), default=0), step)
    other_axes = arrays[0].shape[1:] if arrays else ()
    padded: np.ndarray = np.full((len(arrays), longest, *other_axes), value, dtype)
    for target, array in zip(padded, arrays, strict=True):
        target[: len(array)] = array
    return padded


def as_inputs(rows: Sequence[Row], pad_id: int, step: int = 1) -> dict[str, np.ndarray]:
    return {
        "input_ids": pad([row.ids for row in rows], pad_id, np.int32, step),
        "attention_mask": pad([row.mask for row in rows], 0, np.float32, step),
    }


def scoring_batches(rows: Sequence[Row], tokens: int) -> Iterator[np.ndarray]:
    """Yield the indices of batches of about `tokens` tokens, longest rows first."""
    order = np.argsort([-len(row.ids) for row in rows], kind="stable")
    start = 0
    while start < len(order):
        size = max(1, tokens // len(rows[order[start]].ids))
        yield order[start : start + size]
        start += size


def uniform_batches(rows: Sequence[Row], tokens: int, step: int) -> Iterator[np.ndarray]:
    """As `scoring_batches`, but each row is padded just as it would be alone, with this `step`."""
    lengths = np.array([_rounded_up(len(row.ids), step) for row in rows])
    for length in np.unique(lengths)[::-1]:
        alike = np.flatnonzero(lengths == length)
        # Each shape of batch has kernels of its own to compile, so sizes are powers of two.
        while alike.size:
            size = 1 << (min(alike.size, max(1, tokens // int(length))).bit_length() - 1)
            yield alike[:size]
            alike = alike[size:]


def training_batches(rows: Sequence[Row], size: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Return the indices of full batches in random order, each of rows of similar length."""
    # The jitter changes a row's batch-mates from one epoch to the next.
    lengths = np.array([len(row.ids) for row in rows]) + rng.uniform(0, 2, len(rows))
    # Even sizes, because a last batch of one or two rows would upset batch normalisation.
    batches = np.array_split(np.argsort(lengths), -(-len(rows) // size))
    return [batches[index] for index in rng.permutation(len(batches))]


def _rounded_up(length: int, step: int) -> int:
    return -(-length // step) * step
