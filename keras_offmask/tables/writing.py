"""Writing results, chunk by chunk, in the format that the file's extension names."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.support.files import staged
from keras_offmask.tables.cells import as_json, as_text, plain_rows
from keras_offmask.tables.source import ALREADY_COMPRESSED, format_of, is_compressed, open_bytes
from keras_offmask.tables.workbook import storable_rows, write_workbook

Chunks = Iterable[pd.DataFrame]

NUMBER = re.compile(r"[+-](\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)


def check_destination(destination: str | Path | None, source: str | Path) -> None:
    """Refuse, before any work is done, a destination that cannot or must not be written."""
    if destination is None:
        return
    path = _checked(destination)
    if _is_input(path, source):
        raise OffmaskError(f"{path} is the input file. Choose another name for --out.")


def count_writable(chunks: Chunks, destination: str | Path | None) -> int:
    """Count the rows without writing them, and refuse any that the format cannot hold."""
    if Path(destination or "").suffix.lower() != ".xlsx":
        return sum(map(len, chunks))
    return sum(1 for _ in storable_rows(chain.from_iterable(_row_groups(chunks)))) - 1


def write_table(chunks: Chunks, destination: str | Path | None) -> None:
    """Write a file that appears whole or not at all, or exact CSV to standard output for None."""
    if destination is None:
        sys.stdout.flush()
        _write_delimited(chunks, sys.stdout.buffer, ",", "\n", as_text)
        return
    path = _checked(destination)
    with staged(path) as draft:
        WRITERS[format_of(path)](chunks, draft)


def _checked(destination: str | Path) -> Path:
    path = Path(destination).expanduser()
    folder = next((above for above in path.parents if os.access(above, os.F_OK)), path)
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise OffmaskError(f"Cannot write {path}: {folder} is not a folder that you can write to.")
    if path.is_dir():
        raise OffmaskError(f"{path} is a folder. Name a file, such as {path / 'scored.csv'}.")
    if format_of(path) not in WRITERS:
        raise OffmaskError(f"Cannot write {path}. End its name in one of: {', '.join(WRITERS)}.")
    if format_of(path) in ALREADY_COMPRESSED and is_compressed(path):
        raise OffmaskError(f"Cannot write {path}: {format_of(path)} files are compressed already.")
    return path


def _is_input(path: Path, source: str | Path) -> bool:
    try:
        # Standard input may be redirected from the very same file.
        status = os.fstat(0) if str(source) == "-" else Path(source).expanduser().stat()
        return os.path.samestat(path.resolve().stat(), status)
    except OSError:
        return False


def _write_delimited(
    chunks: Chunks, file: IO[bytes], separator: str, ending: str, spell: Callable[[object], str]
) -> None:
    # Not the csv module: on some Pythons it leaves a lone CR unquoted when lines end in LF.
    needs_quotes = re.compile(f'[{separator}"\r\n]').search

    def quoted(cell: object) -> str:
        text = spell(cell)
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    for rows in _row_groups(chunks):
        for row in rows:
            # Most cells are probabilities, which need no care.
            cells = [str(cell) if type(cell) is float else quoted(cell) for cell in row]
            file.write(((separator.join(cells) or '""') + ending).encode())
        file.flush()


def _row_groups(chunks: Chunks) -> Iterator[Iterable[tuple]]:
    """Yield the header, then each chunk's rows."""
    for number, chunk in enumerate(chunks):
        if number == 0:
            yield [tuple(map(str, chunk.columns))]
        yield plain_rows(chunk)


def _write_for_spreadsheet(chunks: Chunks, path: Path, separator: str) -> None:
    with open_bytes(path, "wb") as file:
        file.write("\N{BYTE ORDER MARK}".encode())  # Without it, Excel garbles Persian.
        _write_delimited(chunks, file, separator, "\r\n", _never_a_formula)


def unmarked(cells: Any) -> Any:
    """Take from a column or a frame the marks that kept a spreadsheet from seeing formulas."""
    return cells.replace(r"^'(?=[=+\-@\t\r])", "", regex=True)


def _never_a_formula(cell: object) -> str:
    text = as_text(cell)
    is_formula = text.startswith(("=", "+", "-", "@", "\t", "\r")) and not NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _json_records(chunks: Chunks) -> Iterator[str]:
    for chunk in chunks:
        names = chunk.columns.tolist()
        yield from (as_json(dict(zip(names, row, strict=True))) for row in plain_rows(chunk))


def _write_json_lines(chunks: Chunks, path: Path) -> None:
    with io.TextIOWrapper(open_bytes(path, "wb"), "utf-8") as file:
        file.writelines(f"{record}\n" for record in _json_records(chunks))


def _write_json(chunks: Chunks, path: Path) -> None:
    with io.TextIOWrapper(open_bytes(path, "wb"), "utf-8") as file:
        file.write("[")
        for number, record in enumerate(_json_records(chunks)):
            file.write(f",\n{record}" if number else f"\n{record}")
        file.write("\n]\n")


def _write_workbook(chunks: Chunks, path: Path) -> None:
    write_workbook(chain.from_iterable(_row_groups(chunks)), path)


def _write_parquet(chunks: Chunks, path: Path) -> None:
    from keras_offmask.tables.parquet import write_parquet  # Arrow is slow to import.

    write_parquet(chunks, path)


WRITERS: dict[str, Callable[[Chunks, Path], None]] = {
    ".csv": partial(_write_for_spreadsheet, separator=","),
    ".tsv": partial(_write_for_spreadsheet, separator="\t"),
    ".xlsx": _write_workbook,
    ".json": _write_json,
    ".jsonl": _write_json_lines,
    ".ndjson": _write_json_lines,
    ".parquet": _write_parquet,
}
