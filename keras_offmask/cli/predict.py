"""Scores a file, or standard input."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.model import Model
from keras_offmask.inference.ready import load
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.tables import Table, check_destination, count_writable, open_table, write_table
from keras_offmask.tables.columns import rename_clashing_columns

FEWEST_PIPED_ROWS = 100  # Fewer say too little about the rest of a pipe.


def predict(
    model: str,
    file: str = "-",
    out: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    cutoff: float | None = None,
    **options: Any,
) -> None:
    check_destination(out, file)
    classifier = load(model, **options)
    # Only a program that reads standard output can be waiting for each answer.
    when_idle = classifier.warm_up if out is None else None
    score_table(
        classifier,
        open_table(file, text_column, encoding=encoding, when_idle=when_idle),
        out,
        cutoff,
    )


def score_table(
    classifier: Model, table: Table, out: str | Path | None, cutoff: float | None = None
) -> None:
    # Reading twice costs seconds. It gives the time left, and no refusal after hours of scoring.
    total = None if table.is_pipe else count_writable(_checked(table), out)
    if total and total > 1000:
        log.info(f"Scoring {total:,} texts.")

    def scored() -> Iterator[pd.DataFrame]:
        rows = foreign = 0
        with progress_bar("Scoring", total=total) as bar:
            for chunk in _checked(table) if table.is_pipe else table.chunks():
                answers = classifier.answers(texts := as_texts(chunk[table.text_column]), cutoff)
                yield _joined(chunk, pd.DataFrame(answers, chunk.index))
                bar.update(len(chunk))
                rows, earlier = rows + len(texts), foreign
                foreign += classifier.count_foreign(texts, answers)
                if table.is_pipe and foreign and not earlier:  # A pipe may never end.
                    log.warning(classifier.foreign_notice(foreign, rows))
        if foreign and not table.is_pipe:
            log.warning(classifier.foreign_notice(foreign, rows))

    write_table(scored(), out)


def _checked(table: Table) -> Iterator[pd.DataFrame]:
    """Yield the chunks. Report rows with no text, and refuse a table that mostly has such rows."""
    rows = missing = 0
    for chunk in table.chunks():
        texts = as_texts(chunk[table.text_column])
        rows, earlier = rows + len(texts), missing
        # Among plain lines, a blank one is no sign of a wrong column.
        missing += 0 if table.is_plain_lines else sum(not text.strip() for text in texts)
        if table.is_pipe and rows >= FEWEST_PIPED_ROWS:
            _refuse_if_most(missing, rows, table)
        if table.is_pipe and missing and not earlier:  # A pipe may never end.
            log.warning(f"Some rows have no text in {table.text_column}, and pass as harmless.")
        yield chunk
    _refuse_if_most(missing, rows, table)
    if missing:
        log.warning(
            f"{missing:,} of {rows:,} rows have no text in {table.text_column}, and "
            "pass as harmless."
        )


def _refuse_if_most(missing: int, rows: int, table: Table) -> None:
    if 2 * missing > rows:
        raise OffmaskError(
            f"{missing:,} of {rows:,} rows have no text in {table.text_column}. Name the "
            "column that has the texts with --text_column, or remove those rows."
        )


def _joined(chunk: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    names = rename_clashing_columns(list(chunk.columns), predictions.columns)
    return pd.concat([chunk.set_axis(names, axis=1), predictions], axis=1)
