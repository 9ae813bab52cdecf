"""A model in training, and the choices that its validation rows settle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from keras_offmask.config import Config
from keras_offmask.inference.windows import RowScorer, Windows
from keras_offmask.models.network import Network
from keras_offmask.outputs.metrics import log_loss
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.batches import as_inputs
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.training.data.examples import Examples
from keras_offmask.training.fitting.epochs import Epoch

SHARES = np.linspace(0, 1, 21)
# A normal prior around the usual blend, which decides where there are few rows.
PRIOR_SPREAD = 0.25


@dataclass
class Fit:
    config: Config
    network: Network
    preprocessor: Preprocessor
    examples: Examples
    validation: Windows
    validation_truth: np.ndarray
    validation_shares: np.ndarray  # The truth of its attributes.
    outputs: Outputs  # Before their rules are fitted.
    history: Sequence[Epoch] = ()
    searched: dict[float, float] | None = None  # The macro-F1 of each threshold that was tried.

    def validate(self, score: RowScorer) -> tuple[np.ndarray, Outputs]:
        """Return the validation rows' logits, and the outputs with the rules that they lead to."""
        logits, outputs = self.validation.logits(score, self.outputs), self.outputs
        if self.config.calibrate:
            outputs = outputs.fitted(logits, self.validation_truth, self.config.target_precision)
            outputs = outputs.with_fitted_attributes(logits, self.validation_shares)
        return logits, outputs

    def fair_classes(self, logits: np.ndarray) -> np.ndarray:
        """Classify the validation rows so that no row's label has shaped its own cut-off."""
        if not self.config.calibrate:
            return self.outputs.classes(logits)
        return self.outputs.fair_classes(
            logits, self.validation_truth, self.config.target_precision
        )

    def best_share(self, head: RowScorer, usual: float) -> float:
        """Return the n-grams' share of a stacked verdict that has the least calibrated loss."""
        stack, pad_id, truth = self.network.stack, self.network.pad_id, self.validation_truth[:, 0]
        assert stack
        inputs, alone = as_inputs(self.validation.rows, pad_id), head(self.validation.rows)
        offence = stack.offence(inputs["attention_mask"], inputs["input_ids"] != pad_id)

        def cost(share: float) -> float:
            blend = self.validation.logits(
                lambda _: stack.blend(alone, offence, share).numpy(), self.outputs
            )
            logits = self.outputs.split(blend)[0]
            found = self.outputs[0].rule.calibrated(logits, truth).probabilities(logits)
            return len(truth) * log_loss(truth, found) + ((share - usual) / PRIOR_SPREAD) ** 2 / 2

        return min(SHARES.tolist(), key=cost)

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {"epochs": [epoch._asdict() for epoch in self.history]}
        if stack := self.network.stack:
            record["ngram_share"] = round(float(stack.share[0]), 2)
        if self.searched:
            record |= {"threshold": self.config.threshold, "threshold_search": self.searched}
        return record

    def cutoff_record(self, logits: np.ndarray, outputs: Outputs) -> dict[str, Any]:
        harmless = outputs[0].rule.harmless_classes
        hits = self.validation_truth[outputs.classes(logits)[:, 0] >= harmless, 0] >= harmless
        precision = float(hits.sum() / max(len(hits), 1))
        return {"cutoff": outputs[0].rule.cutoff, "validation_precision": precision}
