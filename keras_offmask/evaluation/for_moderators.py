"""What a moderator asks of labelled rows: which cut-off to take, and which labels to check."""

from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.outputs.outputs import Output

CUTOFFS = (0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95)
# A label is doubted where the model gives it less than this chance.
LEAST_CHANCE = 0.1


def cutoff_table(is_offensive: np.ndarray, offence: np.ndarray, own: float) -> list[dict[str, Any]]:
    """Return the figures at the usual cut-offs and the model's `own`. With no rows, one is None."""

    def share(marks: np.ndarray) -> float | None:
        return float(marks.mean()) if marks.size else None

    return [
        {
            "cutoff": cutoff,
            "precision": share(is_offensive[offence >= cutoff]),
            "recall": share(offence[is_offensive] >= cutoff),
            "false_alarms": share(offence[~is_offensive] >= cutoff),
        }
        for cutoff in sorted([own, *(x for x in CUTOFFS if abs(x - own) >= 0.005)])
    ]


def likely_wrong_labels(table: pd.DataFrame, verdict: Output) -> pd.Index:
    """Return the index of the rows whose label the model finds very unlikely."""
    classes = pd.Index(verdict.labels).get_indexer(table["label"])
    chance = table[verdict.probability_columns].to_numpy(float)[np.arange(len(table)), classes]
    return table.index[(classes >= 0) & (chance < LEAST_CHANCE)]
