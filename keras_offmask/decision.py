"""From the logits of a text's windows to one level's probabilities and label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from keras_offmask.calibration import Calibration, log_odds
from keras_offmask.evaluation.metrics import macro_f1

# Every window is another chance of a false alarm, so a text's log odds fall by this much for each
# doubling of its windows, up to a limit that still lets one plain insult decide a whole book.
DOUBLING_PENALTY = 0.25
MOST_PENALTY = 1.0
# With this many validation rows of the rarer kind, the cut-off goes halfway from 0.5 to their best.
HALF_TRUSTED_ROWS = 20


@dataclass(frozen=True)
class Decision(Calibration):
    """Whether a text is offensive: it is when its offensive classes together reach `cutoff`.

    Classes are in the corpus's order, harmless ones first.
    """

    harmless_classes: int
    cutoff: float = 0.5
    window_penalty: float = DOUBLING_PENALTY

    def worst_windows(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return the index of each text's most offensive window."""
        counts = np.asarray(window_counts)
        owners = np.repeat(np.arange(len(counts)), counts)
        offence = log_odds(logits, range(self.harmless_classes, logits.shape[1]))
        return np.lexsort([-offence, owners])[np.cumsum(counts) - counts]

    def pool(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return each text's logits: those of its most offensive window, less the penalty."""
        pooled = logits[self.worst_windows(logits, window_counts)].astype(float)
        penalties = np.minimum(self.window_penalty * np.log2(window_counts), MOST_PENALTY)
        pooled[:, self.harmless_classes :] -= penalties[:, None]
        return pooled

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
        calibrated = self.calibrated(logits, truth)
        offence = self.offence(calibrated.probabilities(logits))
        is_offensive = truth >= self.harmless_classes
        if target_precision:
            return replace(
                calibrated, cutoff=precise_cutoff(offence, is_offensive, target_precision)
            )
        return replace(calibrated, cutoff=balanced_cutoff(offence, is_offensive))


@dataclass(frozen=True)
class Choice(Calibration):
    """Which kind of offence a text is: the class whose probability times weight is greatest."""

    weights: Sequence[float] | float = 1.0

    def pool(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return the mean over each text's windows, as nothing here tells which one offends."""
        counts = np.asarray(window_counts)
        return np.add.reduceat(logits, np.cumsum(counts) - counts) / counts[:, None]

    def classes(self, probabilities: np.ndarray) -> np.ndarray:
        return (probabilities * np.asarray(self.weights)).argmax(axis=1)

    def fitted(self, logits: np.ndarray, truth: np.ndarray) -> "Choice":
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


def _outcomes(offence: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each possible cut-off from the highest down, with its hits and its false alarms."""
    levels, places = np.unique(-offence, return_inverse=True)
    hits = np.bincount(places, truth).cumsum()
    # Halfway to the next text down, so that rounding moves no validation text across.
    return -(levels + np.append(levels[1:], 0)) / 2, hits, np.bincount(places).cumsum() - hits
