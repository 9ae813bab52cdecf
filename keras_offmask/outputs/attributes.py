"""Independent yes/no outputs, such as `threat`, that a model gives beside its label.

Each has one logit. Its truth is a share from 0 to 1, such as that of raters, or NaN if unknown.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from keras_offmask.outputs.rules import NEVER

# How far a few rows may move a calibration from where training left it.
SCALE_SPREAD, BIAS_SPREAD = 0.3, 1.0


@dataclass(frozen=True)
class Attributes:
    """Probabilities are `sigmoid(scale * logits + bias)`, with a scale and a bias for each name."""

    names: Sequence[str] = ()
    scale: Sequence[float] | float = 1.0
    bias: Sequence[float] | float = 0.0

    def __len__(self) -> int:
        return len(self.names)

    @property
    def probability_columns(self) -> list[str]:
        return [f"p_{name}" for name in self.names]

    @property
    def share_columns(self) -> list[str]:
        """The columns that hold the truth, in a corpus and in a table of predictions."""
        return [f"share_{name}" for name in self.names]

    def pool(self, logits: np.ndarray, counts: np.ndarray, is_empty: np.ndarray) -> np.ndarray:
        """Give each text every attribute's highest logit among its windows."""
        pooled = np.maximum.reduceat(logits, np.cumsum(counts) - counts).astype(float)
        pooled[is_empty] = NEVER
        return pooled

    def probabilities(self, logits: np.ndarray) -> np.ndarray:
        return np.exp(-np.logaddexp(0, -(logits * self.scale + self.bias)))

    def fitted(self, logits: np.ndarray, shares: np.ndarray) -> Self:
        """Calibrate each attribute on the validation rows that have a value for it."""
        lines = [logistic_line(*pair) for pair in zip(logits.T, shares.T, strict=True)]
        return replace(self, scale=[x for x, _ in lines], bias=[x for _, x in lines])


def logistic_line(
    values: np.ndarray, shares: np.ndarray, bias_spread: float = BIAS_SPREAD
) -> tuple[float, float]:
    """Return the scale and the bias that best turn `values` into the log odds of `shares`."""
    from scipy.optimize import minimize

    is_known = ~np.isnan(shares)
    values, shares = values[is_known].astype(float), shares[is_known].astype(float)

    def loss(line: np.ndarray) -> float:
        odds = line[0] * values + line[1]
        prior = ((line[0] - 1) / SCALE_SPREAD) ** 2 + (line[1] / bias_spread) ** 2
        return (np.logaddexp(0, odds) - shares * odds).sum() + prior / 2

    # A positive scale keeps the ranking of texts.
    scale, bias = minimize(loss, [1, 0], bounds=[(0.05, 20), (None, None)]).x.tolist()
    return scale, bias
