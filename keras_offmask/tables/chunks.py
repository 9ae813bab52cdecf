"""Rows, gathered into data frames of a bounded size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from keras_offmask.support.grouping import CHUNK_ROWS, grouped


@dataclass(frozen=True)
class Contents:
    """What every reader returns: the column names as written, and a way to read the rows."""

    names: list[str]
    frames: Callable[[], Iterator[pd.DataFrame]]


def framed(rows: Iterable[Sequence[Any]]) -> Iterator[pd.DataFrame]:
    for group in grouped(rows, lambda row: sum(len(str(cell)) for cell in row), CHUNK_ROWS):
        # As objects, or pandas would round a column of long ids to floats if one were missing.
        yield pd.DataFrame(group, dtype=object)
