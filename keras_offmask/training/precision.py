"""Chooses the fastest precision that gives a trained model's answers."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from keras_offmask.decision import Decision
from keras_offmask.evaluation.metrics import macro_f1
from keras_offmask.hardware import HAS_BFLOAT16, openvino
from keras_offmask.progress import log
from keras_offmask.runtime.conversion import convert, quantise
from keras_offmask.runtime.engine import Engine
from keras_offmask.training.trainer import Fit

MOST_F1_CHANGE = 0.005
LEAST_AGREEMENT = 0.985
# Agreement on a few dozen rows proves little, so training rows make up this number.
FEWEST_CHECKED_ROWS = 400


@dataclass(frozen=True)
class Serving:
    """A fit as it will be served, with the decision rule fitted to that engine's logits."""

    engine: Engine
    decision: Decision
    float_graph: openvino.Model
    checks: list[dict[str, Any]]


def serve_at(fit: Fit, precision: str, float_graph: openvino.Model | None = None) -> Engine:
    graph, pad_id = float_graph or convert(fit.network.model), fit.network.pad_id
    if precision == "int8":
        graph = quantise(graph, fit.training_rows, pad_id)
    return Engine(graph, precision, pad_id)


def fastest_faithful(fit: Fit) -> Serving:
    exact = serve_at(fit, "float32")
    exact_logits, exact_decision = fit.validate(exact)
    further = fit.training_rows[1 : 1 + max(1, FEWEST_CHECKED_ROWS - len(exact_logits))]
    reference = np.concatenate([exact_logits, exact(further)])

    checks = []
    for precision in _candidates(fit):
        log.info(f"Checking {precision} against float32.")
        engine = serve_at(fit, precision, exact.graph)
        logits, decision = fit.validate(engine)
        reduced = np.concatenate([logits, engine(further)])
        check = compare(reference, reduced, decision, fit.validation_truth)
        checks.append({"precision": precision, **check})
        if check["passed"]:
            return Serving(engine, decision, exact.graph, checks)
    return Serving(exact, exact_decision, exact.graph, checks)


def compare(
    exact: np.ndarray, reduced: np.ndarray, decision: Decision, truth: np.ndarray
) -> dict[str, Any]:
    """Judge two sets of logits, whose first rows are the validation rows of `truth`."""
    before, after = (decision.classes(decision.probabilities(x)) for x in (exact, reduced))
    rows = len(truth)
    agreement = min((before == after).mean(), (before == after)[:rows].mean())
    change = macro_f1(truth, after[:rows]) - macro_f1(truth, before[:rows])
    passed = bool(agreement >= LEAST_AGREEMENT and abs(change) <= MOST_F1_CHANGE)
    return {"same_labels": float(agreement), "macro_f1_change": change, "passed": passed}


def _candidates(fit: Fit) -> list[str]:
    if fit.preprocessor.config.full_precision:
        return []
    return ["int8", "bfloat16"] if HAS_BFLOAT16 else ["int8"]
