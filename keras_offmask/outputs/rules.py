"""The rules that turn one output's logits into probabilities and a label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from keras_offmask.outputs.metrics import macro_f1

# Every window is another chance of a false alarm, so a text's log odds fall by this much for each
# doubling of its windows, up to a limit that still lets one plain insult decide a whole book.
DOUBLING_PENALTY = 0.25
MOST_PENALTY = 1.0
# With this many validation rows of the rarer kind, the cut-off goes halfway from 0.5 to their best.
HALF_TRUSTED_ROWS = 20
# Far enough below any real logit to give a probability of 0 however it is calibrated.
NEVER = -1e6

# The texts' logits, and the index of the window that speaks for each text.
Pooled = tuple[np.ndarray, np.ndarray]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Probabilities are `softmax(scale * logits + bias)`. Each subclass picks a label its way."""

    scale: float = 1.0
    bias: Sequence[float] | float = 0.0
    window_penalty: float = DOUBLING_PENALTY
    firmness: float = 0.0  # How hard a new calibration is pulled towards this one.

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

        present = np.r_[self.scale, np.broadcast_to(self.bias, classes)]

        def loss(parameters: np.ndarray) -> float:
            scaled = parameters[0] * logits + parameters[1:]
            pull = self.firmness * ((parameters - present) ** 2).sum() / 2 / len(truth)
            return pull - (targets * log_softmax(scaled, axis=1)).sum(axis=1).mean()

        # A positive scale keeps the model's ranking of texts.
        bounds = [(0.05, 20)] + [(None, None)] * classes
        scale, *bias = minimize(loss, [1] + [0] * classes, bounds=bounds).x.tolist()
        return replace(self, scale=scale, bias=bias)


def log_odds(logits: np.ndarray, classes: Sequence[int]) -> np.ndarray:
    """Return the log odds of `classes` together, against all the others."""
    others = np.delete(logits, classes, axis=1)
    return np.logaddexp.reduce(logits[:, classes], axis=1) - np.logaddexp.reduce(others, axis=1)


@dataclass(frozen=True)
class CutoffRule(Rule):
    """Flags a text when its offensive classes together reach `cutoff`. Harmless ones come first."""

    harmless_classes: int
    cutoff: float = 0.5

    def pool(self, logits: np.ndarray, counts: np.ndarray, is_empty: np.ndarray) -> Pooled:
        """Give each text the logits of its most offensive window, less the penalty."""
        if len(logits) == len(counts) and not is_empty.any():  # Every text is one window.
            return logits.astype(float), np.arange(len(counts))
        owners = np.repeat(np.arange(len(counts)), counts)
        worst = np.lexsort([-self.log_odds(logits), owners])[np.cumsum(counts) - counts]
        pooled = logits[worst].astype(float)
        penalties = np.minimum(self.window_penalty * np.log2(counts), MOST_PENALTY)
        pooled[:, self.harmless_classes :] -= penalties[:, None]
        pooled[is_empty, self.harmless_classes :] = NEVER
        return pooled, worst

    def log_odds(self, logits: np.ndarray) -> np.ndarray:
        """Return the log odds of offence, as the logits have them before calibration."""
        return log_odds(logits, range(self.harmless_classes, logits.shape[1]))

    def raw_cutoff(self) -> float:
        """Return the cut-off of a rule for two classes, as log odds before calibration."""
        bias = np.diff(np.broadcast_to(self.bias, 2)).item()
        return float((np.log(self.cutoff / (1 - self.cutoff)) - bias) / self.scale)

    def offence(self, by_class: Any) -> Any:
        """Return the probability of offence, from each class's: numbers, arrays or tensors."""
        return sum(by_class[self.harmless_classes :])

    def classes(self, probabilities: np.ndarray) -> np.ndarray:
        """Return the likeliest class on the side of the cut-off where each text falls."""
        harmless = probabilities[:, : self.harmless_classes]
        offensive = probabilities[:, self.harmless_classes :]
        return np.where(
            self.offence(probabilities.T) >= self.cutoff,
            offensive.argmax(axis=1) + self.harmless_classes,
            harmless.argmax(axis=1),
        )

    def fitted(
        self, logits: np.ndarray, truth: np.ndarray, target_precision: float | None = None
    ) -> Self:
        """Calibrate on validation rows, then choose the cut-off on them."""
        calibrated = self.calibrated(logits, truth)
        offence = self.offence(calibrated.probabilities(logits).T)
        is_offensive = truth >= self.harmless_classes
        if target_precision:
            cutoff = precise_cutoff(offence, is_offensive, target_precision)
        else:
            cutoff = balanced_cutoff(offence, is_offensive)
        return replace(calibrated, cutoff=cutoff)


