"""Fits one model on one split, as often as a run needs."""

import gc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.inference.windows import RowScorer, Windows
from keras_offmask.models.backend import keras
from keras_offmask.models.encoders import Encoder
from keras_offmask.models.network import Network
from keras_offmask.models.stacking import Stack
from keras_offmask.preprocessing.masks import log_odds_of
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.support.hardware import reuse_freed_memory
from keras_offmask.support.progress import log
from keras_offmask.training.data.counterexamples import (
    with_buried_copies,
    with_harmless_sentences,
    with_rehearsal,
)
from keras_offmask.training.data.rows import Split, at_most, shares_of, truth_of
from keras_offmask.training.data.score_fitting import MOST_FITTED_ROWS, fit_masks
from keras_offmask.training.fitting.epochs import kept_epoch, run_epochs
from keras_offmask.training.fitting.feature_cache import FeatureCache
from keras_offmask.training.fitting.fit import Fit
from keras_offmask.training.fitting.learner import Learner, OneDevice
from keras_offmask.training.plan import Plan

SEARCHED_THRESHOLDS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)
# A trained encoder knows much that n-grams cannot, such as veiled threats.
SHARE_AFTER_A_START = 0.25
FIRMNESS = 8.0
# The frozen layers' outputs for more rows would take hundreds of gigabytes of disk.
MOST_CACHED_ROWS = 2_000_000


class Trainer:
    """Holds what the stages of a run share: an encoder, and its frozen layers' cached outputs."""

    def __init__(self, plan: Plan, folder: Path, team: OneDevice) -> None:
        reuse_freed_memory()
        self._plan, self._config, self._folder, self._team = plan, plan.config, folder, team
        self.cache: FeatureCache | None = None

    def close(self) -> None:
        if self.cache:
            self.cache.close()

    def fit(self, split: Split, name: str) -> tuple[Fit, RowScorer]:
        """Train the model called `name`, or finish doing so. It is valid until the next call."""
        if not self._config.search_threshold:
            return self._fit(split, self._config, name)

        def fit_at(threshold: float) -> tuple[Fit, RowScorer]:
            log.info(f"Threshold {threshold}")
            config = replace(self._config, threshold=threshold)
            return self._fit(split, config, f"{name}/threshold-{threshold}")

        merits = {
            x: kept_epoch(fit_at(x)[0].history, self._config).merit() for x in SEARCHED_THRESHOLDS
        }
        fit, score = fit_at(max(merits, key=merits.__getitem__))
        fit.searched = {threshold: macro_f1 for threshold, (macro_f1, _) in merits.items()}
        return fit, score

    def untrained(self, split: Split, config: Config) -> Fit:
        corpus, start = self._plan.corpus, self._plan.start
        split = with_harmless_sentences(split, corpus, config)
        if start:
            split = with_rehearsal(split, corpus, config, start.model)
            split = Split(*map(start.with_known_shares, (split.train, split.validation)))
        tokenizer, encoder = self._fresh_encoder(split.train)
        embeddings = encoder.word_embeddings() if config.meaning_weight else None
        preprocessor, examples = fit_masks(
            split,
            self._plan.score_rows,
            tokenizer,
            config,
            embeddings,
            # A slim model learns its start's rows again, whose labels those scores have seen.
            start.model.scores if start and not config.slim else None,
        )
        # A penalty would hide a mild insult in a long text, which passages are there to find.
        outputs = corpus.outputs.without_window_penalty() if config.passages else corpus.outputs
        if start and config.calibrate:
            # Its logits are nearly calibrated already, which a few dozen rows could only spoil.
            counts = np.bincount(truth_of(split.validation)[:, 0]) if config.balance_classes else 1
            outputs = outputs.with_rule(
                bias=np.log(counts / np.mean(counts)).tolist(), firmness=FIRMNESS
            )
        stack = Stack.of("worst_span", config.strength, outputs) if config.stack else None
        keras.utils.set_random_seed(config.seed)
        network = Network(
            encoder, config.head, outputs.sizes, tokenizer.pad_id, stack, len(outputs.attributes)
        )
        if outputs.attributes:
            # Rare attributes would spend their first epoch on learning just how rare they are.
            usual = np.nanmean(shares_of(split.train, outputs.attributes), axis=0)
            network.head_weights[-1][-1].assign(log_odds_of(usual.clip(0.001, 0.999)))
        if start:
            start.copy_heads(network, corpus)
        return Fit(
            config,
            network,
            preprocessor,
            with_buried_copies(examples, corpus, preprocessor, config),
            Windows(preprocessor, preprocessor.read_cleaned(list(split.validation["cleaned"]))),
            truth_of(split.validation),
            shares_of(split.validation, outputs.attributes),
            outputs,
        )

    def _fit(self, split: Split, config: Config, name: str) -> tuple[Fit, RowScorer]:
        fit = self.untrained(split, config)
        learner = Learner(fit.network, self.cache, config, self._team)

        def validate() -> tuple[float, float]:
            logits, outputs = fit.validate(learner.logits)
            return outputs.measure(logits, fit.validation_truth)

        fit.history = run_epochs(
            learner, fit.examples, fit.outputs, validate, config, self._folder / name
        )
        if config.compact:
            fit.network.encoder.round_weights()
        if stack := fit.network.stack:
            usual = SHARE_AFTER_A_START if config.start_from else 0.5
            stack.share.assign([self._team.on_chief(lambda: fit.best_share(learner.logits, usual))])
        return fit, learner.logits

    def _fresh_encoder(self, rows: pd.DataFrame) -> tuple[Tokenizer, Encoder]:
        """Return the encoder as it was before any training."""
        config = self._config
        if self.cache:
            # The cache's graph reads the frozen weights' memory, so the encoder must stay the same.
            for weight, pretrained in self._pretrained:
                weight.assign(pretrained)
            return self._shared
        gc.collect()  # Keras's objects refer to each other, so the last stage's encoder lingers.
        tokenizer, encoder = self._plan.encoder.build(
            config, lambda: at_most(rows, MOST_FITTED_ROWS, config.seed)["cleaned"]
        )
        if config.compact:
            encoder.round_weights()
        encoder.tune_only(config.tuned_layers if config.fine_tune else 0)
        if encoder.cut and len(self._plan.final.train) <= MOST_CACHED_ROWS:
            precision = "float32" if config.full_precision else "bfloat16"
            self.cache = FeatureCache(
                encoder.frozen_part(), precision, tokenizer.pad_id, self._folder
            )
            self._shared: tuple[Tokenizer, Encoder] = tokenizer, encoder
            self._pretrained: list = [(x, x.numpy()) for x in encoder.trainable_weights]
        return tokenizer, encoder
