"""Detoxify's model, run through this package's own encoder and engine."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit
from xxhash import xxh3_64_hexdigest

from keras_offmask.config import Config
from keras_offmask.models.pretrained import find_encoder
from keras_offmask.preprocessing.batches import Row
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.runtime.engine import Engine
from keras_offmask.support.files import staged
from keras_offmask.support.grouping import grouped
from keras_offmask.support.progress import progress_bar
from keras_offmask.training.ready.english_sources import JIGSAW_NAMES

TEACHER = "unitary/toxic-bert"
# Gives a row for each text, with the probabilities of `offence` and of attributes.
Labeller = Callable[[Sequence[str]], pd.DataFrame]


class Teacher:
    """Scores texts as they are given, up to `max_tokens` of each.

    Scores are kept in the folder `cache`, so that a stopped job goes on where it was.
    """

    def __init__(self, cache: Path, precision: str, max_tokens: int) -> None:
        self._cache, self._precision, self._max_tokens = cache, precision, max_tokens
        self._engine: Engine | None = None

    def __call__(self, texts: Sequence[str]) -> pd.DataFrame:
        """Return the probability of offence and of each attribute but `sexually_explicit`."""
        parts = []
        with progress_bar(f"Scoring with {TEACHER}", total=len(texts)) as bar:
            for chunk in grouped(texts):
                key = xxh3_64_hexdigest(ascii([self._precision, self._max_tokens, chunk]).encode())
                if not (path := self._cache / f"{key}.npy").exists():
                    with staged(path) as draft:
                        np.save(draft, self._score(chunk, texts))
                parts.append(np.load(path))
                bar.update(len(chunk))
        return pd.DataFrame(np.concatenate(parts), columns=list(JIGSAW_NAMES.values()))

    def _score(self, texts: Sequence[str], every_text: Sequence[str]) -> np.ndarray:
        if not self._engine:
            self._engine = self._converted(every_text[:: len(every_text) // 1000 + 1])
        return expit(self._engine(self._rows(texts)))

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer(find_encoder(TEACHER, "english").folder)

    def _rows(self, texts: Sequence[str]) -> list[Row]:
        first, last = self._tokenizer.cls_id, self._tokenizer.sep_id
        framed = ([first, *x.ids[: self._max_tokens - 2], last] for x in self._tokenizer(texts))
        return [Row(np.array(ids, np.int32), np.ones(len(ids), np.float32)) for ids in framed]

    def _converted(self, sample: Sequence[str]) -> Engine:
        from safetensors.numpy import load_file

        from keras_offmask.models.network import Network
        from keras_offmask.runtime.conversion import Converted

        source = find_encoder(TEACHER, "english")
        tokenizer, encoder = source.build(Config(head="nuli"), list)
        # The head nuli is the one that transformers puts on a BERT classifier.
        network = Network(encoder, "nuli", [len(JIGSAW_NAMES)], tokenizer.pad_id)
        weights = load_file(source.folder / "model.safetensors")
        network.head.set_weights([weights["classifier.weight"].T, weights["classifier.bias"]])
        self._network = network  # The engine reads the float weights from this one's memory.
        return Converted(network).engine(self._precision, self._rows(sample))
