"""Mask rules: from one text's token scores, NaN where there is none, to its attention mask.

BERT adds `-10000 * (1 - mask)` to the attention logits (equation 4). Padding comes later, as 0.
"""

from collections.abc import Callable

import numpy as np

from keras_offmask.config import ModelSettings
from keras_offmask.errors import OffmaskError
from keras_offmask.support.own_functions import Choices

Mask = Callable[[np.ndarray, ModelSettings], np.ndarray]


def log_odds_of(scores: np.ndarray) -> np.ndarray:
    """A token with no score gets 0."""
    log_odds = np.log(scores / (1 - scores))
    log_odds[np.isnan(log_odds)] = 0
    return log_odds


def plain(scores: np.ndarray, config: ModelSettings) -> np.ndarray:
    return np.ones_like(scores)


def eq5(scores: np.ndarray, config: ModelSettings) -> np.ndarray:
    """Adds 10000 times the score to a logit, so the top token takes nearly all attention."""
    return 1 + np.nan_to_num(scores)


def eq6(scores: np.ndarray, config: ModelSettings) -> np.ndarray:
    """Attends only to tokens at or over the threshold."""
    attended = scores >= config.threshold
    # A row of zeros would attend to its padding, and so depend on its batch.
    return attended if attended.any() else plain(scores, config)


def soft(scores: np.ndarray, config: ModelSettings) -> np.ndarray:
    """Adds a multiple of the score's log odds to a logit: a nudge, where eq5 is a takeover."""
    return 1 + config.strength * log_odds_of(scores) / 10000


def _checked(own: Mask) -> Mask:
    def mask(scores: np.ndarray, config: ModelSettings) -> np.ndarray:
        values = np.asarray(own(scores, config), float)
        if values.shape != scores.shape or not np.isfinite(values).all() or values.max() <= 0:
            raise OffmaskError(
                f"The mask {config.mask} must give a finite number a score, and one above 0. "
                "[CLS], [SEP] and unseen tokens have the score NaN: see numpy.nan_to_num."
            )
        return values

    return mask


MASKS = Choices("mask", _checked, {"plain": plain, "eq5": eq5, "eq6": eq6, "soft": soft})
