"""A corpus's rows for training: cleaned, distinct and split, and compact enough for millions.

A frame is indexed by position in `Corpus.rows`, which has the ids and the raw texts. Its columns
are `cleaned`, a hash of that in `key`, `is_offensive`, and a `truth` column for each
output: the index of the row's class, or -1. It also has the corpus's columns of shares.
"""

import warnings
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import (
    AT_RANDOM,
    COMPACT_TEXT,
    FEWEST_ROWS_A_CLASS,
    FURTHER_COLUMN,
    PICKED,
    Corpus,
    is_pick_sheet,
)
from keras_offmask.errors import OffmaskError
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.preprocessing.cleaner import Cleaner
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.storage.seen_texts import keys_of
from keras_offmask.support.progress import progress_bar
from keras_offmask.support.sampling import stratified_share, where

MOST_TRAINING_ROWS = 20_000_000
MOST_VALIDATION_ROWS = 5000
QUICK_ROWS = 600
ROWS_AT_ONCE = 20_000


def prepared(rows: pd.DataFrame, corpus: Corpus, config: Config) -> pd.DataFrame:
    parts = []
    with progress_bar("Cleaning", total=len(rows)) as bar:
        for start in range(0, max(len(rows), 1), ROWS_AT_ONCE):
            parts.append(_prepared(rows.iloc[start : start + ROWS_AT_ONCE], corpus, config))
            bar.update(len(parts[-1]))
    return pd.concat(parts)


