"""A trained model: predict, explain, evaluate, save and export."""

import shutil
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from keras_offmask.corpora import CORPORA, Corpus, own_texts
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.results import measure, with_labels, write_results
from keras_offmask.explanation import Explanation, explain
from keras_offmask.hardware import CORE, PROCESSOR, RUNNABLE_PRECISIONS
from keras_offmask.outputs import Outputs
from keras_offmask.preprocessor import Preprocessor, as_texts
from keras_offmask.progress import log
from keras_offmask.run_folder import in_progress
from keras_offmask.runtime.engine import Engine, padding_step
from keras_offmask.scoring import text_logits
from keras_offmask.staging import staged
from keras_offmask.storage import Meta, graph_file, open_model

if TYPE_CHECKING:
    import tf_keras

SEEN = "The model or its token scores learned from these rows, so the figures are too high."


def load(path: str | Path, *, full_precision: bool = False) -> "Classifier":
    """Open a model's folder, or the folder of the run that made it. Needs no network."""
    classifier = Classifier(*open_model(path), full_precision)
    for notice in classifier.meta.notices:
        log.warning(notice)
    return classifier


class Classifier:
    """Get one from `load` or `train`. Its methods may be called from several threads."""

    def __init__(
        self, folder: Path, meta: Meta, full_precision: bool = False, cores: int = 0
    ) -> None:
        self.folder, self.meta = folder, meta
        self.labels = tuple(meta.labels)
        self.outputs = Outputs.of_model(meta)
        is_reduced = meta.precision in RUNNABLE_PRECISIONS and not full_precision
        precision = meta.precision if is_reduced else "float32"
        try:
            self.preprocessor = Preprocessor.load(folder)
            graph = CORE.read_model(folder / graph_file(precision))
        except Exception as error:  # Each library reports a damaged file in its own way.
            raise OffmaskError(f"The model at {folder} is damaged: {error}") from error
        self.config, self.scores = self.preprocessor.config, self.preprocessor.scores
        pad_id, step = self.preprocessor.tokenizer.pad_id, padding_step(meta.architecture)
        self.engine = Engine(graph, precision, pad_id, step, cores)

    @property
    def offensive_labels(self) -> tuple[str, ...]:
        return self.outputs.offensive_labels

    def predict(self, texts: Iterable[str]) -> pd.DataFrame:
        """Return a row a text: `prediction`, and `p_<LABEL>` for each class.

        A joint model adds `prediction_b` and `prediction_c` with their classes' probabilities,
        which are missing where the level above rules them out. A pandas column's index is kept,
        so that the result can be joined to its frame.
        """
        index = texts.index if isinstance(texts, pd.Series) else None
        return self.outputs.consistent_table(self.logits(texts), index)

    def logits(self, texts: Iterable[str]) -> np.ndarray:
        """Return the uncalibrated logits, [texts, classes]."""
        return text_logits(as_texts(texts), self.preprocessor, self.engine, self.outputs)

    def warm_up(self) -> None:
        """Load and compile now what the first texts would otherwise wait seconds for."""
        self.predict(["#warmup 🙂 ۀ ێ"])
        self.predict(["a", "a a"])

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
        corpus = own_texts(texts, labels, self.meta.subtask, offensive_labels, known)
        rows = corpus.train if corpus.test is None else corpus.test
        if unknown := set(rows["label"]) - {*self.labels, ""}:
            raise OffmaskError(f"The model knows the labels {self.labels}, not {sorted(unknown)}.")
        if out is None:
            return self._measure(rows, corpus)[1]
        with in_progress(Path(out).expanduser(), "evaluate", "", overwrite) as work:
            table, metrics = self._measure(rows, corpus)
            write_results(work / "results", table, self.outputs.levels, metrics)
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

    def _measure(self, rows: pd.DataFrame, corpus: Corpus) -> tuple[pd.DataFrame, dict[str, Any]]:
        levels, seen = self.outputs.levels, {self.meta.corpus} & set(CORPORA)
        if self.config.mask != "plain":
            seen.update(self.config.score_corpora or ())
        rows = rows.reindex(
            columns=["id", "text", *(x.label_column for x in levels)], fill_value=""
        )
        table = with_labels(rows, self.outputs.table(self.logits(rows["text"])))
        return table, measure(table, levels) | {
            "corpus": corpus.name,
            "scored_on": "labelled rows" if corpus.test is None else corpus.test_name,
            "trained_on": self.meta.corpus,
            "encoder": self.meta.encoder,
            "language": self.config.language,
            "subtask": self.meta.subtask,
            "offensive_labels": list(self.offensive_labels),
            "cutoff": self.outputs.cutoff,
            "runtime": self.engine.name,
            "processor": PROCESSOR,
            "left_out": dict(corpus.left_out),
            "notices": self.meta.notices + [SEEN] * (corpus.test is None and corpus.name in seen),
        }


def _new_folder(path: str | Path) -> Path:
    folder = Path(path).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise OffmaskError(f"{path} exists already. Name a new or an empty folder.")
    return folder
