"""How good predictions are. Classes are indices into `labels`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

RESAMPLES = 2000


def confusion_matrix(truth: np.ndarray, predicted: np.ndarray, classes: int) -> np.ndarray:
    """Rows are true classes, and columns predicted ones."""
    return np.bincount(truth * classes + predicted, minlength=classes**2).reshape(classes, classes)


def per_class(confusion: np.ndarray) -> dict[str, np.ndarray]:
    """Precision, recall and F1 from one matrix or a stack of them; 0 where undefined."""
    hits = np.diagonal(confusion, axis1=-2, axis2=-1)
    true, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return {
        "precision": hits / np.maximum(predicted, 1),
        "recall": hits / np.maximum(true, 1),
        "f1": 2 * hits / np.maximum(true + predicted, 1),
    }


def macro_f1(truth: np.ndarray, predicted: np.ndarray) -> float:
    classes = max(truth.max(), predicted.max()) + 1
    return float(macro(confusion_matrix(truth, predicted, classes), "f1"))


def log_loss(truth: np.ndarray, probabilities: np.ndarray) -> float:
    return float(-np.log(probabilities[np.arange(len(truth)), truth].clip(1e-7)).mean())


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


def macro(confusion: np.ndarray, figure: str) -> np.ndarray:
    """The mean over the classes that occur or are predicted, as scikit-learn takes it."""
    occurs = (confusion.sum(axis=-1) + confusion.sum(axis=-2)) > 0
    return per_class(confusion)[figure].sum(axis=-1) / occurs.sum(axis=-1)


def bootstrap(confusion: np.ndarray) -> np.ndarray:
    # Resampling rows is the same as redrawing the matrix's cells, at a cost free of their number.
    rows = confusion.sum()
    cells = np.random.default_rng(0).multinomial(rows, confusion.ravel() / rows, RESAMPLES)
    return cells.reshape(RESAMPLES, *confusion.shape)


def interval(values: np.ndarray) -> list[float]:
    return np.percentile(values, [2.5, 97.5]).tolist()
