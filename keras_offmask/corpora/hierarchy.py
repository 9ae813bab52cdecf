"""One corpus for a subtask, from the rows of each level that it needs."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import pandas as pd

from keras_offmask.corpora.corpus import Corpus, complete_rows
from keras_offmask.corpora.levels import APPLIES_TO, CLASSES, JOINT
from keras_offmask.corpora.readers import Splits


def corpus_for(subtask: str, name: str, read: Callable[[str], Splits]) -> Corpus:
    """`read` gives the rows of one level."""
    if subtask != JOINT:
        return _one_level(subtask, name, *read(subtask))
    top, *finer = (corpus_for(level, name, read) for level in CLASSES)
    train, test, above = top.train, top.test, "label"
    for level in finer:
        column = f"label_{level.subtask}"
        labels = _labels_of(train, level.train)
        train = train.assign(
            **{column: labels.where(train[above] == APPLIES_TO[level.subtask], "")}
        )
        if test is not None and level.test is not None:
            test = _with_test_set(test, level.test.rename(columns={"label": column}))
        above = column
    return replace(top, train=train, test=test, subtask=JOINT)


def _one_level(level: str, name: str, train: pd.DataFrame, test: pd.DataFrame | None) -> Corpus:
    train, left_out = complete_rows(train)
    if test is not None:
        test, left_out_of_test = complete_rows(test)
        left_out = dict(Counter(left_out) + Counter(left_out_of_test))
    offensive = ("OFF",) if level == "a" else CLASSES[level]
    return Corpus(name, CLASSES[level], offensive, train, test, left_out, subtask=level)


def _labels_of(rows: pd.DataFrame, level: pd.DataFrame) -> pd.Series:
    """By id where a corpus's levels share their ids, and otherwise by text."""
    key = "id" if level["id"].isin(rows["id"]).any() else "text"
    labels = level.drop_duplicates(key).set_index(key)["label"]
    return labels.reindex(rows[key], fill_value="").set_axis(rows.index)


def _with_test_set(test: pd.DataFrame, level: pd.DataFrame) -> pd.DataFrame:
    """A row has labels only at the levels whose published test set it is in."""
    merged = pd.concat([test, level]).groupby("id", sort=False, as_index=False).first()
    return merged.fillna("")
