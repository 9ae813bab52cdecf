"""OLID's three levels: offensive or not, then targeted or not, then the kind of target."""

from collections.abc import Sequence
from typing import NamedTuple

CLASSES = {"a": ("NOT", "OFF"), "b": ("TIN", "UNT"), "c": ("IND", "GRP", "OTH")}
# A level applies only to the texts of one class of the level above.
APPLIES_TO = {"b": "OFF", "c": "TIN"}
JOINT = "all"
SUBTASKS = (*CLASSES, JOINT)


class Level(NamedTuple):
    """One of a model's outputs. `suffix` ends the names of its columns, such as `label_b`."""

    labels: tuple[str, ...]
    suffix: str = ""
    loss_weight: float = 1.0

    @property
    def label_column(self) -> str:
        return f"label{self.suffix}"

    @property
    def prediction_column(self) -> str:
        return f"prediction{self.suffix}"

    @property
    def probability_columns(self) -> list[str]:
        return [f"p_{label}" for label in self.labels]


def levels_of(labels: Sequence[str], subtask: str) -> list[Level]:
    """The level that has `labels`, and below it the two finer ones of a joint model."""
    if subtask != JOINT:
        return [Level(tuple(labels))]
    # The weights are Kungfupanda's (Dai et al. 2020).
    return [
        Level(tuple(labels), "", 0.4),
        Level(CLASSES["b"], "_b", 0.3),
        Level(CLASSES["c"], "_c", 0.3),
    ]
