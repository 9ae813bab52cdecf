"""Scores a file. It checks the paths before the model loads."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from keras_offmask.inference.classifier import Classifier, load
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.storage.model_folder import open_model
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.tables import Table, check_destination, count_writable, open_table, write_table
from keras_offmask.tables.columns import rename_clashing_columns


def predict(
    model: str,
    file: str = "-",
    out: str | None = None,
    text_column: str | None = None,
    full_precision: bool = False,
) -> None:
    open_model(model)
    check_destination(out, file)
    table = open_table(file, text_column)
    score_table(load(model, full_precision=full_precision), table, out)


def score_table(classifier: Classifier, table: Table, out: str | Path | None) -> None:
    def checked() -> Iterator[pd.DataFrame]:
        for chunk in table.chunks():
            as_texts(chunk[table.text_column])
            yield chunk

    # Reading twice costs seconds. It gives the time left, and no refusal after hours of scoring.
    total = None if table.is_pipe else count_writable(checked(), out)
    if total and total > 1000:  # The bar shows only after the first chunk, which can take a minute.
        log.info(f"Scoring {total:,} texts.")

    def scored() -> Iterator[pd.DataFrame]:
        with progress_bar("Scoring", total=total) as bar:
            for chunk in table.chunks():
                yield _joined(chunk, classifier.predict(chunk[table.text_column]))
                bar.update(len(chunk))

    write_table(scored(), out)


def _joined(chunk: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    names = rename_clashing_columns(list(chunk.columns), predictions.columns)
    return pd.concat([chunk.set_axis(names, axis=1), predictions], axis=1)
