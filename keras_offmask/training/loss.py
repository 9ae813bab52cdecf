"""How much each row counts, at each level, in the loss."""

from collections.abc import Sequence

import numpy as np

from keras_offmask.levels import Level


def class_weights(truth: np.ndarray, levels: Sequence[Level], balance: bool) -> list[np.ndarray]:
    """For each level, the weight of a row of each class and, last, 0 for a row with no label.

    The mean of a level's weighted losses over all rows is then its loss weight times their mean
    over the rows that have a label.
    """
    weights = []
    for level, classes in zip(levels, truth.T, strict=True):
        counts = np.bincount(classes[classes >= 0], minlength=len(level.labels))
        by_class = counts.mean() / counts.clip(1) if balance else np.ones(len(counts))
        weights.append(np.append(by_class * level.loss_weight * len(truth) / counts.sum(), 0))
    return weights


def row_weights(truth: np.ndarray, weights: Sequence[np.ndarray]) -> np.ndarray:
    """[rows, levels]"""
    pairs = zip(weights, truth.T, strict=True)
    return np.column_stack([by_class[classes] for by_class, classes in pairs]).astype(np.float32)
