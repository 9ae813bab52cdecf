"""Predictions, their metrics, and the files that every run and evaluation writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.evaluation.metrics import log_loss, summarise
from keras_offmask.storage import write_json
from keras_offmask.tables import write_table


@dataclass(frozen=True)
class Scored:
    labels: Sequence[str]
    probabilities: np.ndarray
    classes: np.ndarray

    def frame(self, index: pd.Index | None = None) -> pd.DataFrame:
        columns = {f"p_{label}": self.probabilities[:, i] for i, label in enumerate(self.labels)}
        predictions = np.array(self.labels, dtype=object)[self.classes]
        return pd.DataFrame({"prediction": predictions, **columns}, index)

    def truth(self, true_labels: pd.Series) -> np.ndarray:
        return pd.Index(self.labels).get_indexer(true_labels)

    def metrics(self, true_labels: pd.Series) -> dict[str, Any]:
        truth = self.truth(true_labels)
        figures = summarise(truth, self.classes, self.labels)
        return figures | {"loss": log_loss(truth, self.probabilities)}


def write_results(
    folder: Path, rows: pd.DataFrame, scored: Scored, metrics: dict[str, Any]
) -> None:
    from keras_offmask.evaluation import plots, report  # matplotlib is slow to import.

    truth = scored.truth(rows["label"])
    table = rows.filter(["id", "fold", "label"]).join(scored.frame(rows.index))
    if metrics.get("leaks_labels"):
        table["leaks_labels"] = True
    write_table([table], folder / "predictions.csv")

    surest_first = np.argsort(scored.probabilities[np.arange(len(rows)), truth], kind="stable")
    errors = table.assign(text=rows["text"]).iloc[surest_first].query("label != prediction")
    write_table([errors], folder / "errors.csv")

    confusion = plots.confusion_matrix(metrics)
    confusion.savefig(folder / "confusion_matrix.png", dpi=plots.DPI)
    offensive = np.isin(scored.labels, metrics["offensive_labels"])
    offence = scored.probabilities[:, offensive].sum(axis=1)
    figures = {
        "Confusion matrix": confusion,
        "Precision and recall": plots.precision_recall(
            offensive[truth], offence, metrics["cutoff"]
        ),
        "Calibration": plots.calibration(offensive[truth], offence),
    }
    (folder / "report.html").write_text(report.render(metrics, figures, errors), encoding="utf-8")
    write_json(metrics, folder / "metrics.json")
