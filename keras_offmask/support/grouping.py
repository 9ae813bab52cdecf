"""Cuts a stream into lists that are small enough to hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

CHUNK_ROWS = 4096
CHUNK_SIZE = 2_000_000  # characters or bytes


def grouped[Item](
    items: Iterable[Item],
    size: Callable[[Any], int] = len,
    most: int = CHUNK_ROWS,
    full: int = CHUNK_SIZE,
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
