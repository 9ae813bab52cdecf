"""Fits one model on one split, as often as a run needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from keras_offmask.batching import Row
from keras_offmask.config import Config
from keras_offmask.decision import Decision
from keras_offmask.evaluation.metrics import log_loss, macro_f1
from keras_offmask.hardware import reuse_freed_memory
from keras_offmask.models.backend import keras
from keras_offmask.models.encoder import Encoder
from keras_offmask.models.heads import HEADS
from keras_offmask.models.network import Network
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.progress import log
from keras_offmask.scoring import RowScorer, Windows
from keras_offmask.training.epochs import Epoch, best_of, run_epochs
from keras_offmask.training.features import FeatureCache
from keras_offmask.training.learner import Learner
from keras_offmask.training.masking import fit_masks
from keras_offmask.training.plan import Plan
from keras_offmask.training.splits import Split

SEARCHED_THRESHOLDS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)


@dataclass
class Fit:
    network: Network
    preprocessor: Preprocessor
    training_rows: list[Row]
    validation: Windows
    validation_truth: np.ndarray
    uncalibrated: Decision
    history: Sequence[Epoch] = ()
    searched: dict[float, float] | None = None

    def validate(self, score: RowScorer) -> tuple[np.ndarray, Decision]:
        """Return the validation rows' logits, and the decision rule that they lead to."""
        config, decision = self.preprocessor.config, self.uncalibrated
        logits = self.validation.logits(score, decision)
        if config.calibrate:
            decision = decision.fitted(logits, self.validation_truth, config.target_precision)
        return logits, decision


class Trainer:
    """Holds what the folds of a run share: the encoder and its cached outputs."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        reuse_freed_memory()
        self._plan, self._config, self._folder = plan, plan.config, folder
        config = plan.config
        self._encoder = Encoder(plan.pretrained.architecture, HEADS[config.head].reads)
        self._encoder.load_pretrained(plan.pretrained.folder)
        self._is_pristine = True
        depth = self._encoder.depth
        tuned = min(config.tuned_layers or depth, depth) if config.fine_tune else 0
        self._encoder.freeze(depth - tuned)
        self._cache = None
        if self._encoder.cut:
            precision = "float32" if config.full_precision else "bfloat16"
            frozen = self._encoder.frozen_part()
            self._cache = FeatureCache(frozen, precision, plan.tokenizer.pad_id, folder)

    def close(self) -> None:
        if self._cache:
            self._cache.close()

    def fit(self, split: Split, name: str) -> Fit:
        """Train the model called `name`, or finish doing so. It is valid until the next call."""
        if not self._config.search_threshold:
            return self._fit(split, self._config, name)

        def fit_at(threshold: float) -> Fit:
            log.info(f"Threshold {threshold}")
            config = replace(self._config, threshold=threshold)
            return self._fit(split, config, f"{name}/threshold-{threshold}")

        epochs = {
            threshold: best_of(fit_at(threshold).history) for threshold in SEARCHED_THRESHOLDS
        }
        winner = fit_at(max(epochs, key=lambda threshold: epochs[threshold].merit()))
        winner.searched = {key: epoch.validation_macro_f1 for key, epoch in epochs.items()}
        return winner

    def _fit(self, split: Split, config: Config, name: str) -> Fit:
        preprocessor, rows = fit_masks(split, self._plan.score_rows, self._plan.tokenizer, config)
        fit = Fit(
            self.fresh_network(),
            preprocessor,
            rows,
            Windows(preprocessor, split.validation["tokens"].tolist()),
            split.validation["truth"].to_numpy(),
            Decision(len(self._plan.corpus.labels) - len(self._plan.corpus.offensive)),
        )
        learner = Learner(fit.network, self._cache, config)

        def validate() -> tuple[float, float]:
            learner.prepare(fit.validation.rows)
            logits, decision = fit.validate(learner.logits)
            probabilities, truth = decision.probabilities(logits), fit.validation_truth
            return macro_f1(truth, decision.classes(probabilities)), log_loss(truth, probabilities)

        truth = split.train["truth"].to_numpy(np.int64)
        fit.history = run_epochs(learner, rows, truth, validate, config, self._folder / name)
        return fit

    def fresh_network(self) -> Network:
        if not self._is_pristine:
            self._encoder.load_pretrained(self._plan.pretrained.folder)
        self._is_pristine = not self._config.fine_tune
        keras.utils.set_random_seed(self._config.seed)
        classes = len(self._plan.corpus.labels)
        return Network(self._encoder, self._config.head, classes, self._plan.tokenizer.pad_id)
