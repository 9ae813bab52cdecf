"""From the logits of a text's windows to probabilities and a label.

Classes are in the corpus's order, harmless ones first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

# Every window is another chance of a false alarm, so a text's log odds fall by this much for each
# doubling of its windows, up to a limit that still lets one plain insult decide a whole book.
DOUBLING_PENALTY = 0.25
MOST_PENALTY = 1.0


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


@dataclass(frozen=True)
class Decision:
    """Probabilities are `softmax(scale * logits + bias)`.

    A text is offensive when its offensive classes together reach `cutoff`.
    """

    harmless_classes: int
    scale: float = 1.0
    bias: Sequence[float] | float = 0.0
    cutoff: float = 0.5

    def pool(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return each text's logits: those of its most offensive window, less the penalty."""
        counts = np.asarray(window_counts)
        owners = np.repeat(np.arange(len(counts)), counts)
        worst_first = np.lexsort([-self._log_odds(logits), owners])
        pooled = logits[worst_first[np.cumsum(counts) - counts]].astype(float)
        penalties = np.minimum(DOUBLING_PENALTY * np.log2(counts), MOST_PENALTY)
        pooled[:, self.harmless_classes :] -= penalties[:, None]
        return pooled

    def probabilities(self, logits: np.ndarray) -> np.ndarray:
        return softmax(self._calibrated(logits))

    def log_odds(self, logits: np.ndarray) -> np.ndarray:
        return self._log_odds(self._calibrated(logits))

    def offence(self, probabilities: np.ndarray) -> np.ndarray:
        return probabilities[:, self.harmless_classes :].sum(axis=1)

    def classes(self, probabilities: np.ndarray) -> np.ndarray:
        """The likeliest class on the side of the cut-off where each text falls."""
        harmless, offensive = np.split(probabilities, [self.harmless_classes], axis=1)
        return np.where(
            self.offence(probabilities) >= self.cutoff,
            offensive.argmax(axis=1) + self.harmless_classes,
            harmless.argmax(axis=1),
        )

    def fitted(
        self, logits: np.ndarray, truth: np.ndarray, target_precision: float | None = None
    ) -> "Decision":
        """Calibrate on validation rows, then choose the cut-off on them."""
        scale, bias = _platt_scaling(logits, truth)
        calibrated = replace(self, scale=scale, bias=bias)
        offence = self.offence(calibrated.probabilities(logits))
        cutoff = choose_cutoff(offence, truth >= self.harmless_classes, target_precision)
        return replace(calibrated, cutoff=cutoff)

    def _calibrated(self, logits: np.ndarray) -> np.ndarray:
        return self.scale * logits + np.asarray(self.bias)

    def _log_odds(self, logits: np.ndarray) -> np.ndarray:
        harmless, offensive = np.split(logits, [self.harmless_classes], axis=1)
        return np.logaddexp.reduce(offensive, axis=1) - np.logaddexp.reduce(harmless, axis=1)


def _platt_scaling(logits: np.ndarray, truth: np.ndarray) -> tuple[float, list[float]]:
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    # Platt's softened targets keep a few perfectly separated rows from giving certainty.
    classes = logits.shape[1]
    doubt = 1 / (np.bincount(truth)[truth, None] + 2)
    targets = np.where(np.eye(classes)[truth], 1 - doubt, doubt / (classes - 1))

    def loss(parameters: np.ndarray) -> float:
        calibrated = parameters[0] * logits + parameters[1:]
        return -(targets * log_softmax(calibrated, axis=1)).sum(axis=1).mean()

    # A positive scale keeps the model's ranking of texts.
    bounds = [(0.05, 20)] + [(None, None)] * classes
    scale, *bias = minimize(loss, [1] + [0] * classes, bounds=bounds).x.tolist()
    return scale, bias


def choose_cutoff(
    offence: np.ndarray, is_offensive: np.ndarray, target_precision: float | None = None
) -> float:
    """The cut-off with the best macro-F1, or with the most recall at `target_precision`.

    Where no cut-off reaches the target, the most precise one.
    """
    from sklearn.metrics import roc_curve

    false_rate, true_rate, levels = roc_curve(is_offensive, offence, drop_intermediate=False)
    positives, negatives = is_offensive.sum(), (~is_offensive).sum()
    hits, alarms = np.rint(true_rate[1:] * positives), np.rint(false_rate[1:] * negatives)
    # Halfway to the next text down, so that rounding moves no validation text across.
    cutoffs = (levels[1:] + np.append(levels[2:], 0)) / 2
    if target_precision is None:
        errors, passes = alarms + positives - hits, negatives - alarms
        merit = hits / (2 * hits + errors) + passes / (2 * passes + errors)
    else:
        merit = np.minimum(hits / (hits + alarms), target_precision)
    return float(cutoffs[np.lexsort([-alarms, hits, merit])[-1]])
