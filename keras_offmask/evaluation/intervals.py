"""Figures with their 95% intervals, for one model and for the difference between two."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from keras_offmask.outputs.metrics import confusion_matrix, macro, per_class

RESAMPLES = 2000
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


def summarise(truth: np.ndarray, predicted: np.ndarray, labels: Sequence[str]) -> dict[str, Any]:
    """Every figure that needs no probabilities. Intervals are 95% bootstrap intervals."""
    confusion = confusion_matrix(truth, predicted, len(labels))
    resampled = bootstrap(confusion)
    figures, resampled_figures = per_class(confusion), per_class(resampled)
    classes: dict[str, dict[str, Any]] = {}
    for index, label in enumerate(labels):
        classes[label] = {"rows": int(confusion[index].sum())}
        for name, values in figures.items():
            classes[label][name] = float(values[index])
            classes[label][f"{name}_interval"] = interval(resampled_figures[name][:, index])
    return {
        "macro_f1": float(macro(confusion, "f1")),
        "macro_f1_interval": interval(macro(resampled, "f1")),
        "macro_precision": float(macro(confusion, "precision")),
        "macro_recall": float(macro(confusion, "recall")),
        "weighted_f1": float(np.average(figures["f1"], weights=confusion.sum(axis=1))),
        "accuracy": float(np.trace(confusion) / len(truth)),
        "rows": len(truth),
        "classes": classes,
        "confusion_matrix": confusion.tolist(),
    }


def bootstrap(confusion: np.ndarray) -> np.ndarray:
    # Resampling rows is the same as redrawing the matrix's cells, at a cost free of their number.
    rows = confusion.sum()
    cells = np.random.default_rng(0).multinomial(rows, confusion.ravel() / rows, RESAMPLES)
    return cells.reshape(RESAMPLES, *confusion.shape)


def interval(values: np.ndarray) -> list[float]:
    return np.percentile(values, [2.5, 97.5]).tolist()
