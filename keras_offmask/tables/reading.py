"""Opening a user's file: its format, its columns and its rows."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.cells import text_of
from keras_offmask.tables.chunks import Contents
from keras_offmask.tables.columns import choose_column, distinct
from keras_offmask.tables.delimited import opens_with_header, read_delimited, read_lines
from keras_offmask.tables.records import JSON_OPENING, read_json
from keras_offmask.tables.source import ALREADY_COMPRESSED, Pipe, Source, format_of, is_compressed
from keras_offmask.tables.workbook import read_workbook


def _read_parquet(source: Source, _: str | None) -> Contents:
    from keras_offmask.tables.parquet import read_parquet  # Arrow is slow to import.

    return read_parquet(source)


READERS: dict[str, Callable[[Source, str | None], Contents]] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".xlsx": read_workbook,
    ".json": read_json,
    ".jsonl": read_json,
    ".ndjson": read_json,
    ".parquet": _read_parquet,
}


@dataclass
class Table:
    """An opened file. `label_column` is None unless labels were asked for."""

    columns: list[str]
    text_column: str
    label_column: str | None
    is_pipe: bool
    is_plain_lines: bool
    _frames: Callable[[], Iterator[pd.DataFrame]] = field(repr=False)

    def chunks(self) -> Iterator[pd.DataFrame]:
        """Yield every row, in at least one frame. Standard input can be read only once."""
        is_empty = True
        for frame in self._frames():
            frame.columns, is_empty = self.columns, False
            # The same marker for a missing text, whatever the format.
            texts = frame[self.text_column].astype(object)
            found = [
                None if missing else _plain(x)
                for x, missing in zip(texts, texts.isna(), strict=True)
            ]
            frame[self.text_column] = pd.Series(found, frame.index, object)
            yield frame
        if is_empty:
            yield pd.DataFrame(columns=self.columns, dtype=object)


def open_table(
    source: str | Path,
    text_column: str | None = None,
    label_column: str | None = None,
    *,
    labelled: bool = False,
    encoding: str | None = None,
    when_idle: Callable[[], None] | None = None,
) -> Table:
    """Open a file, or standard input for "-", and find its text column.

    The label column is found too if it is named or if `labelled` is set. With `when_idle`, a
    pipe is live, as `Pipe` explains.
    """
    labelled = labelled or label_column is not None
    origin = _locate(source, encoding, when_idle)
    contents = _read(origin, text_column, needs_columns=labelled or text_column is not None)
    text_column = choose_column(
        contents.names, "text", contents.text_column or text_column, origin.name
    )
    if labelled:
        label_column = choose_column(contents.names, "label", label_column, origin.name)
    if label_column == text_column:
        raise OffmaskError("--text_column and --label_column must name different columns.")
    if is_pipe := isinstance(origin, Pipe):
        origin.is_last_pass = True
    return Table(
        distinct(contents.names),
        text_column,
        label_column,
        is_pipe,
        contents.is_plain_lines,
        contents.frames,
    )


def _plain(cell: object) -> object:
    """Join a text's pieces and decode its bytes. A number stays one in the output."""
    return cell if isinstance(cell, str | int | float) else text_of(cell)


def _locate(
    source: str | Path, encoding: str | None, when_idle: Callable[[], None] | None
) -> Source:
    path = Path(source).expanduser()
    if str(source) == "-":
        return Pipe(path, encoding, when_idle)
    if not os.access(path, os.F_OK):
        raise OffmaskError(f"There is no file {path}.")
    if path.is_dir():
        raise OffmaskError(f"{path} is a folder. Name a file in it.")
    if not os.access(path, os.R_OK):
        raise OffmaskError(f"You have no permission to read {path}.")
    return Source(path, encoding) if path.is_file() else Pipe(path, encoding, when_idle)


def _read(source: Source, text_column: str | None, needs_columns: bool) -> Contents:
    extension = format_of(source.path)
    if extension in ALREADY_COMPRESSED and is_compressed(source.path):
        raise OffmaskError(f"Unpack {source.name} first: {extension} files cannot be streamed.")
    if extension in READERS:
        return READERS[extension](source, text_column)
    if extension not in ("", ".txt"):
        raise OffmaskError(
            f"Cannot read {extension} files. Save {source.name} as one of: "
            f"{', '.join(READERS)}, .txt."
        )
    if JSON_OPENING.match(source.head):
        return read_json(source, text_column)
    if needs_columns or opens_with_header(source):
        return read_delimited(source, text_column)
    return read_lines(source)