def usable_rows(
    corpus: Corpus, config: Config
) -> tuple[pd.DataFrame, pd.DataFrame | None, dict[str, int]]:
    """Return distinct training rows, all test rows, and a count of the rows left out by reason."""
    if len(corpus.train) > MOST_TRAINING_ROWS:
        raise OffmaskError(
            f"{corpus.name} has {len(corpus.train):,} rows, and the limit for training is "
            f"{MOST_TRAINING_ROWS:,}. Train on a sample of them."
        )
    train, test = corpus.rows.iloc[: len(corpus.train)], corpus.rows.iloc[len(corpus.train) :]
    rows = prepared(train, corpus, config)
    test = None if corpus.test is None else prepared(test, corpus, config)

    left_out, is_kept = Counter(corpus.left_out), np.ones(len(rows), bool)

    def leave_out(unwanted: pd.Series, reason: str) -> None:
        places = unwanted.index[unwanted.to_numpy(bool)]
        left_out[reason] += int(is_kept[places].sum())
        is_kept[places] = False

    leave_out(rows["cleaned"] == "", "empty after cleaning")
    if test is not None:
        leave_out(rows["key"].isin(test["key"]), "also in the test set")
    twins = rows[["key", "truth"]][rows["key"].duplicated(keep=False)]
    votes = twins.groupby(["key", "truth"]).transform("size")
    is_outvoted = 2 * votes <= twins.groupby("key").transform("size")
    leave_out(is_outvoted, "same text with another label")
    leave_out(twins["key"][~is_outvoted].duplicated(), "duplicate after cleaning")
    rows = where(rows, is_kept)

    _check_size(rows, corpus)
    if config.quick:
        rows = at_most(rows, QUICK_ROWS, config.seed)
        test = None if test is None else at_most(test, QUICK_ROWS // 2, config.seed)
    return rows, test, dict(+left_out)


def truth_of(rows: pd.DataFrame) -> np.ndarray:
    """Return the true classes, as [rows, outputs]."""
    return rows.filter(regex="^truth").to_numpy()


def shares_of(rows: pd.DataFrame, attributes: Attributes) -> np.ndarray:
    """Return the attributes' truth, as [rows, attributes] with NaN where it is unknown."""
    return rows.reindex(columns=attributes.share_columns).to_numpy(np.float32)


def strata(rows: pd.DataFrame) -> np.ndarray:
    """Return one number for each combination of classes."""
    truth = truth_of(rows).astype(np.int16) + 1
    return truth @ (32 ** np.arange(truth.shape[1], dtype=np.int16))


def at_most(rows: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """Return a stratified sample of about `count` rows, or all of them if there are no more."""
    if len(rows) <= count:
        return rows
    return where(rows, stratified_share(strata(rows), count / len(rows), seed, FEWEST_ROWS_A_CLASS))


def _prepared(rows: pd.DataFrame, corpus: Corpus, config: Config) -> pd.DataFrame:
    cleaned = list(map(Cleaner(config), as_texts(rows["text"])))
    columns = {
        "cleaned": pd.array(cleaned, COMPACT_TEXT),
        "key": keys_of(cleaned),
        "is_offensive": rows["label"].isin(corpus.offensive).to_numpy(bool),
    }
    for output in corpus.outputs:
        classes = pd.Index(output.labels).get_indexer(rows[output.column("label")])
        columns[output.column("truth")] = classes.astype(np.int8)
    columns |= {name: rows[name] for name in filter(FURTHER_COLUMN.fullmatch, rows.columns)}
    return pd.DataFrame(columns, rows.index)


def _check_size(rows: pd.DataFrame, corpus: Corpus) -> None:
    for output, truth in zip(corpus.outputs, truth_of(rows).T, strict=True):
        counts = {label: int((truth == index).sum()) for index, label in enumerate(output.labels)}
        if min(counts.values()) < FEWEST_ROWS_A_CLASS:
            found = ", ".join(f"{count:,} of {label!r}" for label, count in counts.items())
            raise OffmaskError(
                f"Too few rows to train on: {corpus.name} has {found}, counting distinct texts. "
                f"Each label needs at least {FEWEST_ROWS_A_CLASS}, and a useful model hundreds."
            )


def check_attribute_sizes(rows: pd.DataFrame, attributes: Attributes) -> None:
    for name, shares in zip(attributes.names, shares_of(rows, attributes).T, strict=True):
        yes, no = (shares >= 0.5).sum(), (shares < 0.5).sum()
        if min(yes, no) < FEWEST_ROWS_A_CLASS:
            raise OffmaskError(
                f"Too few rows to learn the attribute {name}: {yes:,} have it and {no:,} do not. "
                f"It needs at least {FEWEST_ROWS_A_CLASS} of each."
            )


@dataclass(frozen=True)
class Split:
    train: pd.DataFrame
    validation: pd.DataFrame
    test: pd.DataFrame | None = None

    @property
    def scored(self) -> pd.DataFrame:
        """The rows that reported figures come from."""
        return self.validation if self.test is None else self.test

    @property
    def parts(self) -> list[pd.DataFrame]:
        return [part for part in (self.train, self.validation, self.test) if part is not None]


def with_validation(
    rows: pd.DataFrame, test: pd.DataFrame | None, config: Config, is_fair: np.ndarray | None = None
) -> Split:
    """Hold rows out for validation: if possible, only rows that `is_fair` marks.

    Of a sheet from `pick`, those are its random rows, as the doubtful ones are not the real mix.
    """
    wanted = min(config.validation_share * len(rows), MOST_VALIDATION_ROWS)
    if is_pick_sheet(rows):
        is_random = (rows[PICKED] == AT_RANDOM).to_numpy(bool)
        if has_every_class(rows, is_random):
            is_fair, wanted = is_random, min(len(rows) / 2, MOST_VALIDATION_ROWS)
    if is_fair is None or not has_every_class(rows, is_fair):
        return Split(*split_off(rows, wanted / len(rows), config.seed), test)
    is_taken = np.zeros(len(rows), bool)
    is_taken[is_fair] = stratified_share(strata(rows)[is_fair], wanted / is_fair.sum(), config.seed)
    return Split(where(rows, ~is_taken), where(rows, is_taken), test)


def has_every_class(rows: pd.DataFrame, is_chosen: np.ndarray) -> bool:
    """Whether the chosen rows, and the others too, hold each class at least twice."""
    counts = pd.crosstab(strata(rows), is_chosen)
    return counts.shape[1] == 2 and counts.to_numpy().min() >= 2


def split_into_folds(rows: pd.DataFrame, config: Config) -> list[Split]:
    from sklearn.model_selection import StratifiedKFold

    splitter = StratifiedKFold(config.folds, shuffle=True, random_state=config.seed)
    with warnings.catch_warnings():
        # Each class fills every fold. A rare combination of several levels' classes need not.
        warnings.filterwarnings("ignore", "The least populated class")
        places = list(splitter.split(rows, strata(rows)))
    return [with_validation(rows.iloc[rest], rows.iloc[test], config) for rest, test in places]


def split_off(rows: pd.DataFrame, share: float, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the rest and a stratified share, which has at least two rows of each class."""
    is_taken = stratified_share(strata(rows), share, seed)
    return where(rows, ~is_taken), where(rows, is_taken)
