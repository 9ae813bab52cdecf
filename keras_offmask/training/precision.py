"""Chooses the fastest precision that gives a trained model's answers."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from keras_offmask.decision import Decision
from keras_offmask.evaluation.metrics import macro_f1
from keras_offmask.hardware import REDUCED_PRECISIONS, openvino
from keras_offmask.progress import log
from keras_offmask.runtime.conversion import Converted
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
    validation_logits: np.ndarray
    float_graph: openvino.Model
    checks: list[dict[str, Any]]


def fastest_faithful(fit: Fit) -> Serving:
    converted = Converted(fit.network)
    exact = converted.exact
    exact_logits, exact_decision = fit.validate(exact)
    further = fit.training_rows[1 : 1 + max(1, FEWEST_CHECKED_ROWS - len(exact_logits))]
    reference = np.concatenate([exact_logits, exact(further)])

    checks = []
    for precision in [] if fit.preprocessor.config.full_precision else REDUCED_PRECISIONS:
        log.info(f"Checking {precision} against float32.")
        engine = converted.engine(precision, fit.training_rows)
        logits, decision = fit.validate(engine)
        reduced = np.concatenate([logits, engine(further)])
        check = compare(reference, reduced, decision, fit.validation_truth)
        checks.append({"precision": precision, **check})
        if check["passed"]:
            return Serving(engine, decision, logits, exact.graph, checks)
        del engine  # Or it would hold its gigabyte while the next one is made.
    return Serving(exact, exact_decision, exact_logits, exact.graph, checks)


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
