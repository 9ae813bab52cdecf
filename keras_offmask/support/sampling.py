"""Choosing rows, of which there may be millions."""

import numpy as np
import pandas as pd


def stratified_share(strata: np.ndarray, share: float, seed: int, fewest: int = 2) -> np.ndarray:
    """Choose that share of each stratum's rows, and at least `fewest`."""
    rng, is_chosen = np.random.default_rng(seed), np.zeros(len(strata), bool)
    for stratum in np.unique(strata):
        members = rng.permutation(np.flatnonzero(strata == stratum))
        is_chosen[members[: max(fewest, round(share * len(members)))]] = True
    return is_chosen


def where(rows: pd.DataFrame, is_chosen: np.ndarray) -> pd.DataFrame:
    """`rows[is_chosen]`, without the extra copy of every text that pandas makes on the way."""
    index = rows.index[is_chosen]
    columns = {
        name: pd.Series(x.array[is_chosen], index, x.dtype, copy=False) for name, x in rows.items()
    }
    return pd.DataFrame(columns, index, copy=False)


def release_freed_texts() -> None:
    """Arrow keeps the memory of the copies that were dropped, where TensorFlow cannot use it."""
    import pyarrow

    pyarrow.default_memory_pool().release_unused()
