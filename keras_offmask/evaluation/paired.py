"""Whether one model beats another on the same rows. Classes are indices, as in `metrics`."""

from typing import NamedTuple

import numpy as np

from keras_offmask.evaluation.metrics import RESAMPLES, bootstrap, interval, macro

PERMUTATIONS = 5 * RESAMPLES


class Difference(NamedTuple):
    """The second model's macro-F1 less the first's."""

    change: float
    interval: list[float]
    p_value: float


def paired_difference(truth: np.ndarray, first: np.ndarray, second: np.ndarray) -> Difference:
    """A 95% bootstrap interval over rows, and a two-sided permutation test."""
    classes = max(truth.max(), first.max(), second.max()) + 1
    cells = np.zeros((classes,) * 3, int)  # [true class, first's, second's]
    np.add.at(cells, (truth, first, second), 1)

    # If the models were alike, a row's two answers would be as likely the other way round.
    swapped = np.random.default_rng(0).binomial(cells, 0.5, (PERMUTATIONS, *cells.shape))
    by_chance = _change(cells - swapped + swapped.swapaxes(-1, -2))
    change = float(_change(cells))
    as_large = (abs(by_chance) >= abs(change) - 1e-12).sum()
    p_value = float((as_large + 1) / (PERMUTATIONS + 1))
    return Difference(change, interval(_change(bootstrap(cells))), p_value)


def _change(cells: np.ndarray) -> np.ndarray:
    return macro(cells.sum(axis=-2), "f1") - macro(cells.sum(axis=-1), "f1")
