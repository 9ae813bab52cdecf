"""OLID's three levels: offensive or not, then targeted or not, then the kind of target."""

from collections.abc import Sequence
from dataclasses import replace

from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.outputs.rules import CutoffRule, WeightedRule

CLASSES = {"a": ("NOT", "OFF"), "b": ("TIN", "UNT"), "c": ("IND", "GRP", "OTH")}
# A level applies only to the texts of one class of the level above.
APPLIES_TO = {"b": "OFF", "c": "TIN"}
JOINT = "all"
SUBTASKS = (*CLASSES, JOINT)


def outputs_for(labels: Sequence[str], offensive: Sequence[str], subtask: str) -> Outputs:
    """Return the output that has `labels` and, for a joint model, the two finer ones below it."""
    harmless = len(labels) - len(offensive)
    verdict = Output("", tuple(labels), CutoffRule(harmless) if harmless else WeightedRule())
    if subtask != JOINT:
        return Outputs([verdict])
    # The weights are Kungfupanda's (Dai et al. 2020).
    targeted = Output("b", CLASSES["b"], WeightedRule(), ("", APPLIES_TO["b"]), 0.3)
    target = Output("c", CLASSES["c"], WeightedRule(), ("b", APPLIES_TO["c"]), 0.3)
    return Outputs([replace(verdict, loss_weight=0.4), targeted, target])
