"""Tables of predictions, their metrics, and the files that every run and evaluation writes.

A table has an `id`, and each level's label, prediction and probabilities.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.evaluation.metrics import log_loss, summarise
from keras_offmask.levels import Level
from keras_offmask.storage import write_json
from keras_offmask.tables import write_table
from keras_offmask.tables.chunks import CHUNK_ROWS


def with_labels(rows: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """Put the rows' ids, texts and labels before their predictions."""
    return rows.filter(regex="^(id|text|label.*)$").join(predictions.set_axis(rows.index))


def measure(table: pd.DataFrame, levels: Sequence[Level]) -> dict[str, Any]:
    """The first level's figures and, under `levels`, those of finer ones that have labels."""
    main, *finer = levels
    labelled = [level for level in finer if (table[level.label_column] != "").any()]
    below = {level.suffix[1:]: _measure(table, level) for level in labelled}
    return _measure(table, main) | ({"levels": below} if below else {})


def write_predictions(table: pd.DataFrame, metrics: dict[str, Any], path: Path) -> None:
    """Without the texts, so that the file can be shared."""
    write_table(_chunks(_marked(table.drop(columns="text"), metrics)), path)


def write_results(
    folder: Path, table: pd.DataFrame, levels: Sequence[Level], metrics: dict[str, Any]
) -> None:
    from keras_offmask.evaluation import plots, report  # matplotlib is slow to import.

    write_predictions(table, metrics, folder / "predictions.csv")
    errors = _marked(_errors(table, levels), metrics)
    errors["text"] = errors.pop("text")
    write_table(_chunks(errors), folder / "errors.csv")

    figures = {"Confusion matrix": plots.confusion_matrix(metrics, metrics)}
    figures["Confusion matrix"].savefig(folder / "confusion_matrix.png", dpi=plots.DPI)
    if (cutoff := metrics["cutoff"]) is not None:
        rows, offensive = table[table["label"] != ""], metrics["offensive_labels"]
        is_offensive = rows["label"].isin(offensive).to_numpy(bool)
        offence = rows[[f"p_{label}" for label in offensive]].sum(axis=1).to_numpy()
        figures["Precision and recall"] = plots.precision_recall(is_offensive, offence, cutoff)
        figures["Calibration"] = plots.calibration(is_offensive, offence)
    for name, level in metrics.get("levels", {}).items():
        figures[f"Level {name.upper()}"] = plots.confusion_matrix(level, metrics)
    (folder / "report.html").write_text(report.render(metrics, figures, errors), encoding="utf-8")
    write_json(metrics, folder / "metrics.json")


def _classes(table: pd.DataFrame, level: Level) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The true classes, -1 without a label; the predicted ones; and the probabilities."""
    index_of = pd.Index(level.labels).get_indexer
    truth, predicted = index_of(table[level.label_column]), index_of(table[level.prediction_column])
    return truth, predicted, table[level.probability_columns].to_numpy(float)


def _measure(table: pd.DataFrame, level: Level) -> dict[str, Any]:
    truth, predicted, probabilities = _classes(table, level)
    known = truth >= 0
    figures = summarise(truth[known], predicted[known], level.labels)
    return figures | {"loss": log_loss(truth[known], probabilities[known])}


def _errors(table: pd.DataFrame, levels: Sequence[Level]) -> pd.DataFrame:
    """The rows that are wrong at any level, those that gave the truth the least chance first."""
    chance = np.full(len(table), np.inf)
    for level in levels:
        truth, predicted, probabilities = _classes(table, level)
        is_wrong = (truth >= 0) & (truth != predicted)
        chance[is_wrong] = np.minimum(chance, probabilities[np.arange(len(table)), truth])[is_wrong]
    is_wrong = np.isfinite(chance)
    return table[is_wrong].iloc[np.argsort(chance[is_wrong], kind="stable")]


def _marked(table: pd.DataFrame, metrics: dict[str, Any]) -> pd.DataFrame:
    return table.assign(leaks_labels=True) if metrics.get("leaks_labels") else table.copy()


def _chunks(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    for start in range(0, max(len(table), 1), CHUNK_ROWS):
        yield table.iloc[start : start + CHUNK_ROWS]
