"""Labelled texts, in the one shape that training and evaluation take."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from keras_offmask.corpora.levels import outputs_for
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.support.progress import Notice
from keras_offmask.support.sampling import where

# Texts end to end in one buffer. As Python objects, nine million would take three times the memory.
COMPACT_TEXT = "string[pyarrow]"
# In a sheet from `pick`, this column marks the rows that were drawn at random.
PICKED, AT_RANDOM = "picked_as", "random"
FURTHER_COLUMN = re.compile(f"share(_.*)?|{PICKED}", re.DOTALL)
FEWEST_ROWS_A_CLASS = 10  # To learn a class from, or to choose a cut-off on.


def is_pick_sheet(rows: pd.DataFrame) -> bool:
    return PICKED in rows and rows[PICKED].nunique() > 1


@dataclass(frozen=True)
class Corpus:
    """Raw texts with one label each. Duplicates are kept, as only cleaning reveals them all.

    Attributes:
        name: A public corpus's name, "sample", or a file's name without its folders.
        labels: The class names, harmless ones first.
        offensive: The labels that mean offensive. At levels B and C, all do.
        train: Strings in the columns `id` (unique), `text` and `label`.
        test: The same columns, or None where there is no test split.
        left_out: The number of rows that were dropped, by reason.
        stand_in: When this replaces a default corpus: which one, and how to get it.
        subtask: The level of `label`, or "all". Then `label` is level A, there are the further
            columns `label_b` and `label_c`, and a row has "" where it has no label.
        level_a: At levels B and C, the rows that token scores learn offence from.
        trained_on: The corpus that `train` comes from, if it is another.
        test_name: What to call the rows of `test`.
        attributes: Yes/no outputs beside the label. Each has the column `share_<name>`, from 0 to
            1 or NaN. Where labels were shares of raters, the column `share` keeps those.
        sources: For a mix of corpora, the terms of each.
    """

    name: str
    labels: tuple[str, ...]
    offensive: tuple[str, ...]
    train: pd.DataFrame = field(repr=False)
    test: pd.DataFrame | None = field(default=None, repr=False)
    left_out: Mapping[str, int] = field(default_factory=dict)
    stand_in: Notice | None = None
    subtask: str = "a"
    level_a: Corpus | None = field(default=None, repr=False)
    trained_on: str | None = None
    test_name: str = "test rows"
    attributes: tuple[str, ...] = ()
    sources: Mapping[str, str] = field(default_factory=dict)

    @property
    def outputs(self) -> Outputs:
        """What a model of this corpus answers, before its rules are fitted."""
        outputs = outputs_for(self.labels, self.offensive, self.subtask)
        return Outputs(outputs, Attributes(self.attributes))

    @property
    def rows(self) -> pd.DataFrame:
        """The training rows and then the test rows, indexed by their position."""
        return pd.concat([self.train, self.test], ignore_index=True)

    @property
    def scored(self) -> pd.DataFrame:
        """The rows to measure a model on: the test rows, if there are any."""
        return self.train if self.test is None else self.test

    def rows_at(self, positions: pd.Index) -> pd.DataFrame:
        """Return the rows at those positions, in the corpus's order."""
        rows = self.rows
        return where(rows, rows.index.isin(positions))

    def with_shuffled_labels(self, seed: int) -> Corpus:
        """The same texts and counts of labels, with nothing left to learn."""
        rng = np.random.default_rng(seed)

        def shuffled(rows: pd.DataFrame) -> pd.DataFrame:
            labels = rows.filter(regex="^(label|share)").sample(frac=1, random_state=rng)
            return rows.assign(**labels.set_axis(rows.index))

        train = shuffled(self.train)
        return replace(self, train=train, test=None if self.test is None else shuffled(self.test))


def numbered(rows: pd.DataFrame, prefix: str = "") -> pd.DataFrame:
    """Give rows their 1-based numbers as ids."""
    return rows.assign(id=[f"{prefix}{number}" for number in range(1, len(rows) + 1)])


def complete_rows(rows: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, int]]:
    """Return the rows that have a text and a label, and a count of the others by reason."""
    no_text = _is_blank(rows["text"])
    no_label = ~no_text & _is_blank(rows["label"])
    counts = {"no text": int(no_text.sum()), "no label": int(no_label.sum())}
    kept = rows[["id", "text", "label", *filter(FURTHER_COLUMN.fullmatch, rows.columns)]]
    if any(counts.values()):
        kept = where(kept, (~no_text & ~no_label).to_numpy(bool))
    return kept.reset_index(drop=True), {reason: count for reason, count in counts.items() if count}


def _is_blank(column: pd.Series) -> pd.Series:
    return (column == "") | column.str.isspace()
