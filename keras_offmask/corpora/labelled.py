"""A user's own labelled texts, from a file or from Python."""

from collections.abc import Iterable, Mapping, Sequence, Set
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.corpora.corpus import Corpus, complete_rows, numbered
from keras_offmask.corpora.labels import (
    Known,
    commonest_spellings,
    offensive_among,
    onto_model,
    spelling,
)
from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table
from keras_offmask.tables.cells import as_text
from keras_offmask.tables.columns import listed

MOST_LABELS = 20


def read_labelled(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | None = None,
    *,
    offensive: Sequence[str] = (),
    known: Known | None = None,
) -> Corpus:
    """Read a file as `labelled_corpus` reads lists. Ids are the data rows' numbers, from 1."""
    table = open_table(path, text_column, label_column, labelled=True)
    rows = pd.concat(chunk[[table.text_column, table.label_column]] for chunk in table.chunks())
    texts, labels = rows[table.text_column], rows[table.label_column]
    return labelled_corpus(texts, labels, name=file_name(path), offensive=offensive, known=known)


def file_name(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else Path(path).name


def labelled_corpus(
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    name: str = "data",
    offensive: Sequence[str] = (),
    known: Known | None = None,
) -> Corpus:
    """Pair texts with labels by position, leaving out the rows that lack either.

    Args:
        texts: A list or a pandas column.
        labels: As many names or numbers.
        name: What to call the corpus in results.
        offensive: The labels that mean offensive. Needed unless their names make it obvious.
        known: A trained model's labels and offensive labels, to map these labels on to.
    """
    column = as_text(getattr(labels, "name", None))
    named = [offensive] if isinstance(offensive, str | int) else list(offensive)
    rows, left_out = complete_rows(paired(texts, labels))
    rows["label"] = rows["label"].map(commonest_spellings(rows["label"]))
    found = sorted(set(rows["label"]))
    _check_count(found, name, needs_two=known is None)
    if known:
        rows["label"] = rows["label"].map(onto_model(found, named, column, known))
        return Corpus(name, tuple(known[0]), tuple(known[1]), rows, left_out=left_out)
    offensive = offensive_among(found, named, column)
    harmless = [label for label in found if label not in offensive]
    return Corpus(name, (*harmless, *offensive), tuple(offensive), rows, left_out=left_out)


def paired(texts: Iterable[Any], labels: Iterable[Any]) -> pd.DataFrame:
    for role, values in ("texts", texts), ("labels", labels):
        is_flat = isinstance(values, Iterable) and getattr(values, "ndim", 1) == 1
        if not is_flat or isinstance(values, str | bytes | Mapping | Set):
            raise OffmaskError(
                f"The {role} must be a list or one pandas column, not a {type(values).__name__}."
            )
    texts, labels = list(map(as_text, texts)), list(map(spelling, labels))
    if len(texts) != len(labels):
        raise OffmaskError(
            f"There are {len(texts):,} texts but {len(labels):,} labels. Each text needs one."
        )
    return numbered(pd.DataFrame({"text": texts, "label": labels}, dtype=object))


def _check_count(labels: list[str], name: str, needs_two: bool) -> None:
    if not labels:
        raise OffmaskError(f"No row of {name} has both a text and a label.")
    if len(labels) == 1 and needs_two:
        raise OffmaskError(
            f"Every row of {name} has the label {listed(labels)}. "
            "Training needs both offensive and harmless examples."
        )
    if len(labels) > MOST_LABELS:
        raise OffmaskError(
            f"{name} has {len(labels):,} different labels, and the limit is {MOST_LABELS}. "
            "Name another column with --label_column, or turn scores into classes first."
        )
