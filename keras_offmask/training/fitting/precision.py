"""Chooses the fastest precision that gives a trained model's answers."""

from typing import Any

import numpy as np

from keras_offmask.outputs.outputs import Outputs
from keras_offmask.runtime.conversion import Converted
from keras_offmask.runtime.engine import Engine
from keras_offmask.support.hardware import REDUCED_PRECISIONS
from keras_offmask.support.progress import log
from keras_offmask.training.fitting.fit import Fit

MOST_F1_CHANGE = 0.005
LEAST_AGREEMENT = 0.985
# Agreement on a few dozen rows proves little, so training rows make up this number.
FEWEST_CHECKED_ROWS = 400


def fastest_faithful(fit: Fit, converted: Converted) -> tuple[Engine, list[dict[str, Any]]]:
    """Return the engine to serve with, and the result of each check that was made."""
    exact = converted.exact
    if fit.config.full_precision:
        return exact, []
    exact_logits = fit.validation.logits(exact, fit.outputs)
    further = fit.examples.rows[1 : 1 + max(1, FEWEST_CHECKED_ROWS - len(exact_logits))]
    reference = np.concatenate([exact_logits, exact(further)])

    checks = []
    for precision in REDUCED_PRECISIONS:
        log.info(f"Checking {precision} against float32.")
        engine = converted.engine(precision, fit.examples.rows)
        logits, outputs = fit.validate(engine)
        reduced = np.concatenate([logits, engine(further)])
        check = compare(reference, reduced, outputs, fit.validation_truth)
        checks.append({"precision": precision, **check})
        if check["passed"]:
            return engine, checks
        del engine  # Or it would hold its gigabyte while the next one is made.
    return exact, checks


def compare(
    exact: np.ndarray, reduced: np.ndarray, outputs: Outputs, truth: np.ndarray
) -> dict[str, Any]:
    """Judge two sets of logits, whose first rows are the validation rows of `truth`."""
    is_same, rows = outputs.classes(exact) == outputs.classes(reduced), len(truth)
    agreement = min(is_same[:, 0].mean(), is_same[:rows][truth >= 0].mean())
    before, after = (outputs.measure(logits[:rows], truth)[0] for logits in (exact, reduced))
    passed = bool(agreement >= LEAST_AGREEMENT and abs(after - before) <= MOST_F1_CHANGE)
    return {"same_labels": float(agreement), "macro_f1_change": after - before, "passed": passed}
