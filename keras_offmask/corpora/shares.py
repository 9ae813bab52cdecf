"""Reads an attribute's column: yes or no, a share of raters, or a blank for unknown."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.label_names import ANSWERS, NUMBER_SIGNS, identity, spelling
from keras_offmask.errors import OffmaskError
from keras_offmask.tables.columns import folded, listed, matches

MOST_ATTRIBUTES = 50

# Each attribute's name, with one value for each text.
type AttributeColumns = Mapping[str, Iterable[Any]] | pd.DataFrame


def share_of(spelled: str) -> float | None:
    """Return a number from 0 to 1, NaN for a blank or -1, and None for anything else."""
    if not spelled or identity(spelled) in ANSWERS:
        return float(ANSWERS.get(identity(spelled), np.nan))
    number = spelled.translate(NUMBER_SIGNS).removesuffix("%")
    try:
        share = float(number) / (100 if spelled.endswith("%") else 1)
    except ValueError:
        return None
    return np.nan if share == -1 else share if 0 <= share <= 1 else None


def attribute_shares(columns: AttributeColumns, rows: int) -> dict[str, np.ndarray]:
    if not isinstance(columns, Mapping | pd.DataFrame):
        raise OffmaskError(
            "attributes must map each name to a column, as in rows[['insult', 'threat']]."
        )
    if len(columns.keys()) > MOST_ATTRIBUTES:
        raise OffmaskError(f"A model can have {MOST_ATTRIBUTES} attributes at most.")
    found = {}
    for name, column in columns.items():
        cells = list(map(spelling, column))
        if len(cells) != rows:
            raise OffmaskError(f"There are {rows:,} texts but {len(cells):,} values of {name}.")
        shares = {cell: share_of(cell) for cell in dict.fromkeys(cells)}
        for cell in (cell for cell, share in shares.items() if share is None):
            raise OffmaskError(
                f"Row {cells.index(cell) + 1:,} has {listed([cell])} for the attribute {name}. "
                "Use yes or no, a share from 0 to 1, or a blank where it is unknown."
            )
        found[str(name)] = np.array([shares[cell] for cell in cells], np.float32)
    return found


def attribute_columns(
    columns: Sequence[str], names: Sequence[str], source: str, must_exist: bool
) -> dict[str, str]:
    """Return the file's column for each attribute, however it is capitalised or spaced."""
    found = {}
    for name in map(str.strip, names):
        if places := matches(columns, "label", name):
            found[name] = columns[places[0]]
        elif must_exist:
            raise OffmaskError(
                f"{source} has no column {name!r} for --attributes. Its columns are: "
                f"{listed(columns, most_words=2)}."
            )
    return found


def check_names(attributes: Iterable[str], labels: Iterable[str]) -> None:
    """Each label and each attribute gets a column `p_<name>`, so no two may be alike."""
    taken = set(map(folded, labels))
    for name in attributes:
        if not folded(name) or folded(name) in {*taken, "offensive"}:
            raise OffmaskError(
                f"The attribute {name!r} needs a name of its own. Rename its column."
            )
        taken.add(folded(name))
