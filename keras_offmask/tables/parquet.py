"""Parquet files."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
from pyarrow.parquet import ParquetFile, ParquetWriter

from keras_offmask.errors import OffmaskError
from keras_offmask.support.grouping import CHUNK_ROWS, grouped
from keras_offmask.tables.cells import as_text, is_missing
from keras_offmask.tables.chunks import Contents
from keras_offmask.tables.source import BLOCK_BYTES, Source

# Few, because their size is known only once they are read.
BATCH_ROWS = 8


def read_parquet(source: Source) -> Contents:
    def frames() -> Iterator[pd.DataFrame]:
        with _opened(source) as file:
            batches = file.iter_batches(BATCH_ROWS, use_threads=False)
            for group in grouped(batches, lambda batch: batch.nbytes, CHUNK_ROWS // BATCH_ROWS):
                table = pa.Table.from_batches(group).combine_chunks()
                # Arrow's own types, so that columns pass through to the output unchanged.
                yield table.to_pandas(types_mapper=pd.ArrowDtype, ignore_metadata=True)

    with _opened(source) as file:
        return Contents(file.schema_arrow.names, frames)


@contextmanager
def _opened(source: Source) -> Iterator[Any]:
    try:
        # Without these options, a whole row group is read at once.
        with ParquetFile(source.path, buffer_size=BLOCK_BYTES, pre_buffer=False) as file:
            yield file
    except pa.ArrowException, OSError:
        raise OffmaskError(
            f"{source.name} is damaged or is not a Parquet file. Export it again."
        ) from None


def write_parquet(chunks: Iterable[pd.DataFrame], path: Path) -> None:
    # A file has one type a column, and any chunk may widen it, so chunks wait on disk till the end.
    with tempfile.TemporaryFile(dir=path.parent) as waiting:
        schemas, inexact = [], set()
        for chunk in chunks:
            table = pa.table({str(name): _array(column) for name, column in chunk.items()})
            with pa.ipc.new_stream(waiting, table.schema) as stream:
                stream.write_table(table)
            schemas.append(table.schema)
            inexact |= {name for name in table.column_names if _too_long_for_floats(table[name])}
        schema = pa.schema(_widest(fields, inexact) for fields in zip(*schemas, strict=True))
        waiting.seek(0)
        with ParquetWriter(path, schema) as writer:
            for _ in schemas:
                writer.write_table(pa.ipc.open_stream(waiting).read_all().cast(schema))


def _array(column: pd.Series) -> pa.Array:
    """Values of several kinds, as JSON and spreadsheets allow, become text."""
    # So do nested ones, which Arrow would pad with each other's keys.
    if column.dtype == object and any(isinstance(value, list | dict) for value in column):
        return _texts(column)
    try:
        return pa.array(column, from_pandas=True)
    except pa.ArrowException, OverflowError:
        return _texts(column)


def _too_long_for_floats(column: pa.ChunkedArray) -> bool:
    is_integer = pa.types.is_integer(column.type)
    return is_integer and any(abs(value) > 2**53 for value in column.drop_null().to_pylist())


def _widest(fields: tuple[pa.Field, ...], inexact: set[str]) -> pa.Field:
    """Return a field that holds every chunk's values: text, if no other type does."""
    promotion = "default" if fields[0].name in inexact else "permissive"
    try:
        schemas = [pa.schema([field]) for field in fields]
        return pa.unify_schemas(schemas, promote_options=promotion).field(0)
    except pa.ArrowException:
        return fields[0].with_type(pa.string())


def _texts(values: Iterable[Any]) -> pa.Array:
    return pa.array([None if is_missing(v) else as_text(v) for v in values], pa.string())
