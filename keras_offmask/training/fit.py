"""A model in training, with the rows that it learns from and is validated on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from keras_offmask.models.network import Network
from keras_offmask.outputs import Outputs
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.scoring import RowScorer, Windows
from keras_offmask.training.epochs import Epoch
from keras_offmask.training.examples import Examples


@dataclass
class Fit:
    """`unconverted` scores rows in TensorFlow. Only a run that saves no model has it."""

    network: Network
    preprocessor: Preprocessor
    examples: Examples
    validation: Windows
    validation_truth: np.ndarray
    uncalibrated: Outputs
    history: Sequence[Epoch] = ()
    searched: dict[float, float] | None = None
    unconverted: RowScorer | None = None

    def validate(self, score: RowScorer) -> tuple[np.ndarray, Outputs]:
        """Return the validation rows' logits, and the decision rules that they lead to."""
        config, outputs = self.preprocessor.config, self.uncalibrated
        logits = self.validation.logits(score, outputs)
        if config.calibrate:
            outputs = outputs.fitted(logits, self.validation_truth, config.target_precision)
        return logits, outputs
