"""A trained model: predict, explain, evaluate, save and export."""

import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import own_texts
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.results import measure, with_labels, write_results
from keras_offmask.inference.explanation import Explanation, explain
from keras_offmask.inference.loading import files_for_serving, read_scorer, read_weights
from keras_offmask.inference.windows import text_logits
from keras_offmask.languages import LANGUAGES
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import Preprocessor, as_texts
from keras_offmask.storage.model_folder import (
    FLOAT_GRAPH,
    SEEN_TEXTS,
    TERMS,
    Meta,
    open_model,
)
from keras_offmask.storage.run_folder import in_progress
from keras_offmask.storage.seen_texts import keys_of, share_seen
from keras_offmask.support.files import staged
from keras_offmask.support.hardware import PROCESSOR
from keras_offmask.support.progress import log
from keras_offmask.tables.cells import is_missing

if TYPE_CHECKING:
    import tf_keras

    from keras_offmask.models.network import Network

SEEN = "The model or its token scores learned from {}, so the figures are too high."


def load(path: str | Path, *, full_precision: bool = False) -> "Classifier":
    """Open a model's folder, or the folder of the run that made it. It needs no network.

    >>> load("my-model").predict(["What a lovely day"])["prediction"][0]  # doctest: +SKIP
    'NOT'
    """
    classifier = Classifier(*open_model(path), full_precision)
    for notice in classifier.meta.notices:
        log.warning(notice)
    return classifier


