"""One trained model: its answers and explanations, and its copies and exports."""

import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.inference.explanation import Explanation, check_one_text, explain
from keras_offmask.inference.loading import read_scorer, shrink
from keras_offmask.inference.model import Answers, Model
from keras_offmask.inference.windows import text_logits
from keras_offmask.languages import LANGUAGES
from keras_offmask.languages.detection import main_language
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import Preprocessor, as_texts
from keras_offmask.storage.model_folder import (
    FLOAT_GRAPH,
    SEEN_TEXTS,
    TERMS,
    Meta,
    open_model,
)
from keras_offmask.storage.seen_texts import Memory, keys_of
from keras_offmask.support.files import staged

if TYPE_CHECKING:
    import tf_keras

    from keras_offmask.models.network import Network

SEEN = "The model or its token scores learned from {}, so the figures are too high."
# Of more texts in one call, an even sample is checked for its language.
MOST_CHECKED_TEXTS = 500


class Classifier(Model):
    """Get one from `load` or `train`. Threads may share it, and worker processes may be sent it."""

    def __init__(
        self, folder: Path, meta: Meta, full_precision: bool = False, cores: int = 0, **own: Any
    ) -> None:
        self._full_precision, self._cores, self._own = full_precision, cores, own
        self._network: Network | None = None
        self._lock = threading.Lock()
        self.name = folder.parent.name if folder.name == "model" else folder.name
        self._open(folder, meta)

    def _open(self, folder: Path, meta: Meta) -> None:
        self.folder, self.meta = folder, meta
        self.outputs = Outputs.from_stored(meta.outputs, meta.attributes)
        self.cutoff = self.outputs[0].rule.cutoff
        try:
            self.preprocessor = Preprocessor.load(folder, **self._own)
            pad_id = self.preprocessor.tokenizer.pad_id
            self.scorer = read_scorer(folder, meta, pad_id, self._full_precision, self._cores)
        except OffmaskError:
            raise
        except Exception as error:  # Each library reports a damaged file in its own way.
            raise OffmaskError(f"The model at {folder} is damaged: {error}") from error
        self.config, self.scores = self.preprocessor.config, self.preprocessor.scores
        self.engine, self.subtask = self.scorer.engine, self.config.subtask
        self.memory = Memory(
            [meta.read(folder, x) for x in meta.checksums if x.endswith(SEEN_TEXTS)]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        self._follow_keras_model()
        return _reopened, (
            self.folder,
            str(self.meta.checksums),
            self._full_precision,
            *self._own.items(),
        )

    def answers(self, texts: Iterable[str], cutoff: float | None = None) -> Answers:
        outputs = self.outputs if cutoff is None else self.outputs.with_cutoff(cutoff)
        return outputs.answers(self.logits(texts))

    def logits(self, texts: Iterable[str]) -> np.ndarray:
        """Return the uncalibrated logits, [texts, classes + attributes]."""
        self._follow_keras_model()
        return text_logits(
            as_texts(texts), self.preprocessor, self.scorer, self.outputs, self.meta.second_look
        )

    def warm_up(self) -> None:
        self.answers(["#warmup 🙂 ۀ ێ", "Ã©"])
        main_language("warm up", self.config.language)
        if dictionary := LANGUAGES[self.config.language].dictionary:
            dictionary.has_word("warm")
        rows = [self.preprocessor.windows(x)[0] for x in self.preprocessor.read(["so", "so " * 20])]
        for engine in self.engine, self.scorer.exact:
            engine(rows[:1])
            engine(rows)

    def explain(self, text: str, own_part: Callable[[str], str] = str) -> Explanation:
        """In a group of models, `own_part` gives what this one reads of a text."""
        return explain(
            check_one_text(text),
            self.preprocessor,
            self.outputs,
            lambda texts: self.logits([*map(own_part, texts)]),
        )

    def count_foreign(self, texts: Sequence[str], answers: Answers) -> int:
        if not LANGUAGES[self.config.language].code:
            return 0
        sample, own = texts[:: len(texts) // MOST_CHECKED_TEXTS + 1], self.config.language
        foreign = sum(main_language(text, own) != own for text in sample)
        return round(foreign * len(texts) / len(sample)) if foreign else 0

    def foreign_notice(self, count: int, texts: int) -> str:
        about = "" if texts < MOST_CHECKED_TEXTS else "About "
        return (
            f"{about}{count:,} of {texts:,} texts are not in {self.config.language.title()}, "
            "the only language that this model knows, so it cannot tell whether they are harmless."
        )

    @cached_property
    def keras_model(self) -> tf_keras.Model:
        """The float32 Keras model, from the `preprocessor`'s inputs to the labels' probabilities.

        Whatever changes its weights, such as `fit`, also reaches `predict`, `save` and `export`.
        """
        from keras_offmask.models.backend import keras

        whole = self.keras_model_with_attributes
        return keras.Model(whole.input, whole.output["labels"])

    @cached_property
    def keras_model_with_attributes(self) -> tf_keras.Model:
        """It shares the weights of `keras_model`, and has the outputs "labels" and "attributes"."""
        from keras_offmask.inference.export import calibrated_model, restore_network

        network = restore_network(self.folder, self.meta, self.preprocessor)
        model = calibrated_model(network, self.outputs, self.scorer.gate)
        self._network, self._checksum = network, network.checksum()
        return model

    def save(self, path: str | Path, *, for_serving: bool = False) -> None:
        self._follow_keras_model()
        with staged(new_folder(path)) as draft:
            self._copy(self.meta.checksums, draft)
            (shrink(draft, self.meta) if for_serving else self.meta).save(draft)

    def export(self, path: str | Path, texts: Iterable[str] = ()) -> dict[str, Any]:
        checked = as_texts(texts)
        with staged(new_folder(path)) as draft:
            from keras_offmask.exporting.saved_model import write_saved_model

            model = self.keras_model_with_attributes
            about = write_saved_model(
                model, self.meta, self.preprocessor, draft, self.answers, checked
            )
            self._copy({TERMS} & set(self.meta.checksums), draft)
        return about

    def _copy(self, names: Iterable[str], folder: Path) -> None:
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(self.meta.read(self.folder, name))

    def _follow_keras_model(self) -> None:
        """If the Keras model's weights have changed, become a temporary model that has them."""
        if not self._network:
            return
        from keras_offmask.runtime.conversion import Converted, save_network

        with self._lock:
            if (checksum := self._network.checksum()) == self._checksum:
                return
            scratch = tempfile.TemporaryDirectory(prefix="keras-offmask-")
            folder = Path(scratch.name)
            self._copy((name for name in self.meta.checksums if "runtime/" not in name), folder)
            save_network(self._network, {FLOAT_GRAPH: Converted(self._network).exact.graph}, folder)
            # No validation rows are at hand to check a reduced precision on.
            gate = (
                self.meta.gate
                if self.meta.gate and self.keras_model.get_layer("gate").is_on
                else None
            )
            replace(
                self.meta, precision="float32", recheck=None, gate=gate, integer_kernels={}
            ).save(folder)
            self._open(*open_model(folder))
            self.scratch, self._checksum = scratch, checksum

    def describe(self, rows: pd.DataFrame, corpus: Corpus, answers: Answers) -> dict[str, Any]:
        return {
            "trained_on": self.meta.corpus,
            "encoder": self.meta.encoder,
            "language": self.config.language,
            "cutoff": self.cutoff,
            "runtime": self.engine.name,
            "notices": self.meta.notices + self.notices_on_seen_texts(rows, corpus),
        }

    def notices_on_seen_texts(self, rows: pd.DataFrame, corpus: Corpus | None = None) -> list[str]:
        if self.memory.filters:
            share = self.memory.share(
                keys_of([*map(self.preprocessor.clean, as_texts(rows["text"]))])
            )
            return [SEEN.format(f"about {share:.0%} of these rows")] if share else []
        is_seen = corpus and corpus.test is None and corpus.name in self.meta.seen_corpora
        return [SEEN.format("these rows")] if is_seen else []

    def _answers_to_measure(self, texts: Sequence[str]) -> Answers:
        return self.outputs.columns(self.logits(texts))


@lru_cache(maxsize=4)
def _reopened(
    folder: Path, checksums: str, full_precision: bool, *own: tuple[str, Any]
) -> Classifier:
    """A pool of workers sends the model with every task, so each worker opens it only once."""
    found = open_model(folder)[1]
    if str(found.checksums) != checksums:
        raise OffmaskError(f"The model at {folder} has changed since it was loaded.")
    return Classifier(folder, found, full_precision, **dict(own))


def new_folder(path: str | Path) -> Path:
    folder = Path(path).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise OffmaskError(f"{path} exists already. Name a new or an empty folder.")
    return folder
