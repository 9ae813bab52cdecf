"""A user's own labelled texts, from a file or from Python.

At OLID's finer levels, a label says which level it belongs to and implies those above it: IND means
OFF and TIN too. So one column of finest labels will do, and so will a column for each level.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.corpora.corpus import PICKED, Corpus, complete_rows, numbered
from keras_offmask.corpora.hierarchy import corpus_for
from keras_offmask.corpora.label_names import (
    ModelLabels,
    commonest_spellings,
    match_to_model,
    numbers_as_classes,
    offensive_among,
    spelling,
)
from keras_offmask.corpora.levels import APPLIES_TO, CLASSES, JOINT
from keras_offmask.corpora.shares import (
    AttributeColumns,
    attribute_columns,
    attribute_shares,
    check_names,
    share_of,
)
from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table
from keras_offmask.tables.cells import as_text, text_of
from keras_offmask.tables.columns import choose_column, folded, listed, matches
from keras_offmask.tables.writing import unmarked

MOST_LABELS = 20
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


def read_labelled(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | None = None,
    *,
    offensive: Sequence[str] = (),
    known: ModelLabels | None = None,
    encoding: str | None = None,
    attributes: Sequence[str] = (),
) -> Corpus:
    """Read a file as `labelled_corpus` reads lists. Ids are the data rows' numbers, from 1.

    To measure a `known` model, the file need not have a column for each of its `attributes`.
    """
    table = open_table(path, text_column, label_column, labelled=True, encoding=encoding)
    further = attribute_columns(table.columns, attributes, file_name(path), must_exist=not known)
    wanted = {table.text_column, table.label_column, PICKED, *further.values()}
    rows = pd.concat(chunk[[x for x in table.columns if x in wanted]] for chunk in table.chunks())
    return labelled_corpus(
        unmarked(rows[table.text_column]) if PICKED in rows else rows[table.text_column],
        rows[table.label_column],
        name=file_name(path),
        offensive=offensive,
        known=known,
        attributes={name: rows[column] for name, column in further.items()},
        picked_as=rows.get(PICKED),
    )


def file_name(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else Path(path).name


def labelled_corpus(
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    name: str = "data",
    offensive: Sequence[str] = (),
    known: ModelLabels | None = None,
    attributes: AttributeColumns | None = None,
    picked_as: Iterable[Any] | None = None,
) -> Corpus:
    """Pair texts with labels by position, leaving out the rows that lack either.

    Args:
        texts: A list or a pandas column.
        labels: As many names or numbers.
        name: What to call the corpus in results.
        offensive: The labels that mean offensive. Needed unless their names make it obvious.
        known: A trained model's labels and offensive labels, to map these labels on to.
        attributes: A column for each attribute.
        picked_as: That column of a sheet from `pick`.
    """
    column = as_text(getattr(labels, "name", None))
    named = [offensive] if isinstance(offensive, str | int) else list(offensive)
    rows, names = _with_attributes(paired(texts, labels), attributes)
    if picked_as is not None:
        rows[PICKED] = [folded(as_text(cell)) for cell in picked_as]
    rows, left_out = complete_rows(rows)
    classes = numbers_as_classes(rows["label"], [*named, *(known[0] if known else ())])
    if any(label not in ("", spelled) for spelled, label in classes.items()):
        rows["share"] = rows["label"].map({x: share_of(x) for x in classes}).astype("float32")
    rows, unscored = complete_rows(rows.assign(label=rows["label"].map(classes).astype(object)))
    left_out = dict(Counter(left_out) + Counter(unscored))
    rows["label"] = rows["label"].map(commonest_spellings(rows["label"]))
    found = sorted(set(rows["label"]))
    _check_count(found, name, needs_two=known is None)
    if known:
        rows["label"] = rows["label"].map(match_to_model(found, named, column, known))
        order, offensive = known
    else:
        offensive = offensive_among(found, named, column)
        order = [*(label for label in found if label not in offensive), *offensive]
    if "share" in rows and list(offensive) == ["0"]:  # The shares are of raters who approved.
        rows["share"] = 1 - rows["share"]
    check_names(names, order)
    return Corpus(name, tuple(order), tuple(offensive), rows, left_out=left_out, attributes=names)


def _with_attributes(
    rows: pd.DataFrame, attributes: AttributeColumns | None
) -> tuple[pd.DataFrame, tuple[str, ...]]:
    shares = {} if attributes is None else attribute_shares(attributes, len(rows))
    return rows.assign(**{f"share_{name}": shares[name] for name in shares}), tuple(shares)


def paired(texts: Iterable[Any], labels: Iterable[Any]) -> pd.DataFrame:
    for role, values in ("texts", texts), ("labels", labels):
        is_flat = isinstance(values, Iterable) and getattr(values, "ndim", 1) == 1
        if not is_flat or isinstance(values, str | bytes | Mapping | Set):
            raise OffmaskError(
                f"The {role} must be a list or one pandas column, not a {type(values).__name__}."
            )
    texts, labels = list(map(text_of, texts)), list(map(spelling, labels))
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


def own_file(
    path: str | Path, subtask: str, known: ModelLabels | None = None, **columns: Any
) -> Corpus:
    if subtask == "a":
        return read_labelled(path, known=known, **columns)
    return read_levelled(path, subtask=subtask, is_to_train=not known, **columns)


def own_texts(
    texts: Iterable[Any] | Corpus,
    labels: Iterable[Any],
    subtask: str,
    offensive: Sequence[str],
    known: ModelLabels | None = None,
    attributes: AttributeColumns | None = None,
    picked_as: Iterable[Any] | None = None,
) -> Corpus:
    if isinstance(texts, Corpus):
        return with_models_labels(texts, known) if known else texts
    if subtask == "a":
        return labelled_corpus(
            texts,
            labels,
            offensive=offensive,
            known=known,
            attributes=attributes,
            picked_as=picked_as,
        )
    return levelled_corpus(
        texts, labels, subtask=subtask, offensive=offensive, attributes=attributes
    )


def with_models_labels(corpus: Corpus, known: ModelLabels) -> Corpus:
    """Rename a corpus's offensive and harmless labels to those of a model of two classes."""
    labels, offensive = map(tuple, known)
    if (
        corpus.subtask != "a"
        or set(corpus.labels) <= set(labels)
        or (len(labels), len(offensive)) != (2, 1)
    ):
        return corpus
    names = {"label": match_to_model(corpus.labels, corpus.offensive, "", known)}
    test = None if corpus.test is None else corpus.test.replace(names)
    return replace(
        corpus, labels=labels, offensive=offensive, train=corpus.train.replace(names), test=test
    )


