"""Chooses, on validation rows, how much of a stacked model's verdict the n-grams get."""

import numpy as np

from keras_offmask.batching import as_inputs
from keras_offmask.evaluation.metrics import log_loss
from keras_offmask.scoring import RowScorer
from keras_offmask.training.fit import Fit

SHARES = np.linspace(0, 1, 21)
# A normal prior around an even blend, which decides where there are few rows.
PRIOR_SPREAD = 0.25


def best_share(fit: Fit, head: RowScorer) -> float:
    """The share with the least calibrated loss at the first level."""
    stack, pad_id, outputs = fit.network.stack, fit.network.pad_id, fit.uncalibrated
    texts, truth = fit.validation, fit.validation_truth[:, 0]
    assert stack
    inputs, alone = as_inputs(texts.rows, pad_id), head(texts.rows)
    offence = stack.offence(inputs["attention_mask"], inputs["input_ids"] != pad_id)

    def cost(share: float) -> float:
        blend = texts.logits(lambda _: stack.blend(alone, offence, share).numpy(), outputs)
        logits = outputs.by_level(blend)[0]
        probabilities = outputs.main.calibrated(logits, truth).probabilities(logits)
        return len(truth) * log_loss(truth, probabilities) + ((share - 0.5) / PRIOR_SPREAD) ** 2 / 2

    return min(SHARES.tolist(), key=cost)
