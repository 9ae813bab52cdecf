"""A user's own texts, labelled at OLID's finer levels.

A label says which level it belongs to and implies those above it: IND means OFF and TIN too. So
one column of finest labels will do, and so will a column for each level.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.hierarchy import corpus_for
from keras_offmask.corpora.labelled import file_name, paired
from keras_offmask.corpora.labels import onto_model
from keras_offmask.errors import OffmaskError
from keras_offmask.levels import APPLIES_TO, CLASSES, JOINT
from keras_offmask.tables import open_table
from keras_offmask.tables.cells import as_text
from keras_offmask.tables.columns import choose_column, folded, listed, matches

FINER_LABELS = {
    name: path
    for names, path in {
        ("tin", "targeted", "targeted insult"): ("OFF", "TIN", ""),
        ("unt", "untargeted"): ("OFF", "UNT", ""),
        ("ind", "individual"): ("OFF", "TIN", "IND"),
        ("grp", "group"): ("OFF", "TIN", "GRP"),
        ("oth", "other"): ("OFF", "TIN", "OTH"),
    }.items()
    for name in names
}
# What people write in a finer level's column where it does not apply.
NO_LABEL = {"", "none", "na"}
COLUMN_NAMES = ["{}", "subtask {}", "task {}", "level {}", "label {}"]


def read_levelled(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | None = None,
    *,
    subtask: str,
    offensive: Sequence[str] = (),
) -> Corpus:
    table = open_table(path, text_column, label_column)
    found: dict[str, str] = {}
    for level in CLASSES:
        names = [name.format(level) for name in COLUMN_NAMES]
        if columns := [column for column in table.columns if folded(column) in names]:
            found[level] = columns[0]
    if table.label_column:
        found["a" if subtask == JOINT else subtask] = table.label_column
    if "a" not in found and (not found or matches(table.columns, "label", None)):
        found["a"] = choose_column(table.columns, "label", None, file_name(path))
    rows = pd.concat(table.chunks())
    labels = pd.DataFrame({"a": ""} | {level: rows[found[level]] for level in sorted(found)})
    labels = labels.rename(columns={"a": found.get("a", "")})
    return levelled_corpus(
        rows[table.text_column], labels, subtask=subtask, name=file_name(path), offensive=offensive
    )


def levelled_corpus(
    texts: Iterable[Any],
    labels: Iterable[Any] | pd.DataFrame,
    *,
    subtask: str,
    name: str = "data",
    offensive: Sequence[str] = (),
) -> Corpus:
    """`labels` is one label a text, or a frame whose columns run from the coarsest level down."""
    columns = (
        [labels[column] for column in labels] if isinstance(labels, pd.DataFrame) else [labels]
    )
    rows = paired(texts, columns[0])
    known = _paths(rows["label"], as_text(getattr(columns[0], "name", None)), offensive)
    for column in columns[1:]:
        known = _merged(known, _finer_paths(paired(rows["text"], column)["label"], name), name)

    def read(level: str) -> tuple[pd.DataFrame, None]:
        # Level A keeps its unlabelled rows, to count them. Below it, most rows have no label.
        return rows.assign(label=known[level])[(known[level] != "") | (level == "a")], None

    corpus = corpus_for(subtask, name, read)
    if corpus.train.empty:
        raise OffmaskError(f"No row of {name} has a text and one of {listed(corpus.labels)}.")
    return replace(corpus, level_a=corpus_for("a", name, read)) if subtask in APPLIES_TO else corpus


def _paths(labels: pd.Series, column: str, offensive: Sequence[str]) -> pd.DataFrame:
    """Return each row's label at the three levels, from a column that may hold any level's."""
    paths = {label: FINER_LABELS.get(folded(label), ("", "", "")) for label in set(labels)}
    coarse = sorted(label for label, path in paths.items() if label and not any(path))
    named = [offensive] if isinstance(offensive, str | int) else list(offensive)
    for label, ours in onto_model(coarse, named, column, (CLASSES["a"], ["OFF"])).items():
        paths[label] = ours, "", ""
    return _frame(labels, paths)


def _finer_paths(labels: pd.Series, name: str) -> pd.DataFrame:
    if unknown := sorted(x for x in set(labels) if folded(x) not in {*FINER_LABELS, *NO_LABEL}):
        raise OffmaskError(
            f"{name} has the labels {listed(unknown[:10])} below level A. "
            f"Use {listed(CLASSES['b'])} at level B, and {listed(CLASSES['c'])} at level C."
        )
    return _frame(labels, {x: FINER_LABELS.get(folded(x), ("", "", "")) for x in set(labels)})


def _frame(labels: pd.Series, paths: dict[str, tuple[str, str, str]]) -> pd.DataFrame:
    return pd.DataFrame([paths[label] for label in labels], columns=list(CLASSES), dtype=object)


def _merged(known: pd.DataFrame, further: pd.DataFrame, name: str) -> pd.DataFrame:
    clashes = ((known != further) & (known != "") & (further != "")).any(axis=1)
    if clashes.any():
        row = clashes.idxmax()
        first, second = (
            [label for label in side.loc[row] if label][-1] for side in (known, further)
        )
        raise OffmaskError(
            f"Row {row + 1:,} of {name} is labelled both {first} and {second}, which cannot both "
            f"hold. Rows with such a clash: {clashes.sum():,}."
        )
    return known.where(known != "", further)
