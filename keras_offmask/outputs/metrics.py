"""How good predictions are. Classes are indices into `labels`."""

import numpy as np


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


def roc_auc(is_true: np.ndarray, scores: np.ndarray) -> float:
    """The chance that a true row scores above another, with ties counting half."""
    others, own = np.sort(scores[~is_true]), scores[is_true]
    below = np.searchsorted(others, own, "left") + np.searchsorted(others, own, "right")
    return float(below.mean() / 2 / len(others))


def macro(confusion: np.ndarray, figure: str) -> np.ndarray:
    """The mean over the classes that occur or are predicted, as scikit-learn takes it."""
    occurs = (confusion.sum(axis=-1) + confusion.sum(axis=-2)) > 0
    return per_class(confusion)[figure].sum(axis=-1) / occurs.sum(axis=-1)
