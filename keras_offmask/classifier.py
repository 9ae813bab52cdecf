"""A trained model: predict, explain, evaluate, save and export."""

import shutil
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from keras_offmask.corpora import Corpus, labelled_corpus
from keras_offmask.decision import Decision
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.results import Scored, write_results
from keras_offmask.explanation import Explanation, explain
from keras_offmask.hardware import CORE, PROCESSOR, RUNNABLE_PRECISIONS
from keras_offmask.preprocessor import Preprocessor, as_texts
from keras_offmask.progress import log
from keras_offmask.run_folder import in_progress
from keras_offmask.runtime.engine import Engine
from keras_offmask.scoring import Windows
from keras_offmask.staging import staged
from keras_offmask.storage import Meta, graph_file, open_model, write_json
from keras_offmask.tables.chunks import CHUNK_ROWS, grouped

if TYPE_CHECKING:
    import tf_keras


def load(path: str | Path, *, full_precision: bool = False) -> "Classifier":
    """Open a model's folder, or the folder of the run that made it. Needs no network."""
    classifier = Classifier(*open_model(path), full_precision)
    for notice in classifier.meta.notices:
        log.warning(notice)
    return classifier


class Classifier:
    """Get one from `load` or `train`. Its methods may be called from several threads."""

    def __init__(self, folder: Path, meta: Meta, full_precision: bool = False) -> None:
        self.folder, self.meta = folder, meta
        self.labels = tuple(meta.labels)
        self.decision = Decision(**meta.decision)
        is_reduced = meta.precision in RUNNABLE_PRECISIONS and not full_precision
        precision = meta.precision if is_reduced else "float32"
        try:
            self.preprocessor = Preprocessor.load(folder)
            graph = CORE.read_model(folder / graph_file(precision))
        except Exception as error:  # Each library reports a damaged file in its own way.
            raise OffmaskError(f"The model at {folder} is damaged: {error}") from error
        self.config, self.scores = self.preprocessor.config, self.preprocessor.scores
        self.engine = Engine(graph, precision, self.preprocessor.tokenizer.pad_id)

    @property
    def offensive_labels(self) -> tuple[str, ...]:
        return self.labels[self.decision.harmless_classes :]

    def predict(self, texts: Iterable[str]) -> pd.DataFrame:
        """Return a row a text: `prediction`, and `p_<LABEL>` for each class.

        A pandas column's index is kept, so that the result can be joined to its frame.
        """
        probabilities = self.decision.probabilities(self.logits(texts))
        index = texts.index if isinstance(texts, pd.Series) else None
        return Scored(self.labels, probabilities, self.decision.classes(probabilities)).frame(index)

    def logits(self, texts: Iterable[str]) -> np.ndarray:
        """Return the uncalibrated logits, [texts, classes]."""
        parts = [np.empty((0, len(self.labels)))]
        for chunk in grouped(as_texts(texts), len, CHUNK_ROWS):
            windows = Windows(self.preprocessor, self.preprocessor.tokenize(chunk))
            parts.append(windows.logits(self.engine, self.decision))
        return np.concatenate(parts)

    def explain(self, text: str) -> Explanation:
        """Measure how much each word of one text moves the model's verdict."""
        if not isinstance(text, str):
            raise OffmaskError(f"explain takes one text, not a {type(text).__name__}.")
        return explain(text, self)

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
        if isinstance(texts, Corpus):
            corpus = texts
        else:
            corpus = labelled_corpus(texts, labels, offensive=offensive_labels, known=known)
        rows = corpus.train if corpus.test is None else corpus.test
        if unknown := set(rows["label"]) - set(self.labels):
            raise OffmaskError(f"The model knows the labels {self.labels}, not {sorted(unknown)}.")
        if out is None:
            return self._measure(rows, corpus)[1]
        with in_progress(Path(out).expanduser(), "evaluate", "", overwrite) as work:
            scored, metrics = self._measure(rows, corpus)
            write_results(work / "results", rows, scored, metrics)
        return metrics

    @cached_property
    def keras_model(self) -> "tf_keras.Model":
        """The float32 Keras model, from the `preprocessor`'s inputs to probabilities."""
        from keras_offmask.export import restore_keras_model

        return restore_keras_model(self.folder, self.meta, self.preprocessor)

    def save(self, path: str | Path) -> None:
        with staged(_new_folder(path)) as draft:
            shutil.copytree(self.folder, draft)

    def export(self, path: str | Path) -> None:
        """Write a SavedModel, and beside it all that `Preprocessor.load` needs."""
        with staged(_new_folder(path)) as draft:
            from keras_offmask.export import write_saved_model

            write_saved_model(self.keras_model, self.meta, draft)
            self.preprocessor.save(draft)
            outputs = {"labels": self.labels, "offensive_labels": self.offensive_labels}
            about = {"cutoff": self.decision.cutoff, "notices": self.meta.notices}
            write_json(outputs | about, draft / "outputs.json")

    def _measure(self, rows: pd.DataFrame, corpus: Corpus) -> tuple[Scored, dict[str, Any]]:
        probabilities = self.decision.probabilities(self.logits(rows["text"]))
        scored = Scored(self.labels, probabilities, self.decision.classes(probabilities))
        return scored, scored.metrics(rows["label"]) | {
            "corpus": corpus.name,
            "scored_on": "labelled rows" if corpus.test is None else "test rows",
            "trained_on": self.meta.corpus,
            "encoder": self.meta.encoder,
            "offensive_labels": list(self.offensive_labels),
            "cutoff": self.decision.cutoff,
            "runtime": self.engine.name,
            "processor": PROCESSOR,
            "left_out": dict(corpus.left_out),
            "notices": self.meta.notices,
        }


def _new_folder(path: str | Path) -> Path:
    folder = Path(path).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise OffmaskError(f"{path} exists already. Name a new or an empty folder.")
    return folder
