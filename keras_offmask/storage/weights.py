"""A model's weights, each stored once and in the fewest bits that keep it exactly."""

from collections.abc import Mapping

import numpy as np
from safetensors.numpy import load, save

SCALES = "#scales"  # Ends the name of a table's scales, one for each row.

Weights = dict[str, np.ndarray]


def is_table(name: str) -> bool:
    """Whether this is the table of words, which every graph needs and so has a file of its own."""
    return "word_embeddings" in name


def rounded(name: str, weight: np.ndarray) -> np.ndarray:
    """Return the nearest values that pack small: 8 bits for the table of words, and else 16."""
    if is_table(name):
        return np.multiply(*_as_integers(weight), dtype=np.float32)
    return weight.astype(np.float16).astype(np.float32) if weight.ndim > 1 else weight


def packed(weights: Mapping[str, np.ndarray]) -> bytes:
    stored = {}
    for name, weight in weights.items():
        if not np.array_equal(rounded(name, weight), weight) or weight.ndim < 2:
            stored[name] = weight
        elif is_table(name):
            stored[name], stored[name + SCALES] = _as_integers(weight)
        else:
            stored[name] = weight.astype(np.float16)
    return save(stored)


def unpacked(content: bytes) -> Weights:
    """Return the float32 weights of a safetensors file."""
    stored = load(content)
    return {
        name: np.multiply(weight, stored[name + SCALES], dtype=np.float32)
        if name + SCALES in stored
        else weight.astype(np.float32, copy=False)
        for name, weight in stored.items()
        if not name.endswith(SCALES)
    }


def _as_integers(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    # A scale of 16 bits times an integer is exact in float32, so rounding again changes nothing.
    scales = (np.abs(table).max(axis=1, keepdims=True) / 127).clip(1e-4).astype(np.float16)
    with np.errstate(invalid="ignore"):  # Weights that are not numbers are stored as they are.
        return np.rint(table / scales).clip(-127, 127).astype(np.int8), scales.astype(np.float32)
