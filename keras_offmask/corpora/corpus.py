"""Labelled texts, in the one shape that training and evaluation take."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pandas as pd


@dataclass(frozen=True)
class Corpus:
    """Raw texts with one label each. Duplicates are kept, as only cleaning reveals them all.

    Attributes:
        name: A public corpus's name, "sample", or a file's name without its folders.
        labels: The class names, harmless ones first.
        offensive: The labels that mean offensive.
        train: Strings in the columns `id` (unique), `text` and `label`.
        test: The same columns, or None where there is no test split.
        left_out: The number of rows that were dropped, by reason.
        stand_in: When this replaces a default corpus: which one, and how to get it.
    """

    name: str
    labels: tuple[str, ...]
    offensive: tuple[str, ...]
    train: pd.DataFrame = field(repr=False)
    test: pd.DataFrame | None = field(default=None, repr=False)
    left_out: Mapping[str, int] = field(default_factory=dict)
    stand_in: str | None = None


def numbered(rows: pd.DataFrame, prefix: str = "") -> pd.DataFrame:
    """Give rows their 1-based numbers as ids."""
    return rows.assign(id=[f"{prefix}{number}" for number in range(1, len(rows) + 1)])


def complete_rows(rows: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, int]]:
    """Return the rows that have a text and a label, and a count of the others by reason."""
    no_text = rows["text"].str.strip() == ""
    no_label = ~no_text & (rows["label"].str.strip() == "")
    counts = {"no text": int(no_text.sum()), "no label": int(no_label.sum())}
    kept = rows.loc[~no_text & ~no_label, ["id", "text", "label"]].reset_index(drop=True)
    return kept, {reason: count for reason, count in counts.items() if count}
