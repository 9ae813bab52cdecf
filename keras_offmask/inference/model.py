"""What one classifier and a group of them have in common: `predict` and `evaluate`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import own_texts
from keras_offmask.corpora.shares import AttributeColumns
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.results import measure, with_labels, write_results
from keras_offmask.inference.explanation import Explanation
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.storage.run_folder import in_progress
from keras_offmask.support.hardware import PROCESSOR
from keras_offmask.support.progress import log
from keras_offmask.tables.cells import is_missing

Answers = dict[str, np.ndarray]  # The columns of `predict`.


class Model(ABC):
    name: str  # As a command would take it.
    outputs: Outputs
    subtask: str
    scratch: TemporaryDirectory | None = None  # Holds the folder of a model that was not saved.

    @property
    def labels(self) -> tuple[str, ...]:
        return self.outputs[0].labels

    @property
    def offensive_labels(self) -> tuple[str, ...]:
        return self.outputs[0].offensive_labels

    @property
    def attributes(self) -> tuple[str, ...]:
        return tuple(self.outputs.attributes.names)

    def predict(self, texts: Iterable[str], cutoff: float | None = None) -> pd.DataFrame:
        """Return a row a text: `prediction`, and `p_<name>` for each label and each attribute.

        A joint model adds `prediction_b` and `prediction_c` with their classes' probabilities,
        which are missing where the level above rules them out. A pandas column's index is kept,
        so that the result can be joined to its frame. A `cutoff` holds for this call alone.
        """
        index = texts.index if isinstance(texts, pd.Series) else None
        values = list(texts) if isinstance(texts, Iterator) else texts
        answers = self.answers(strings := as_texts(values), cutoff)
        if missing := sum(not isinstance(x, str) and is_missing(x) for x in values):
            log.warning(f"Texts that are missing, and so pass as harmless: {missing:,}.")
        if foreign := self.count_foreign(strings, answers):
            log.warning(self.foreign_notice(foreign, len(strings)))
        return pd.DataFrame(answers, index, copy=False)

    def evaluate(
        self,
        texts: Iterable[str] | Corpus,
        labels: Iterable[Any] = (),
        *,
        offensive_labels: Sequence[str] = (),
        attributes: AttributeColumns | None = None,
        out: str | Path | None = None,
        overwrite: bool = False,
    ) -> dict[str, Any]:
        """Return metrics on labelled texts. With `out`, write the full report there too."""
        corpus = self.labelled(texts, labels, offensive_labels, attributes)
        if out is None:
            return self._measure(corpus)[1]
        with in_progress(Path(out).expanduser(), "evaluate", "", overwrite) as work:
            table, metrics = self._measure(corpus)
            write_results(work / "results", table, self.outputs, metrics, self.name)
        return metrics

    @abstractmethod
    def answers(self, texts: Iterable[str], cutoff: float | None = None) -> Answers:
        """Return the columns of `predict` as plain arrays, which is quicker for a few texts."""

    @abstractmethod
    def explain(self, text: str) -> Explanation:
        """Measure how much each word of one text moves the model's verdict."""

    @abstractmethod
    def warm_up(self) -> None:
        """Load and compile now what the first texts would otherwise wait seconds for."""

    @abstractmethod
    def save(self, path: str | Path, *, for_serving: bool = False) -> None:
        """Write the model into a new folder. A copy `for_serving` holds each weight only once."""

    @abstractmethod
    def export(self, path: str | Path, texts: Iterable[str] = ()) -> dict[str, Any]:
        """Write a SavedModel, and beside it all that `Preprocessor.load` needs.

        Return how well its signature `text` agrees with `predict` on `texts`, or on bundled ones.
        """

    @abstractmethod
    def count_foreign(self, texts: Sequence[str], answers: Answers) -> int:
        """Count the texts that are in a language which the model does not know."""

    @abstractmethod
    def foreign_notice(self, count: int, texts: int) -> str: ...

    @abstractmethod
    def describe(self, rows: pd.DataFrame, corpus: Corpus, answers: Answers) -> dict[str, Any]:
        """Return what metrics.json says about the model that gave `answers` for `rows`."""

    def labelled(
        self,
        texts: Iterable[str] | Corpus,
        labels: Iterable[Any],
        offensive_labels: Sequence[str],
        attributes: AttributeColumns | None = None,
    ) -> Corpus:
        """Return labelled texts as a corpus that has this model's names for the labels."""
        known = self.labels, self.offensive_labels
        corpus = own_texts(texts, labels, self.subtask, offensive_labels, known, attributes)
        if unknown := set(corpus.scored["label"]) - {*self.labels, ""}:
            raise OffmaskError(f"The model knows the labels {self.labels}, not {sorted(unknown)}.")
        return corpus

    def _measure(self, corpus: Corpus) -> tuple[pd.DataFrame, dict[str, Any]]:
        columns = ["id", "text", *(output.column("label") for output in self.outputs)]
        shares = corpus.scored.filter(self.outputs.attributes.share_columns)
        rows = corpus.scored.reindex(columns=columns, fill_value="").join(shares)
        answers = self._answers_to_measure(texts := as_texts(rows["text"]))
        table, about = (
            with_labels(rows, pd.DataFrame(answers)),
            self.describe(rows, corpus, answers),
        )
        if foreign := self.count_foreign(texts, answers):
            about["notices"] = [self.foreign_notice(foreign, len(texts)), *about["notices"]]
        return table, measure(table, self.outputs) | about | {
            "corpus": corpus.name,
            "scored_on": "labelled rows" if corpus.test is None else corpus.test_name,
            "subtask": self.subtask,
            "offensive_labels": list(self.offensive_labels),
            "processor": PROCESSOR,
            "left_out": dict(corpus.left_out),
        }

    @abstractmethod
    def _answers_to_measure(self, texts: Sequence[str]) -> Answers:
        """As `answers`, but with no prediction left blank."""
