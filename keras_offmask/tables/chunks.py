"""Rows, gathered into data frames of a bounded size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from keras_offmask.support.grouping import CHUNK_SIZE, grouped
from keras_offmask.tables.source import Source


@dataclass(frozen=True)
class Contents:
    """What every reader returns: the column names as written, and a way to read the rows."""

    names: list[str]
    frames: Callable[[], Iterator[pd.DataFrame]]
    text_column: str | None = None  # Where the reader has found it already.
    is_plain_lines: bool = False


def framed(rows: Iterable[Sequence[Any]], source: Source) -> Iterator[pd.DataFrame]:
    """A frame ends early where a pipe's writer pauses, as it may be waiting for the answers."""

    def size(row: Sequence[Any]) -> int:
        return CHUNK_SIZE if source.is_waiting() else sum(len(str(cell)) for cell in row)

    for group in grouped(rows, size):
        # As objects, or pandas would round a column of long ids to floats if one were missing.
        yield pd.DataFrame(group, dtype=object)
