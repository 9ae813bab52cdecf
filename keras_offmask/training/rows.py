"""A corpus's rows as training holds them: cleaned, distinct, and small enough to keep millions.

A frame is indexed by position in `Corpus.rows`, which has the ids and the raw texts. Its columns
are `cleaned`, a hash of that in `key`, `is_offensive`, and a `truth` column a level: the index of
the row's class, or -1.
"""

from collections import Counter

import numpy as np
import pandas as pd

from keras_offmask.cleaning import clean
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus
from keras_offmask.corpora.corpus import COMPACT_TEXT
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessor import as_texts
from keras_offmask.progress import progress_bar
from keras_offmask.sampling import stratified_share, where
from keras_offmask.seen_texts import keys_of

FEWEST_ROWS_A_CLASS = 10
MOST_TRAINING_ROWS = 20_000_000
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
    """[rows, levels]"""
    return rows.filter(like="truth").to_numpy()


def strata(rows: pd.DataFrame) -> np.ndarray:
    """One number for each combination of classes."""
    truth = truth_of(rows).astype(np.int16) + 1
    return truth @ (32 ** np.arange(truth.shape[1], dtype=np.int16))


def at_most(rows: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """A stratified sample of about `count` rows, or all of them if there are no more."""
    if len(rows) <= count:
        return rows
    return where(rows, stratified_share(strata(rows), count / len(rows), seed, FEWEST_ROWS_A_CLASS))


def _prepared(rows: pd.DataFrame, corpus: Corpus, config: Config) -> pd.DataFrame:
    texts = as_texts(rows["text"])
    cleaned = [clean(text, config.language, config.undisguise) for text in texts]
    columns = {
        "cleaned": pd.array(cleaned, COMPACT_TEXT),
        "key": keys_of(cleaned),
        "is_offensive": rows["label"].isin(corpus.offensive).to_numpy(bool),
    }
    for level in corpus.levels:
        classes = pd.Index(level.labels).get_indexer(rows[level.label_column])
        columns[f"truth{level.suffix}"] = classes.astype(np.int8)
    return pd.DataFrame(columns, rows.index)


def _check_size(rows: pd.DataFrame, corpus: Corpus) -> None:
    for level, truth in zip(corpus.levels, truth_of(rows).T, strict=True):
        counts = {label: int((truth == index).sum()) for index, label in enumerate(level.labels)}
        if min(counts.values()) < FEWEST_ROWS_A_CLASS:
            found = ", ".join(f"{count:,} of {label!r}" for label, count in counts.items())
            raise OffmaskError(
                f"Too few rows to train on: {corpus.name} has {found}, counting distinct texts. "
                f"Each label needs at least {FEWEST_ROWS_A_CLASS}, and a useful model hundreds."
            )
