"""Both papers' error analyses. No corpus text is shown unless `show_texts` asks for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from keras_offmask.corpora.public import configured_corpus
from keras_offmask.errors import Unavailable
from keras_offmask.evaluation.word_errors import ErrorAnalysis
from keras_offmask.papers.display import Table
from keras_offmask.papers.recipes import Recipe
from keras_offmask.papers.records import recorded, sources

SHOWN_ROWS = 5


@dataclass(frozen=True)
class Mistakes:
    """A recorded run's predictions by id. `rows` has a `text` column if the corpus is here."""

    rows: pd.DataFrame
    language: str
    notes: list[str]
    show_texts: bool

    @classmethod
    def of(
        cls,
        recipe: Recipe,
        part: str = "predictions",
        notes: Sequence[str] = (),
        show_texts: bool = False,
    ) -> "Mistakes":
        notes = list(notes) or sources([recipe])
        if not (record := recorded(recipe)):
            return cls(pd.DataFrame(columns=["label", "prediction", "p_OFF"]), "", notes, False)
        rows = record.predictions(part)[["label", "prediction", "p_OFF"]]
        name = record.metrics["corpus"]
        try:
            texts = configured_corpus(name, record.config).rows.drop_duplicates("id", keep="last")
            rows = rows.join(texts.set_index("id")["text"])
        except Unavailable:
            notes.append(f"{name} could not be downloaded, so its words are not counted.")
        return cls(rows, record.config.language, notes, show_texts)

    def by_word(self, groups: Mapping[str, Sequence[str]] | None = None, top: int = 8) -> Table:
        """Errors among the texts with each group's words, or with the most troublesome words."""
        if "text" not in self.rows:
            return Table(pd.DataFrame(), self.notes)
        analysis = ErrorAnalysis(self.rows, self.language)
        counts = analysis.by_word(groups or analysis.troublesome_words(top))
        return Table(counts.set_index("words").astype(object), self.notes)

    def examples(self, label: str, prediction: str, words: Sequence[str] = ()) -> Table:
        """The rows of one kind that the model was surest of, optionally those with given words."""
        rows = self.rows
        if words:
            rows = ErrorAnalysis(rows, self.language).holding(words) if "text" in rows else rows[:0]
        rows = rows[(rows["label"] == label) & (rows["prediction"] == prediction)]
        surest = rows.sort_values("p_OFF", ascending=prediction == "NOT", kind="stable")
        return self._shown(surest, self.notes)

    def against(self, plain: "Mistakes") -> Table:
        """How many texts of each label this model and the plain one get right."""
        if self.rows.empty or plain.rows.empty:
            return Table(pd.DataFrame(), self._notes_with(plain))
        kinds = np.array(["Both wrong", "Only masked right", "Only plain right", "Both right"])
        kind = kinds[2 * plain._is_right[self.rows.index] + self._is_right]
        counts = pd.crosstab(self.rows["label"].to_numpy(), kind)
        counts = counts.reindex(columns=kinds, fill_value=0)
        return Table(counts.rename_axis(index="Label", columns=None), self._notes_with(plain))

    def changed_from(self, plain: "Mistakes", mended: bool) -> Table:
        """The texts that the mask mended, or else broke, with the largest change first."""
        rows = self.rows.join(plain.rows["p_OFF"].rename("plain p_OFF"), how="inner")
        is_changed = rows["prediction"] != plain.rows["prediction"][rows.index]
        rows = rows[is_changed & (self._is_right[rows.index] == mended)]
        order = np.argsort(-abs(rows["p_OFF"] - rows["plain p_OFF"]).to_numpy(), kind="stable")
        return self._shown(rows.iloc[order], self._notes_with(plain))

    @property
    def _is_right(self) -> pd.Series:
        return self.rows["label"] == self.rows["prediction"]

    def _notes_with(self, other: "Mistakes") -> list[str]:
        return list(dict.fromkeys([*other.notes, *self.notes]))

    def _shown(self, rows: pd.DataFrame, notes: Sequence[str]) -> Table:
        shown = rows[:SHOWN_ROWS].drop(columns=[] if self.show_texts else "text", errors="ignore")
        count = [f"{len(shown)} of {len(rows):,} such rows."] if len(rows) else []
        return Table(shown, [*count, *notes])
