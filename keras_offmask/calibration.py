"""From logits to probabilities that can be taken at their word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np


@dataclass(frozen=True, kw_only=True)
class Calibration:
    """Probabilities are `softmax(scale * logits + bias)`."""

    scale: float = 1.0
    bias: Sequence[float] | float = 0.0

    def probabilities(self, logits: np.ndarray) -> np.ndarray:
        scaled = self.scaled(logits)
        powers = np.exp(scaled - scaled.max(axis=1, keepdims=True))
        return powers / powers.sum(axis=1, keepdims=True)

    def scaled(self, logits: np.ndarray) -> np.ndarray:
        return self.scale * logits + np.asarray(self.bias)

    def calibrated(self, logits: np.ndarray, truth: np.ndarray) -> Self:
        """Fit the scale and the bias, by Platt scaling."""
        from scipy.optimize import minimize
        from scipy.special import log_softmax

        # Platt's softened targets keep a few perfectly separated rows from giving certainty.
        classes = logits.shape[1]
        doubt = 1 / (np.bincount(truth)[truth, None] + 2)
        targets = np.where(np.eye(classes)[truth], 1 - doubt, doubt / (classes - 1))

        def loss(parameters: np.ndarray) -> float:
            scaled = parameters[0] * logits + parameters[1:]
            return -(targets * log_softmax(scaled, axis=1)).sum(axis=1).mean()

        # A positive scale keeps the model's ranking of texts.
        bounds = [(0.05, 20)] + [(None, None)] * classes
        scale, *bias = minimize(loss, [1] + [0] * classes, bounds=bounds).x.tolist()
        return replace(self, scale=scale, bias=bias)


def log_odds(logits: np.ndarray, classes: Sequence[int]) -> np.ndarray:
    """Of `classes` together, against all the others."""
    others = np.delete(logits, classes, axis=1)
    return np.logaddexp.reduce(logits[:, classes], axis=1) - np.logaddexp.reduce(others, axis=1)
