"""Rows, gathered into data frames of a bounded size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import pandas as pd

CHUNK_ROWS = 4096
CHUNK_SIZE = 2_000_000  # characters or bytes

Item = TypeVar("Item")


@dataclass(frozen=True)
class Contents:
    """What every reader returns: the column names as written, and a way to read the rows."""

    names: list[str]
    frames: Callable[[], Iterator[pd.DataFrame]]


def grouped(
    items: Iterable[Item], size: Callable[[Item], int], most: int, full: int = CHUNK_SIZE
) -> Iterator[list[Item]]:
    """Yield lists that end at `most` items, or with the item that takes them to size `full`."""
    group, total = [], 0
    for item in items:
        group.append(item)
        total += size(item)
        if len(group) == most or total >= full:
            yield group
            group, total = [], 0
    if group:
        yield group


def framed(rows: Iterable[Sequence[Any]]) -> Iterator[pd.DataFrame]:
    for group in grouped(rows, lambda row: sum(len(str(cell)) for cell in row), CHUNK_ROWS):
        # As objects, or pandas would round a column of long ids to floats if one were missing.
        yield pd.DataFrame(group, dtype=object)
