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


@dataclass(frozen=True)
class Decision(Calibration):
    """Whether a text is offensive: it is when its offensive classes together reach `cutoff`.

    Classes are in the corpus's order, harmless ones first.
    """

    harmless_classes: int
    cutoff: float = 0.5

    def worst_windows(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return the index of each text's most offensive window."""
        counts = np.asarray(window_counts)
        owners = np.repeat(np.arange(len(counts)), counts)
        offence = log_odds(logits, range(self.harmless_classes, logits.shape[1]))
        return np.lexsort([-offence, owners])[np.cumsum(counts) - counts]

    def pool(self, logits: np.ndarray, window_counts: Sequence[int]) -> np.ndarray:
        """Return each text's logits: those of its most offensive window, less the penalty."""
        pooled = logits[self.worst_windows(logits, window_counts)].astype(float)
        penalties = np.minimum(DOUBLING_PENALTY * np.log2(window_counts), MOST_PENALTY)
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
        cutoff = choose_cutoff(offence, truth >= self.harmless_classes, target_precision)
        return replace(calibrated, cutoff=cutoff)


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
