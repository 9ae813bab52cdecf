"""Remembers a model's training texts well enough to notice that a file repeats them.

It is a Bloom filter with few bits for each text. About one unseen text in eight matches by chance,
so it tells what share of many texts was seen, and cannot prove that any one text was.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

BITS_A_TEXT = 8
# A sample of a larger corpus fills the filter as far as this many texts would.
MOST_TEXTS = 250_000
# How seldom chance alone may set off the notice.
SIGNIFICANCE = 0.001


def keys_of(cleaned: Sequence[str]) -> np.ndarray:
    return pd.util.hash_array(np.array(cleaned, object), categorize=False)


def remember(keys: np.ndarray) -> bytes:
    """Return the filter. Its first byte says how many halvings of the texts it took to fit."""
    halvings = max(0, int(np.ceil(np.log2(len(keys) / MOST_TEXTS))))
    sampled = _sampled(keys, halvings)
    bits = np.zeros(BITS_A_TEXT * len(sampled), bool)
    bits[sampled % np.uint64(len(bits))] = True
    return bytes([halvings]) + np.packbits(bits).tobytes()


@dataclass(frozen=True)
class Memory:
    """A model's filters: its own, and those of the models that it started from."""

    filters: Sequence[bytes]

    def share(self, keys: ArrayLike) -> float:
        return max((share_seen(x, np.asarray(keys)) for x in self.filters), default=0.0)

    def unseen(self, keys: ArrayLike) -> np.ndarray | None:
        """Mark the texts that are certainly new. Return None unless some others were seen."""
        keys = np.asarray(keys)
        marks = [is_unseen(x, keys) for x in self.filters if share_seen(x, keys)]
        return np.logical_and.reduce(marks) if marks else None


def share_seen(memory: bytes, keys: np.ndarray) -> float:
    """Estimate the share of the texts that were remembered. It is 0 unless some clearly were."""
    from scipy.stats import binom

    keys = _sampled(np.unique(keys), memory[0])
    matches, by_chance = ~is_unseen(memory, keys), _bits(memory).mean()
    if binom.sf(int(matches.sum()) - 1, len(matches), by_chance) > SIGNIFICANCE:
        return 0.0
    return float((matches.mean() - by_chance) / (1 - by_chance))


def is_unseen(memory: bytes, keys: np.ndarray) -> np.ndarray:
    """Mark the texts that were certainly not among those remembered."""
    bits = _bits(memory)
    return _is_sampled(keys, memory[0]) & (bits[keys % np.uint64(len(bits))] == 0)


def _bits(memory: bytes) -> np.ndarray:
    return np.unpackbits(np.frombuffer(memory[1:], np.uint8))


def _sampled(keys: np.ndarray, halvings: int) -> np.ndarray:
    return keys[_is_sampled(keys, halvings)]


def _is_sampled(keys: np.ndarray, halvings: int) -> np.ndarray:
    return (keys >> np.uint64(48)) % np.uint64(1 << halvings) == 0
