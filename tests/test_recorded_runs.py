import json
from pathlib import Path

import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, f1_score

RUNS = sorted(path.parent for path in Path(__file__).parents[1].glob("data/results/*/metrics.json"))


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run.name)
def test_recorded_figures_follow_from_recorded_predictions_that_hold_no_text(run):
    metrics = json.loads((run / "metrics.json").read_bytes())
    for name, figures in ("predictions.csv", metrics), ("validation.csv", metrics["validation"]):
        table, labels = pd.read_csv(run / name), list(figures["classes"])
        assert list(table) == ["id", "label", "prediction", *(f"p_{label}" for label in labels)]
        pair = table["label"], table["prediction"]
        assert figures["macro_f1"] == pytest.approx(f1_score(*pair, average="macro"))
        assert figures["confusion_matrix"] == confusion_matrix(*pair, labels=labels).tolist()
