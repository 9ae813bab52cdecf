"""CSV and TSV files, and plain lines."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, tee

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.chunks import Contents, framed
from keras_offmask.tables.columns import choose_column
from keras_offmask.tables.grid import HEAD_ROWS, Grid, Header, NumberedRows, filled, find_header
from keras_offmask.tables.source import Pipe, Source, format_of

# The limit also bounds the memory that an unclosed quote can take.
LONGEST_CELL = 1 << 24
QUOTING = 'A text that holds a separator or a quote belongs in quotes: "like ""this"", see".'


@dataclass(frozen=True)
class Layout:
    """How the beginning of a file reads with one separator."""

    separator: str
    is_padded: bool  # with a space after each separator
    head: list[list[str]]
    header: Header


def read_lines(source: Source) -> Contents:
    def frames() -> Iterator[pd.DataFrame]:
        return framed(([line.rstrip("\r\n")] for line in source.lines()), source)

    return Contents(["text"], frames, is_plain_lines=True)


def read_delimited(source: Source, text_column: str | None) -> Contents:
    layout = _best_layout(source, text_column)
    if not layout.header.names:
        raise OffmaskError(f"{source.name} is empty.")
    # A file with no header may be no CSV at all, so this message comes before one about quotes.
    choose_column(layout.header.names, "text", text_column, source.name)
    read = partial(_tsv_rows if layout.separator == "\t" else _csv_rows, source, layout)
    grid = Grid(read, text_column, f"{source.name}, line", QUOTING)
    if not isinstance(source, Pipe):
        # A moment spent here saves a run that would fail hours in, at a broken row.
        deque(grid.rows(), maxlen=0)
    return Contents(grid.names, lambda: framed(grid.rows(), source))


def opens_with_header(source: Source) -> bool:
    """Whether lines of an unknown format are a table, and not one text each."""
    layout = _best_layout(source, None)
    header = layout.header
    if not header.has_text_column:
        return False
    is_first_line_alone = len(layout.head) == 1 and isinstance(source, Pipe) and source.has_paused
    if len(filled(header.names)) == 1:
        # A lone word such as "comment" may well be somebody's message.
        return layout.head[0] == ["text"] and isinstance(source, Pipe) and not is_first_line_alone
    if len(layout.head) == 1:
        return not layout.is_padded
    # A comment such as "post, please" is not followed by rows of its own shape.
    alike = sum(len(cells) == len(header.names) for cells in layout.head[header.position :])
    return alike > sum(map(bool, layout.head)) / 2


def _best_layout(source: Source, text_column: str | None) -> Layout:
    csv.field_size_limit(max(LONGEST_CELL, csv.field_size_limit()))

    def layout(separator: str, is_padded: bool = False) -> Layout:
        lines = io.StringIO(source.head, newline="")
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=is_padded)
        head = list(islice(rows, HEAD_ROWS))
        header = find_header(head, text_column)
        if not is_padded and head and any(name[:1] == " " for name in head[header.position][1:]):
            return layout(separator, is_padded=True)
        return Layout(separator, is_padded, head, header)

    # The first one wins a tie, as in a file of one column.
    separators = "\t,;|" if format_of(source.path) == ".tsv" else ",\t;|"
    layouts = map(layout, separators)
    return max(layouts, key=lambda it: (it.header.has_text_column, len(it.header.names)))


def _csv_rows(source: Source, layout: Layout) -> NumberedRows:
    rows = csv.reader(
        source.lines(), delimiter=layout.separator, skipinitialspace=layout.is_padded, strict=True
    )
    number = 1
    try:
        for cells in rows:
            yield number, cells
            number = rows.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise OffmaskError(
                f"{source.name}, line {number} has a cell of over {LONGEST_CELL:,} characters, "
                "which is the limit."
            ) from None
        raise OffmaskError(
            f"{source.name}, line {number} opens a quote that is not closed where the cell ends. "
            f"{QUOTING}"
        ) from None


def _tsv_rows(source: Source, layout: Layout) -> NumberedRows:
    """Some programs quote TSV cells and others do not, so decide for each row."""
    (lines,) = tee(source.lines(), 1)  # A copy of a tee reads ahead without using lines up.
    width, number = len(layout.header.names), 0
    for line in lines:
        number += 1
        literal = line.rstrip("\r\n").split("\t") if line.strip("\r\n") else []
        quoted, extra = _read_quoted(line, copy(lines)) if '"' in line else (literal, 0)
        last = next(islice(copy(lines), extra - 1, None)) if extra else ""
        # Stray quotes pair up across lines too, but then both lines are whole rows.
        spans_rows = extra > 0 and len(literal) == last.count("\t") + 1 == width
        if spans_rows and width == 1:
            raise OffmaskError(
                f"{source.name}, lines {number} to {number + extra} may be one quoted text or "
                "several. Rename the file to .csv if they are one, or to .txt if each is a text."
            )
        if not quoted or spans_rows or (len(quoted) != width and (extra or len(literal) == width)):
            yield number, literal
        else:
            yield number, quoted
            number += len(list(islice(lines, extra)))


def _read_quoted(line: str, following: Iterator[str]) -> tuple[list[str], int]:
    """Return a properly quoted row's cells and how many more lines it takes, or no cells."""
    rows = csv.reader(chain([line], following), delimiter="\t", strict=True)
    try:
        return next(rows), rows.line_num - 1
    except csv.Error:
        return [], 0
