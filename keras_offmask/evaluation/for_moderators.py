"""What a moderator asks of labelled rows: which cut-off to take, and which labels to check."""

from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.outputs.outputs import Output

CUTOFFS = (0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95)
# A label is doubted where the model gives it less than this chance.
LEAST_CHANCE = 0.1


def cutoff_table(is_offensive: np.ndarray, offence: np.ndarray, own: float) -> list[dict[str, Any]]:
    """Return the figures at the usual cut-offs, and at the model's `own`."""
    cutoffs = sorted([own, *(cutoff for cutoff in CUTOFFS if abs(cutoff - own) >= 0.005)])
    return [figures_at(cutoff, is_offensive, offence) for cutoff in cutoffs]


def figures_at(cutoff: float, is_offensive: np.ndarray, offence: np.ndarray) -> dict[str, Any]:
    """A figure that no row counts for is None."""
    is_flagged = offence >= cutoff
    marks = {
        "precision": is_offensive[is_flagged],
        "recall": is_flagged[is_offensive],
        "false_alarms": is_flagged[~is_offensive],
    }
    return {"cutoff": cutoff} | {
        x: float(marks[x].mean()) if marks[x].size else None for x in marks
    }


def likely_wrong_labels(table: pd.DataFrame, verdict: Output) -> pd.Index:
    """Return the index of the rows whose label the model finds very unlikely."""
    classes = pd.Index(verdict.labels).get_indexer(table["label"])
    chance = table[verdict.probability_columns].to_numpy(float)[np.arange(len(table)), classes]
    return table.index[(classes >= 0) & (chance < LEAST_CHANCE)]
