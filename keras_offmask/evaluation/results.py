"""Tables of predictions, their metrics, and the files that every run and evaluation writes.

A table has an `id`, and each output's label, prediction and probabilities.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.evaluation.intervals import summarise
from keras_offmask.outputs.metrics import log_loss
from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.support.files import write_json
from keras_offmask.support.grouping import CHUNK_ROWS
from keras_offmask.tables import write_table


def with_labels(rows: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """Put the rows' ids, texts and labels before their predictions."""
    return rows.filter(regex="^(id|text|label.*)$").join(predictions.set_axis(rows.index))


def measure(table: pd.DataFrame, outputs: Outputs) -> dict[str, Any]:
    """Return the verdict's figures and, under `levels`, those of each other labelled output."""
    labelled = [output for output in outputs[1:] if (table[output.column("label")] != "").any()]
    others = {output.name: _measure(table, output) for output in labelled}
    return _measure(table, outputs[0]) | ({"levels": others} if others else {})


def write_predictions(table: pd.DataFrame, metrics: dict[str, Any], path: Path) -> None:
    """Leave the texts out, so that the file can be shared."""
    write_table(_chunks(_with_leak_column(table.drop(columns="text"), metrics)), path)


def write_results(
    folder: Path, table: pd.DataFrame, outputs: Outputs, metrics: dict[str, Any]
) -> None:
    from keras_offmask.evaluation import plots, report  # matplotlib is slow to import.

    write_predictions(table, metrics, folder / "predictions.csv")
    errors = _with_leak_column(_errors(table, outputs), metrics)
    errors["text"] = errors.pop("text")
    write_table(_chunks(errors), folder / "errors.csv")

    figures = {"Confusion matrix": plots.confusion_matrix(metrics, metrics)}
    figures["Confusion matrix"].savefig(folder / "confusion_matrix.png", dpi=plots.DPI)
    if (verdict := outputs[0]).judges_offence:
        rows, cutoff = table[table["label"] != ""], metrics["cutoff"]
        is_offensive = rows["label"].isin(verdict.offensive_labels).to_numpy(bool)
        offence = verdict.offence(rows).to_numpy()
        figures["Precision and recall"] = plots.precision_recall(is_offensive, offence, cutoff)
        figures["Calibration"] = plots.calibration(is_offensive, offence)
    for name, level in metrics.get("levels", {}).items():
        figures[f"Level {name.upper()}"] = plots.confusion_matrix(level, metrics)
    (folder / "report.html").write_text(report.render(metrics, figures, errors), encoding="utf-8")
    write_json(metrics, folder / "metrics.json")


def _classes(table: pd.DataFrame, output: Output) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The true classes, -1 without a label; the predicted ones; and the probabilities."""
    index_of = pd.Index(output.labels).get_indexer
    truth, predicted = (
        index_of(table[output.column("label")]),
        index_of(table[output.column("prediction")]),
    )
    return truth, predicted, table[output.probability_columns].to_numpy(float)


def _measure(table: pd.DataFrame, output: Output) -> dict[str, Any]:
    truth, predicted, probabilities = _classes(table, output)
    known = truth >= 0
    figures = summarise(truth[known], predicted[known], output.labels)
    return figures | {"loss": log_loss(truth[known], probabilities[known])}


def _errors(table: pd.DataFrame, outputs: Outputs) -> pd.DataFrame:
    """The rows that are wrong in any output, those that gave the truth the least chance first."""
    chance = np.full(len(table), np.inf)
    for output in outputs:
        truth, predicted, probabilities = _classes(table, output)
        is_wrong = (truth >= 0) & (truth != predicted)
        chance[is_wrong] = np.minimum(chance, probabilities[np.arange(len(table)), truth])[is_wrong]
    is_wrong = np.isfinite(chance)
    return table[is_wrong].iloc[np.argsort(chance[is_wrong], kind="stable")]


def _with_leak_column(table: pd.DataFrame, metrics: dict[str, Any]) -> pd.DataFrame:
    return table.assign(leaks_labels=True) if metrics.get("leaks_labels") else table.copy()


def _chunks(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    for start in range(0, max(len(table), 1), CHUNK_ROWS):
        yield table.iloc[start : start + CHUNK_ROWS]
