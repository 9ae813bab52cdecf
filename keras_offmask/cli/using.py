"""The commands that use a saved model. Each checks its paths before the model loads."""

import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from keras_offmask.classifier import Classifier, load
from keras_offmask.corpora import corpus_for_model, own_file
from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.evaluation import summary
from keras_offmask.preprocessor import as_texts
from keras_offmask.progress import log, progress_bar
from keras_offmask.run_folder import check_free, unused_name
from keras_offmask.storage import open_model
from keras_offmask.tables import Table, check_destination, count_writable, open_table, write_table
from keras_offmask.tables.columns import out_of_the_way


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


def evaluate(
    model: str,
    file: str | None = None,
    corpus: str | None = None,
    out: str | None = None,
    overwrite: bool = False,
    text_column: str | None = None,
    label_column: str | None = None,
    offensive_labels: tuple[str, ...] = (),
    full_precision: bool = False,
) -> None:
    if (file is None) == (corpus is None):
        raise OffmaskError("Give evaluate a labelled FILE or a --corpus, one of the two.")
    folder = Path(out or unused_name(Path("runs", "evaluation"), "evaluate")).expanduser()
    check_free(folder, overwrite)
    classifier = load(model, full_precision=full_precision)
    if file is not None:
        known = classifier.labels, classifier.offensive_labels
        columns = {"text_column": text_column, "label_column": label_column}
        rows = own_file(file, classifier.meta.subtask, known, offensive=offensive_labels, **columns)
    elif corpus is not None:
        rows = corpus_for_model(corpus, classifier.config)
    print(summary.as_text(classifier.evaluate(rows, out=folder, overwrite=overwrite)))
    log.info(f"The report is in {folder / 'report.html'}.")


def explain(model: str, text: str, format: str = "text", full_precision: bool = False) -> None:
    check_choice("--format", format, ["text", "json", "html"])
    explanation = load(model, full_precision=full_precision).explain(text)
    if format == "json":
        print(json.dumps(explanation.to_dict(), ensure_ascii=False, indent=2))
    elif format == "html":
        print(f'<!doctype html><meta charset="utf-8">{explanation._repr_html_()}')
    else:
        print(explanation)


def export(model: str, folder: str) -> None:
    load(model, full_precision=True).export(folder)
    log.info(f"The SavedModel is in {folder}.")


def _joined(chunk: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    names = out_of_the_way(list(chunk.columns), predictions.columns)
    return pd.concat([chunk.set_axis(names, axis=1), predictions], axis=1)