@dataclass(frozen=True)
class WeightedRule(Rule):
    """Picks a kind of offence: the class whose probability times its weight is greatest."""

    weights: Sequence[float] | float = 1.0
    harmless_classes: ClassVar[int] = 0
    cutoff: ClassVar[None] = None

    def pool(self, logits: np.ndarray, counts: np.ndarray, is_empty: np.ndarray) -> Pooled:
        """Give each text the mean over its windows, as nothing here tells which one offends."""
        starts = np.cumsum(counts) - counts
        return np.add.reduceat(logits, starts) / counts[:, None], starts

    def offence(self, by_class: Any) -> None:
        """This rule takes offence as given, so it has no probability for it."""

    def classes(self, probabilities: np.ndarray) -> np.ndarray:
        return (probabilities * np.asarray(self.weights)).argmax(axis=1)

    def fitted(
        self, logits: np.ndarray, truth: np.ndarray, target_precision: float | None = None
    ) -> Self:
        """Calibrate on validation rows, then weigh rare classes up as far as helps macro-F1."""
        calibrated, shares = self.calibrated(logits, truth), np.bincount(truth) / len(truth)
        probabilities = calibrated.probabilities(logits)
        # One power for all classes: a few dozen rows of the rarest cannot settle a weight each.
        powers = np.linspace(0, 1, 11)
        candidates = [replace(calibrated, weights=(shares**-power).tolist()) for power in powers]
        return max(candidates, key=lambda choice: macro_f1(truth, choice.classes(probabilities)))


def balanced_cutoff(offence: np.ndarray, is_offensive: np.ndarray) -> float:
    """Return the cut-off with the best expected macro-F1, kept near 0.5 where rows are few."""
    # Calibrated probabilities stand in for the labels, whose luck would move the cut-off about.
    cutoffs, hits, alarms = _outcomes(offence, offence)
    errors, passes = alarms + hits[-1] - hits, alarms[-1] - alarms
    best = cutoffs[np.argmax(hits / (2 * hits + errors) + passes / (2 * passes + errors))]
    rarer = min(is_offensive.sum(), (~is_offensive).sum())
    return float(0.5 + (best - 0.5) * rarer / (rarer + HALF_TRUSTED_ROWS))


def precise_cutoff(offence: np.ndarray, is_offensive: np.ndarray, precision: float) -> float:
    """Return the cut-off with the most recall at `precision`, or else the most precise one."""
    cutoffs, hits, alarms = _outcomes(offence, is_offensive)
    merit = np.minimum(hits / (hits + alarms), precision)
    return float(cutoffs[np.lexsort([-alarms, hits, merit])[-1]])


def quiet_cutoff(offence: np.ndarray, is_offensive: np.ndarray, false_alarms: float) -> float:
    """Return the lowest cut-off that flags at most that share of the harmless rows."""
    cutoffs, _, alarms = _outcomes(offence, is_offensive)
    return float(cutoffs[alarms <= false_alarms * alarms[-1]].min(initial=(offence.max() + 1) / 2))


def _outcomes(offence: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each possible cut-off from the highest down, with its hits and its false alarms."""
    levels, places = np.unique(-offence, return_inverse=True)
    hits = np.bincount(places, truth).cumsum()
    # Halfway to the next text down, so that rounding moves no validation text across.
    return -(levels + np.append(levels[1:], 0)) / 2, hits, np.bincount(places).cumsum() - hits
