"""Excel workbooks."""

import datetime
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.cells import as_text
from keras_offmask.tables.chunks import Contents, framed
from keras_offmask.tables.grid import Cells, Grid, NumberedRows, filled
from keras_offmask.tables.source import Source

MOST_ROWS = 1_048_576
MOST_COLUMNS = 16_384
LONGEST_CELL = 32_767
# Excel keeps 15 digits, which is too few for a tweet's id.
LARGEST_EXACT = 10**15

# XML cannot hold control characters, so Excel spells them _x000D_. openpyxl leaves that to us.
NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
ESCAPED = re.compile("_x(00[01][0-9A-F]|FFF[EF]|005F)_")


def read_workbook(source: Source, text_column: str | None) -> Contents:
    """Read the one visible sheet that has a text column."""
    with _opened(source) as workbook:
        titles = [sheet.title for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if not titles:
        raise OffmaskError(
            f"{source.name} has no sheet that can be read. If it was saved as Strict Open XML, "
            "save it again as an ordinary Excel Workbook."
        )
    advice = "Give its column a name, or clear the cell."
    grids = {
        title: Grid(partial(_rows, source, title), text_column, f"{source.name}, row", advice)
        for title in titles
    }
    tables = [title for title, grid in grids.items() if grid.header.has_text_column]
    if len(tables) > 1:
        raise OffmaskError(
            f"{source.name} has texts on several sheets: {', '.join(tables)}. "
            "Hide all but one, or save that one in a file of its own."
        )
    grid = grids[tables[0]] if tables else max(grids.values(), key=lambda grid: len(grid.names))
    if not grid.names:
        raise OffmaskError(f"{source.name} is empty.")
    return Contents(grid.names, lambda: framed(grid.rows(), source))


@contextmanager
def _opened(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook

    try:
        with closing(load_workbook(source.path, read_only=True, data_only=True)) as workbook:
            yield workbook
    # XML parsers raise a SyntaxError, and a missing part of the archive is a KeyError.
    except BadZipFile, zlib.error, KeyError, SyntaxError, ValueError, TypeError, OSError:
        raise OffmaskError(
            f"{source.name} is damaged, has a password, or is not an Excel workbook. "
            "Open it in a spreadsheet and save it again as .xlsx."
        ) from None


def _rows(source: Source, title: str) -> NumberedRows:
    with _opened(source) as workbook:
        sheet = workbook[title]
        sheet.reset_dimensions()  # Some programs record a size that is too small.
        for number, cells in enumerate(sheet.iter_rows(values_only=True), start=1):
            yield number, [_unescaped(cell) for cell in cells] if filled(cells) else []


def _unescaped(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    return ESCAPED.sub(lambda match: chr(int(match[1], 16)), cell)


def write_workbook(rows: Iterable[Cells], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    workbook = Workbook(write_only=True)
    with _temporary_files_in(path.parent), closing(workbook.create_sheet()) as sheet:
        for row in storable_rows(rows):
            cells = [WriteOnlyCell(sheet, value) for value in row]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # Or a leading "=" would make it a formula.
            sheet.append(cells)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:  # openpyxl's own stays open after an error.
        ExcelWriter(workbook, archive).write_data()


@contextmanager
def _temporary_files_in(folder: Path) -> Iterator[None]:
    """openpyxl keeps the rows in a temporary file, which must go wherever the draft goes."""
    usual, tempfile.tempdir = tempfile.tempdir, str(folder)
    try:
        yield
    finally:
        tempfile.tempdir = usual


def storable_rows(rows: Iterable[Cells]) -> Iterator[list[Any]]:
    """Yield each row as Excel stores it, and refuse what it cannot hold."""
    for number, row in enumerate(rows, start=1):
        if number > MOST_ROWS or len(row) > MOST_COLUMNS:
            raise _too_much(f"{MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns")
        yield [_storable(value, number) for value in row]


def _storable(value: Any, row: int) -> Any:
    is_number = isinstance(value, int | float) and abs(value) < LARGEST_EXACT
    is_date = isinstance(value, datetime.date) and getattr(value, "tzinfo", None) is None
    if value is None or is_number or is_date:
        return value
    text = NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", as_text(value))
    # Excel counts UTF-16 units, of which an emoji takes two.
    if len(text.encode("utf-16-le")) // 2 > LONGEST_CELL:
        raise _too_much(f"{LONGEST_CELL:,} characters in a cell, and row {row:,} has more")
    return text


def _too_much(limit: str) -> OffmaskError:
    return OffmaskError(f"Excel holds at most {limit}. Write .csv, .jsonl or .parquet instead.")
