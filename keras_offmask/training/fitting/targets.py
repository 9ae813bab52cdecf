"""What each training row should make the model answer, and how much that counts."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from keras_offmask.outputs.outputs import Outputs
from keras_offmask.training.data.rows import shares_of, truth_of

# Of each attribute's loss beside the label's. Most texts plainly lack one, so that loss is small.
ATTRIBUTE_WEIGHT = 0.5


class Targets:
    def __init__(self, rows: pd.DataFrame, outputs: Outputs, balance_classes: bool) -> None:
        self._sizes, self._truth = outputs.sizes, truth_of(rows)
        self._class_weights = class_weights(self._truth, outputs, balance_classes)
        self._attributes = shares_of(rows, outputs.attributes)
        is_soft = "share" in rows and self._sizes[0] == 2
        self._offence = rows["share"].to_numpy(np.float32) if is_soft else None

    def __getitem__(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return a probability for each logit, and a weight for each output and each attribute."""
        truth, attributes = self._truth[places], self._attributes[places]
        # A row with no label for an output has no weight there, so any class will do.
        wanted = [np.eye(size)[own] for size, own in zip(self._sizes, truth.T, strict=True)]
        if self._offence is not None:
            share = self._offence[places, None]
            wanted[0] = np.where(np.isnan(share), wanted[0], np.hstack([1 - share, share]))
        weights = row_weights(truth, self._class_weights), ATTRIBUTE_WEIGHT * ~np.isnan(attributes)
        return np.hstack([*wanted, np.nan_to_num(attributes)]), np.hstack(weights)


def class_weights(truth: np.ndarray, outputs: Outputs, balance: bool) -> list[np.ndarray]:
    """For each output, return the weight of each class and, last, 0 for a row with no label.

    The mean of an output's weighted losses over all rows is then its loss weight times their mean
    over the rows that have a label.
    """
    weights = []
    for output, classes in zip(outputs, truth.T, strict=True):
        counts = np.bincount(classes[classes >= 0], minlength=len(output.labels))
        by_class = counts.mean() / counts.clip(1) if balance else np.ones(len(counts))
        weights.append(np.append(by_class * output.loss_weight * len(truth) / counts.sum(), 0))
    return weights


def row_weights(truth: np.ndarray, weights: Sequence[np.ndarray]) -> np.ndarray:
    """Return [rows, outputs]."""
    pairs = zip(weights, truth.T, strict=True)
    return np.column_stack([by_class[classes] for by_class, classes in pairs]).astype(np.float32)
