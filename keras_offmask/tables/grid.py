"""Rows of cells as people lay them out in a spreadsheet, with titles, gaps and margins."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median_low
from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.cells import as_text
from keras_offmask.tables.columns import matches

HEAD_ROWS = 100

Cells = Sequence[Any]
# Each row's cells, after the line or row number that the user sees.
NumberedRows = Iterator[tuple[int, Cells]]


@dataclass(frozen=True)
class Header:
    position: int
    names: list[str]
    has_text_column: bool


def filled(cells: Cells) -> list[int]:
    return [place for place, cell in enumerate(cells) if cell is not None and str(cell).strip()]


def find_header(head: Sequence[Cells], text_column: str | None) -> Header:
    """Find the row that names the text column or, failing that, the first row of the table."""
    counts = [len(filled(cells)) for cells in head]
    if not any(counts):
        return Header(0, [], has_text_column=False)
    rows = [[as_text(cell).strip() for cell in cells] for cells in head]
    usual = median_low(count for count in counts if count)
    named = [
        position
        for position, names in enumerate(rows)
        if matches(names, "text", text_column) and _follows_titles(counts, position)
    ]
    if named:
        # A title such as "Comments" is also a column's name, but is narrower than its table.
        position = next((at for at in named if counts[at] >= min(usual, 2)), named[0])
    else:
        position = next(at for at, count in enumerate(counts) if count >= usual)
    return Header(position, rows[position], has_text_column=bool(named))


def _follows_titles(counts: list[int], position: int) -> bool:
    """Whether the rows above are much narrower than this one, or are few and end in a gap."""
    above = counts[:position]
    return 2 * max(above, default=0) <= counts[position] or (len(above) <= 5 and above[-1] == 0)


class Grid:
    """The table among the rows. Its columns are those with a name or an early value."""

    def __init__(
        self, read: Callable[[], NumberedRows], text_column: str | None, where: str, advice: str
    ) -> None:
        self._read, self._where, self._advice = read, where, advice
        head = [cells for _, cells in islice(read(), HEAD_ROWS)]
        self.header = find_header(head, text_column)
        used = {place for cells in head[self.header.position :] for place in filled(cells)}
        self._places = [place for place in range(len(self.header.names)) if place in used]
        self.names = [self.header.names[place] for place in self._places]

    def rows(self) -> Iterator[Cells]:
        places, gap = set(self._places), 0
        for number, cells in islice(self._read(), self.header.position + 1, None):
            used = filled(cells)
            if not places.issuperset(used):
                raise OffmaskError(
                    f"{self._where} {number} has a value under no column name. {self._advice}"
                )
            # An empty row is only spacing, except in a lone column, where it is an empty text.
            if used or (cells and len(places) == 1):
                yield from [[""]] * gap
                yield [cells[place] if place < len(cells) else None for place in self._places]
                gap = 0
            elif len(places) == 1:
                gap += 1
