"""Which rows train, validate and test. Frames have a corpus's columns, `cleaned` and `truth`."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from keras_offmask.cleaning import clean
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessor import as_texts

FEWEST_ROWS_A_CLASS = 10
MOST_TRAINING_ROWS = 2_000_000
MOST_VALIDATION_ROWS = 5000
QUICK_ROWS = 600


@dataclass(frozen=True)
class Split:
    train: pd.DataFrame
    validation: pd.DataFrame
    test: pd.DataFrame | None = None

    @property
    def scored(self) -> pd.DataFrame:
        """The rows that reported figures come from."""
        return self.validation if self.test is None else self.test


def with_cleaned(rows: pd.DataFrame, corpus: Corpus, language: str) -> pd.DataFrame:
    cleaned = [clean(text, language) for text in as_texts(rows["text"])]
    return rows.assign(
        cleaned=cleaned, truth=[corpus.labels.index(label) for label in rows["label"]]
    )


def usable_rows(
    corpus: Corpus, config: Config
) -> tuple[pd.DataFrame, pd.DataFrame | None, dict[str, int]]:
    """Return distinct training rows, all test rows, and a count of the rows left out by reason."""
    if len(corpus.train) > MOST_TRAINING_ROWS:
        raise OffmaskError(
            f"{corpus.name} has {len(corpus.train):,} rows, and the limit for training is "
            f"{MOST_TRAINING_ROWS:,}. Train on a sample of them."
        )
    rows = with_cleaned(corpus.train, corpus, config.language)
    test = None if corpus.test is None else with_cleaned(corpus.test, corpus, config.language)
    left_out = Counter(corpus.left_out)

    def without(unwanted: pd.Series, reason: str) -> pd.DataFrame:
        left_out[reason] += int(unwanted.sum())
        return rows[~unwanted]

    rows = without(rows["cleaned"] == "", "empty after cleaning")
    if test is not None:
        rows = without(rows["cleaned"].isin(test["cleaned"]), "also in the test set")
    votes = rows.groupby(["cleaned", "truth"])["id"].transform("size")
    copies = rows.groupby("cleaned")["id"].transform("size")
    rows = without(2 * votes <= copies, "same text with another label")
    rows = without(rows["cleaned"].duplicated(), "duplicate after cleaning")

    _check_size(rows, corpus)
    if config.quick:
        rows = _at_most(rows, QUICK_ROWS, config.seed)
        test = None if test is None else _at_most(test, QUICK_ROWS // 2, config.seed)
    return rows, test, dict(+left_out)


def with_validation(rows: pd.DataFrame, test: pd.DataFrame | None, config: Config) -> Split:
    share = min(config.validation_share, MOST_VALIDATION_ROWS / len(rows))
    return Split(*split_off(rows, share, config.seed), test)


def folds(rows: pd.DataFrame, config: Config) -> list[Split]:
    from sklearn.model_selection import StratifiedKFold

    splitter = StratifiedKFold(config.folds, shuffle=True, random_state=config.seed)
    return [
        with_validation(rows.iloc[rest], rows.iloc[test], config)
        for rest, test in splitter.split(rows, rows["truth"])
    ]


def split_off(
    rows: pd.DataFrame, share: float, seed: int, fewest: int = 2
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the rest and a stratified share, which has at least `fewest` rows of each class."""
    rng = np.random.default_rng(seed)
    is_taken = np.zeros(len(rows), bool)
    for members in rows.groupby("truth").indices.values():
        is_taken[rng.permutation(members)[: max(fewest, round(share * len(members)))]] = True
    return rows[~is_taken], rows[is_taken]


def _at_most(rows: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    return split_off(rows, count / len(rows), seed, FEWEST_ROWS_A_CLASS)[1]


def _check_size(rows: pd.DataFrame, corpus: Corpus) -> None:
    counts = {label: int((rows["label"] == label).sum()) for label in corpus.labels}
    if min(counts.values()) < FEWEST_ROWS_A_CLASS:
        found = ", ".join(f"{count:,} of {label!r}" for label, count in counts.items())
        raise OffmaskError(
            f"Too few rows to train on: {corpus.name} has {found}, counting distinct texts. Each "
            f"label needs at least {FEWEST_ROWS_A_CLASS}, and a useful model some hundreds."
        )
