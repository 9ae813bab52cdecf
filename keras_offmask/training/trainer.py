"""Fits one model on one split, as often as a run needs."""

from dataclasses import replace
from pathlib import Path

from keras_offmask.config import Config
from keras_offmask.decision import DOUBLING_PENALTY
from keras_offmask.hardware import reuse_freed_memory
from keras_offmask.models.backend import keras
from keras_offmask.models.network import Network
from keras_offmask.models.stacking import stack_for
from keras_offmask.outputs import Outputs
from keras_offmask.progress import log
from keras_offmask.scoring import Windows
from keras_offmask.training.blending import best_share
from keras_offmask.training.counterexamples import buried_in_harmless_text, with_harmless_sentences
from keras_offmask.training.encoders import encoders_for
from keras_offmask.training.epochs import kept_epoch, run_epochs
from keras_offmask.training.fit import Fit
from keras_offmask.training.learner import Learner
from keras_offmask.training.masking import fit_masks
from keras_offmask.training.plan import Plan
from keras_offmask.training.rows import truth_of
from keras_offmask.training.splits import Split

SEARCHED_THRESHOLDS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)


class Trainer:
    """Holds what the folds of a run share: the encoder and its cached outputs."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        reuse_freed_memory()
        self._plan, self._config, self._folder = plan, plan.config, folder
        self._encoders = encoders_for(plan, folder)

    def close(self) -> None:
        if self._encoders.cache:
            self._encoders.cache.close()

    def fit(self, split: Split, name: str) -> Fit:
        """Train the model called `name`, or finish doing so. It is valid until the next call."""
        if not self._config.search_threshold:
            return self._fit(split, self._config, name)

        def fit_at(threshold: float) -> Fit:
            log.info(f"Threshold {threshold}")
            config = replace(self._config, threshold=threshold)
            return self._fit(split, config, f"{name}/threshold-{threshold}")

        epochs = {
            threshold: kept_epoch(fit_at(threshold).history, self._config)
            for threshold in SEARCHED_THRESHOLDS
        }
        winner = fit_at(max(epochs, key=lambda threshold: epochs[threshold].merit()))
        winner.searched = {key: epoch.merit()[0] for key, epoch in epochs.items()}
        return winner

    def untrained(self, split: Split, config: Config) -> Fit:
        corpus = self._plan.corpus
        split = with_harmless_sentences(split, corpus, config)
        tokenizer, encoder = self._encoders.fresh(split.train)
        embeddings = encoder.word_embeddings() if config.meaning_weight else None
        preprocessor, examples = fit_masks(
            split, self._plan.score_rows, tokenizer, config, embeddings
        )
        examples = replace(
            examples, frame=buried_in_harmless_text(split.train, corpus, preprocessor)
        )
        # A penalty would hide a mild insult in a long text, which passages are there to find.
        penalty = 0 if config.passages else DOUBLING_PENALTY
        outputs = Outputs.uncalibrated(corpus.levels, corpus.offensive, penalty)
        stack = stack_for(config, outputs)
        keras.utils.set_random_seed(config.seed)
        return Fit(
            Network(encoder, config.head, outputs.sizes, tokenizer.pad_id, stack),
            preprocessor,
            examples,
            Windows(preprocessor, preprocessor.tokenize_cleaned(split.validation["cleaned"])),
            truth_of(split.validation),
            outputs,
        )

    def _fit(self, split: Split, config: Config, name: str) -> Fit:
        fit = self.untrained(split, config)
        learner = Learner(fit.network, self._encoders.cache, config)

        def validate() -> tuple[float, float]:
            logits, outputs = fit.validate(learner.logits)
            return outputs.measure(logits, fit.validation_truth)

        levels, folder = self._plan.corpus.levels, self._folder / name
        fit.history = run_epochs(learner, fit.examples, levels, validate, config, folder)
        if stack := fit.network.stack:
            stack.share.assign([learner.team.on_chief(lambda: best_share(fit, learner.logits))])
        # Otherwise the learner must go, with its optimiser's gigabytes, before conversion.
        fit.unconverted = learner.logits if config.measure_only else None
        return fit