def read_levelled(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | None = None,
    *,
    subtask: str,
    offensive: Sequence[str] = (),
    encoding: str | None = None,
    attributes: Sequence[str] = (),
    is_to_train: bool = True,
) -> Corpus:
    table = open_table(path, text_column, label_column, encoding=encoding)
    further = attribute_columns(table.columns, attributes, file_name(path), is_to_train)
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
        rows[table.text_column],
        labels,
        subtask=subtask,
        name=file_name(path),
        offensive=offensive,
        attributes={name: rows[column] for name, column in further.items()},
    )


def levelled_corpus(
    texts: Iterable[Any],
    labels: Iterable[Any] | pd.DataFrame,
    *,
    subtask: str,
    name: str = "data",
    offensive: Sequence[str] = (),
    attributes: AttributeColumns | None = None,
) -> Corpus:
    """`labels` is one label a text, or a frame whose columns run from the coarsest level down."""
    columns = (
        [labels[column] for column in labels] if isinstance(labels, pd.DataFrame) else [labels]
    )
    rows, names = _with_attributes(paired(texts, columns[0]), attributes)
    check_names(names, [label for level in CLASSES.values() for label in level])
    known = _paths(rows["label"], as_text(getattr(columns[0], "name", None)), offensive)
    for column in columns[1:]:
        known = _merged(known, _finer_paths(paired(rows["text"], column)["label"], name), name)

    def read(level: str) -> tuple[pd.DataFrame, None]:
        # Level A keeps its unlabelled rows, to count them. Below it, most rows have no label.
        return rows.assign(label=known[level])[(known[level] != "") | (level == "a")], None

    corpus = replace(corpus_for(subtask, name, read), attributes=names)
    if corpus.train.empty:
        raise OffmaskError(f"No row of {name} has a text and one of {listed(corpus.labels)}.")
    return replace(corpus, level_a=corpus_for("a", name, read)) if subtask in APPLIES_TO else corpus


def _paths(labels: pd.Series, column: str, offensive: Sequence[str]) -> pd.DataFrame:
    """Return each row's label at the three levels, from a column that may hold any level's."""
    named = [offensive] if isinstance(offensive, str | int) else list(offensive)
    labels = labels.map(numbers_as_classes(labels, named))
    paths = {label: FINER_LABELS.get(folded(label), ("", "", "")) for label in set(labels)}
    coarse = sorted(label for label, path in paths.items() if label and not any(path))
    for label, ours in match_to_model(coarse, named, column, (CLASSES["a"], ["OFF"])).items():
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
