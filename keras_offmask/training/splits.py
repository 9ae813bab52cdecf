"""Which rows train, validate and test."""

import warnings
from dataclasses import dataclass

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.sampling import stratified_share, where
from keras_offmask.training.rows import strata

MOST_VALIDATION_ROWS = 5000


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


def with_validation(rows: pd.DataFrame, test: pd.DataFrame | None, config: Config) -> Split:
    share = min(config.validation_share, MOST_VALIDATION_ROWS / len(rows))
    return Split(*split_off(rows, share, config.seed), test)


def folds(rows: pd.DataFrame, config: Config) -> list[Split]:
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
