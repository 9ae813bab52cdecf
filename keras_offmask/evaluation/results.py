"""Tables of predictions, their metrics, and the files that every run and evaluation writes.

A table has an `id`, and each output's label, prediction and probabilities.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.evaluation.for_moderators import cutoff_table, likely_wrong_labels
from keras_offmask.evaluation.intervals import summarise
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.outputs.metrics import log_loss, roc_auc
from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.support.files import write_json
from keras_offmask.support.grouping import CHUNK_ROWS
from keras_offmask.tables import write_table


def with_labels(rows: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """Put the rows' ids, texts and labels before their predictions."""
    return rows.filter(regex="^(id|text|label.*|share_.*)$").join(predictions.set_axis(rows.index))


def measure(table: pd.DataFrame, outputs: Outputs) -> dict[str, Any]:
    """Return the verdict's figures and, under `levels`, those of each other labelled output."""
    labelled = [output for output in outputs[1:] if (table[output.column("label")] != "").any()]
    others = {output.name: _measure(table, output) for output in labelled}
    further = {"levels": others, "attributes": _measure_attributes(table, outputs.attributes)}
    return _measure(table, outputs[0]) | {name: found for name, found in further.items() if found}


def write_predictions(table: pd.DataFrame, metrics: dict[str, Any], path: Path) -> None:
    """Leave the texts out, so that the file can be shared."""
    write_table(_chunks(_with_leak_column(table.drop(columns="text"), metrics)), path)


def write_results(
    folder: Path, table: pd.DataFrame, outputs: Outputs, metrics: dict[str, Any], model: str | None
) -> None:
    """`model` names the model in the commands that the report suggests, if one was saved."""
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
        metrics["cutoffs"] = cutoff_table(is_offensive, offence, cutoff)
        figures["Precision and recall"] = plots.precision_recall(is_offensive, offence, cutoff)
        figures["Calibration"] = plots.calibration(is_offensive, offence)
    for name, level in metrics.get("levels", {}).items():
        figures[f"Level {name.upper()}"] = plots.confusion_matrix(level, metrics)
    page = report.render(metrics, figures, errors, likely_wrong_labels(table, verdict), model)
    (folder / "report.html").write_text(page, encoding="utf-8")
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


def _measure_attributes(table: pd.DataFrame, attributes: Attributes) -> dict[str, Any]:
    """Measure each attribute that some rows have and others lack. Half the raters make a yes."""
    figures = {}
    columns = attributes.share_columns, attributes.probability_columns
    for name, share, probability in zip(attributes.names, *columns, strict=True):
        known = table.reindex(columns=[share, probability]).dropna()
        is_true, is_found = (known[x].to_numpy(float) >= 0.5 for x in (share, probability))
        if is_true.any() and not is_true.all():
            hits = int((is_true & is_found).sum())
            figures[name] = {
                "roc_auc": roc_auc(is_true, known[probability].to_numpy()),
                "precision": hits / max(int(is_found.sum()), 1),
                "recall": hits / int(is_true.sum()),
                "with_it": int(is_true.sum()),
                "rows": len(known),
            }
    return figures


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