class Classifier:
    """Get one from `load` or `train`. Threads may share it, and worker processes may be sent it."""

    def __init__(
        self, folder: Path, meta: Meta, full_precision: bool = False, cores: int = 0
    ) -> None:
        self._full_precision, self._cores = full_precision, cores
        self._network: Network | None = None
        self.scratch: tempfile.TemporaryDirectory | None = None  # Holds a temporary `folder`.
        self._lock = threading.Lock()
        self._open(folder, meta)

    def _open(self, folder: Path, meta: Meta) -> None:
        self.folder, self.meta = folder, meta
        self.outputs = Outputs.from_stored(meta.outputs)
        self.labels = self.outputs[0].labels
        self.offensive_labels = self.outputs[0].offensive_labels
        try:
            self.preprocessor = Preprocessor.load(folder)
            pad_id = self.preprocessor.tokenizer.pad_id
            self.scorer = read_scorer(folder, meta, pad_id, self._full_precision, self._cores)
        except Exception as error:  # Each library reports a damaged file in its own way.
            raise OffmaskError(f"The model at {folder} is damaged: {error}") from error
        self.config, self.scores = self.preprocessor.config, self.preprocessor.scores
        self.engine = self.scorer.engine
        self._seen = meta.read(folder, SEEN_TEXTS) if SEEN_TEXTS in meta.checksums else None

    def __reduce__(self) -> tuple[Any, ...]:
        self._follow_keras_model()
        return _reopened, (self.folder, str(self.meta.checksums), self._full_precision)

    def predict(self, texts: Iterable[str]) -> pd.DataFrame:
        """Return a row a text: `prediction`, and `p_<LABEL>` for each class.

        A joint model adds `prediction_b` and `prediction_c` with their classes' probabilities,
        which are missing where the level above rules them out. A pandas column's index is kept,
        so that the result can be joined to its frame.
        """
        index = texts.index if isinstance(texts, pd.Series) else None
        values = list(texts) if isinstance(texts, Iterator) else texts
        table = self.outputs.consistent_table(self.logits(values), index)
        if missing := sum(not isinstance(x, str) and is_missing(x) for x in values):
            log.warning(f"Texts that are missing, and so pass as harmless: {missing:,}.")
        return table

    def logits(self, texts: Iterable[str]) -> np.ndarray:
        """Return the uncalibrated logits, [texts, classes]."""
        self._follow_keras_model()
        return text_logits(
            as_texts(texts), self.preprocessor, self.scorer, self.outputs, self.meta.second_look
        )

    def warm_up(self) -> None:
        """Load and compile now what the first texts would otherwise wait seconds for."""
        self.predict(["#warmup 🙂 ۀ ێ", "Ã©"])
        if dictionary := LANGUAGES[self.config.language].dictionary:
            dictionary.has_word("warm")
        rows = [self.preprocessor.windows(x)[0] for x in self.preprocessor.read(["so", "so " * 20])]
        for engine in self.engine, self.scorer.exact:
            engine(rows[:1])
            engine(rows)

    def explain(self, text: str) -> Explanation:
        """Measure how much each word of one text moves the model's verdict."""
        if not isinstance(text, str):
            raise OffmaskError(f"explain takes one text, not a {type(text).__name__}.")
        return explain(text, self.preprocessor, self.outputs, self.logits)

    def evaluate(
        self,
        texts: Iterable[str] | Corpus,
        labels: Iterable[Any] = (),
        *,
        offensive_labels: Sequence[str] = (),
        out: str | Path | None = None,
        overwrite: bool = False,
    ) -> dict[str, Any]:
        """Return metrics on labelled texts. With `out`, write the full report there too."""
        known = self.labels, self.offensive_labels
        corpus = own_texts(texts, labels, self.config.subtask, offensive_labels, known)
        rows = corpus.train if corpus.test is None else corpus.test
        if unknown := set(rows["label"]) - {*self.labels, ""}:
            raise OffmaskError(f"The model knows the labels {self.labels}, not {sorted(unknown)}.")
        if out is None:
            return self._measure(rows, corpus)[1]
        with in_progress(Path(out).expanduser(), "evaluate", "", overwrite) as work:
            table, metrics = self._measure(rows, corpus)
            write_results(work / "results", table, self.outputs, metrics)
        return metrics

    @cached_property
    def keras_model(self) -> "tf_keras.Model":
        """The float32 Keras model, from the `preprocessor`'s inputs to probabilities.

        Whatever changes its weights, such as `fit`, also reaches `predict`, `save` and `export`.
        """
        from keras_offmask.inference.export import calibrated_model, restore_network

        weights = read_weights(self.folder, self.meta)
        network = restore_network(weights, self.meta, self.preprocessor)
        model = calibrated_model(network, self.outputs, self.scorer.gate)
        self._network, self._checksum = network, network.checksum()
        return model

    def save(self, path: str | Path, *, for_serving: bool = False) -> None:
        """Write the model into a new folder. A copy `for_serving` has only what scoring needs."""
        self._follow_keras_model()
        with staged(_new_folder(path)) as draft:
            self._copy(files_for_serving(self.meta) if for_serving else self.meta.checksums, draft)
            self.meta.save(draft)

    def export(self, path: str | Path) -> None:
        """Write a SavedModel, and beside it all that `Preprocessor.load` needs."""
        with staged(_new_folder(path)) as draft:
            from keras_offmask.inference.export import write_saved_model

            write_saved_model(self.keras_model, self.meta, draft)
            self.preprocessor.save(draft)
            self._copy({TERMS} & set(self.meta.checksums), draft)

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
            replace(self.meta, precision="float32", recheck=None, gate=gate).save(folder)
            self._open(*open_model(folder))
            self.scratch, self._checksum = scratch, checksum

    def _notices_on_seen_texts(self, rows: pd.DataFrame, corpus: Corpus) -> list[str]:
        if self._seen:
            keys = keys_of([self.preprocessor.clean(text) for text in as_texts(rows["text"])])
            share = share_seen(self._seen, keys)
            return [SEEN.format(f"about {share:.0%} of these rows")] if share else []
        is_seen = corpus.test is None and corpus.name in self.meta.seen_corpora
        return [SEEN.format("these rows")] if is_seen else []

    def _measure(self, rows: pd.DataFrame, corpus: Corpus) -> tuple[pd.DataFrame, dict[str, Any]]:
        columns = ["id", "text", *(output.column("label") for output in self.outputs)]
        rows = rows.reindex(columns=columns, fill_value="")
        table = with_labels(rows, self.outputs.table(self.logits(rows["text"])))
        return table, measure(table, self.outputs) | {
            "corpus": corpus.name,
            "scored_on": "labelled rows" if corpus.test is None else corpus.test_name,
            "trained_on": self.meta.corpus,
            "encoder": self.meta.encoder,
            "language": self.config.language,
            "subtask": self.config.subtask,
            "offensive_labels": list(self.offensive_labels),
            "cutoff": self.outputs[0].rule.cutoff,
            "runtime": self.engine.name,
            "processor": PROCESSOR,
            "left_out": dict(corpus.left_out),
            "notices": self.meta.notices + self._notices_on_seen_texts(rows, corpus),
        }


@lru_cache(maxsize=4)
def _reopened(folder: Path, checksums: str, full_precision: bool) -> Classifier:
    """A pool of workers sends the model with every task, so each worker opens it only once."""
    found = open_model(folder)[1]
    if str(found.checksums) != checksums:
        raise OffmaskError(f"The model at {folder} has changed since it was loaded.")
    return Classifier(folder, found, full_precision)


def _new_folder(path: str | Path) -> Path:
    folder = Path(path).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise OffmaskError(f"{path} exists already. Name a new or an empty folder.")
    return folder
