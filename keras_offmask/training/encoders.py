"""Where each fit of a run gets its tokenizer and its encoder, as they were before any training."""

from pathlib import Path

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.models.encoder import Encoder
from keras_offmask.models.heads import HEADS
from keras_offmask.models.words import WordEncoder
from keras_offmask.pretrained import Pretrained
from keras_offmask.tokenizer import SPECIAL_WORDS, Tokenizer, split_words
from keras_offmask.training.features import FeatureCache
from keras_offmask.training.masking import MOST_FITTED_ROWS
from keras_offmask.training.plan import Plan
from keras_offmask.training.rows import at_most
from keras_offmask.vectors import Vectors

# The cache of more would take hundreds of gigabytes of disk.
MOST_CACHED_ROWS = 2_000_000


class SharedBert:
    """One BERT for every fit, so that its frozen layers' outputs are computed once."""

    def __init__(self, pretrained: Pretrained, config: Config, cache_in: Path | None) -> None:
        self._folder, self._is_tuned = pretrained.folder, config.fine_tune
        self._tokenizer = Tokenizer(pretrained.folder)
        self._encoder = Encoder(pretrained.architecture, HEADS[config.head].reads)
        self._encoder.load_pretrained(pretrained.folder)
        self._is_pristine = True
        depth = self._encoder.depth
        tuned = min(config.tuned_layers or depth, depth) if config.fine_tune else 0
        self._encoder.freeze(depth - tuned)
        self.cache = None
        if self._encoder.cut and cache_in:
            precision = "float32" if config.full_precision else "bfloat16"
            frozen = self._encoder.frozen_part()
            self.cache = FeatureCache(frozen, precision, self._tokenizer.pad_id, cache_in)
            self._top = [(weight, weight.numpy()) for weight in self._encoder.trainable_weights]

    def fresh(self, training_rows: pd.DataFrame) -> tuple[Tokenizer, Encoder]:
        if self.cache:
            # Its graph reads the frozen weights' memory, which loading them again would free.
            for weight, pretrained in self._top:
                weight.assign(pretrained)
        elif not self._is_pristine:
            self._encoder.load_pretrained(self._folder)
        self._is_pristine = not self._is_tuned
        return self._tokenizer, self._encoder


class FittedWords:
    """A vocabulary and vectors for each fit, which see that fit's training texts and no others."""

    cache = None

    def __init__(self, vectors: Vectors, config: Config) -> None:
        self._vectors, self._config = vectors, config

    def fresh(self, training_rows: pd.DataFrame) -> tuple[Tokenizer, WordEncoder]:
        texts = at_most(training_rows, MOST_FITTED_ROWS, self._config.seed)["cleaned"]
        words, vectors = self._vectors.for_texts(split_words(texts), self._config.seed)
        size = len(SPECIAL_WORDS) + len(words)
        encoder = WordEncoder({"vocab_size": size, "hidden_size": vectors.shape[1]})
        encoder.table[len(SPECIAL_WORDS) :].assign(vectors)
        encoder.trainable = self._config.fine_tune
        return Tokenizer(words), encoder


def encoders_for(plan: Plan, folder: Path) -> SharedBert | FittedWords:
    if isinstance(plan.pretrained, Vectors):
        return FittedWords(plan.pretrained, plan.config)
    can_cache = len(plan.final.train) <= MOST_CACHED_ROWS
    return SharedBert(plan.pretrained, plan.config, folder if can_cache else None)
