"""Compares two runs on the rows that both scored."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.intervals import paired_difference
from keras_offmask.outputs.metrics import macro_f1


def compare(first: str | Path, second: str | Path) -> dict[str, Any]:
    """Return each run's macro-F1, and the second's `change`, its 95% `interval` and `p_value`.

    A run is the `--out` folder of an experiment, of `train` or of `evaluate`.

    >>> compare("runs/english-nuli-plain", "runs/english-nuli-eq5")["change"]  # doctest: +SKIP
    """
    (old, old_metrics), (new, new_metrics) = _read(first), _read(second)
    is_alike = old_metrics["corpus"] == new_metrics["corpus"] and set(old.index) == set(new.index)
    if not (is_alike and old["label"].equals(new["label"][old.index])):
        raise OffmaskError(
            f"{first} and {second} were not scored on the same rows with the same labels. Give "
            "both the same corpus, --seed and --folds, or evaluate both models on one file."
        )
    labels = pd.Index(pd.unique(pd.concat([old["label"], old["prediction"], new["prediction"]])))
    columns = old["label"], old["prediction"], new["prediction"][old.index]
    truth, before, after = map(labels.get_indexer, columns)
    return {
        "rows": len(truth),
        "macro_f1": [macro_f1(truth, before), macro_f1(truth, after)],
        **paired_difference(truth, before, after)._asdict(),
        "notices": list(dict.fromkeys(old_metrics["notices"] + new_metrics["notices"])),
    }


def _read(run: str | Path) -> tuple[pd.DataFrame, dict[str, Any]]:
    folder = Path(run).expanduser()
    if not all((folder / name).is_file() for name in ("predictions.csv", "metrics.json")):
        raise OffmaskError(f"{run} is not the folder of a finished run or evaluation.")
    rows = pd.read_csv(folder / "predictions.csv", dtype=str, keep_default_na=False)
    return rows[rows["label"] != ""].set_index("id"), json.loads(
        (folder / "metrics.json").read_bytes()
    )
