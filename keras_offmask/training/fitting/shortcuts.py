"""Chooses on validation rows how little work still gives a trained model's answers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import expit

from keras_offmask.inference.cascade import Cascade, Gate, Scorer
from keras_offmask.inference.windows import RowScorer
from keras_offmask.outputs.attributes import logistic_line
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.outputs.rules import CutoffRule
from keras_offmask.preprocessing.batches import Row
from keras_offmask.runtime.conversion import Converted
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.support.hardware import HAS_BFLOAT16, PORTABLE_PRECISIONS, REDUCED_PRECISIONS
from keras_offmask.support.progress import log
from keras_offmask.training.fitting.fit import Fit

MOST_F1_CHANGE = 0.005
LEAST_AGREEMENT = 0.985
# Agreement on a few dozen rows proves little, so training rows make up this number.
FEWEST_CHECKED_ROWS = 400
# Distances from the cut-off, in calibrated log odds, within which float32 may score a row again.
RECHECK_MARGINS = (0.05, 0.1, 0.2, 0.3)
# Past this share of rows, scoring them twice is slower than the next precision is.
MOST_RECHECKED = 0.1 if HAS_BFLOAT16 else 0.3
# The gate's expected mistakes beyond the encoder's, on each side of its band, as a share of rows.
MOST_GATE_REGRET = 0.001
# A few rows may show no regret by luck. The band's half-width is at least this over their root.
GATE_CAUTION = 30
# Grim words in harmless prose score high, so the encoder checks this far above the cut-off.
LEAST_UPPER_MARGIN = 1.0
NO_LIMIT = 1e6


def fastest_faithful(fit: Fit, converted: Converted) -> tuple[Scorer, list[dict[str, Any]]]:
    """Return the scorer to serve with, and the result of each check that was made."""
    exact = Scorer(converted.exact, converted.exact)
    if fit.config.full_precision:
        return exact, []
    rows = fit.examples.rows
    further = rows[1 : 1 + max(1, FEWEST_CHECKED_ROWS - len(fit.validation_truth))]
    in_float32 = _remembering(converted.exact)
    reference = np.concatenate(
        [fit.validation.logits(in_float32, fit.outputs), in_float32(further)]
    )

    checks = []
    for precision in PORTABLE_PRECISIONS if fit.config.portable else REDUCED_PRECISIONS:
        log.info(f"Checking {precision} against float32.")
        engine = converted.engine(precision, rows)
        reduced = _remembering(engine)
        for band in [None, *_recheck_bands(fit, reduced, precision)]:
            score = Cascade(reduced, in_float32, band) if band else reduced
            logits, outputs = fit.validate(score)
            found = np.concatenate([logits, score(further)])
            check = compare(reference, found, outputs, fit.validation_truth)
            checks.append({"precision": precision, "recheck": band, **check})
            if check["passed"]:
                return replace(exact, engine=engine, recheck=band), checks
        del engine, reduced, score  # Or they would hold a gigabyte while the next is made.
    return exact, checks


def same_precision(fit: Fit, converted: Converted, record: dict[str, Any]) -> Scorer:
    """Return a fold's scorer, in the precision that `record` says the saved model has."""
    engine = converted.engine(record["precision"], fit.examples.rows)
    bands = _recheck_bands(fit, engine, engine.precision) if record["recheck"] else []
    return Scorer(engine, converted.exact, bands[-1] if bands else None)


def fitted_gate(fit: Fit, score: RowScorer) -> Gate | None:
    """Return the narrowest gate whose verdicts cost next to nothing beside those of `score`."""
    if not fit.config.gate or fit.outputs.sizes != [2]:
        return None
    logits, outputs = fit.validate(score)
    rule, truth = outputs[0].rule, fit.validation_truth[:, 0]
    assert isinstance(rule, CutoffRule)
    spans = fit.validation.logits(Gate(1, 0, (), fit.config.strength), Outputs(fit.outputs))
    alone = replace(rule, firmness=0).calibrated(spans, truth)
    # Move the spans' calibrated log odds onto the scale of the model's own logits.
    slope = alone.scale / rule.scale
    intercept = float(np.diff(np.subtract(alone.bias, rule.bias)).item() / rule.scale)
    distance = (slope * spans[:, 1] + intercept - rule.raw_cutoff()) * rule.scale
    # A verdict that differs from the encoder's costs more, the surer the encoder was of its own.
    lead = outputs.probabilities(logits)[0][:, 1] - rule.cutoff
    regret = np.where((lead >= 0) != (distance >= 0), 2 * np.abs(lead), 0) / len(truth)

    def margin(outward: np.ndarray) -> float:
        order = np.argsort(-outward)
        too_costly = outward[order][np.cumsum((regret * (outward > 0))[order]) > MOST_GATE_REGRET]
        return max([GATE_CAUTION / len(truth) ** 0.5, *(too_costly[:1] + 1e-3).tolist()])

    # The spans can tell that a text has no attribute, but not which ones it has.
    above = NO_LIMIT if outputs.attributes else max(margin(distance), LEAST_UPPER_MARGIN)
    is_mild = distance < 0
    lines = [
        logistic_line(spans[is_mild, 1], expit(own), bias_spread=NO_LIMIT)
        for own in outputs.of_attributes(logits)[is_mild].T
    ]
    return Gate(slope, intercept, _band(rule, margin(-distance), above), fit.config.strength, lines)


def _recheck_bands(fit: Fit, reduced: RowScorer, precision: str) -> list[list[float]]:
    if (
        not PRECISIONS[precision].weight_bits
        or fit.outputs.sizes != [2]
        or not fit.outputs[0].judges_offence
    ):
        return []
    rule = fit.validate(reduced)[1][0].rule
    odds = np.diff(reduced(fit.validation.rows)[:, :2])
    bands = [_band(rule, margin, margin) for margin in RECHECK_MARGINS]
    return [
        [low, high]
        for low, high in bands
        if ((low < odds) & (odds < high)).mean() <= MOST_RECHECKED
    ]


def _band(rule: Any, below: float, above: float) -> list[float]:
    return [rule.raw_cutoff() - below / rule.scale, rule.raw_cutoff() + above / rule.scale]


def _remembering(score: RowScorer) -> RowScorer:
    """The checks ask for the same rows again and again."""
    known: dict[bytes, np.ndarray] = {}

    def remembered(rows: Sequence[Row]) -> np.ndarray:
        if new := [row for row in rows if row.key() not in known]:
            known.update(zip(map(Row.key, new), score(new), strict=True))
        return np.array([known[row.key()] for row in rows])

    return remembered


def compare(
    exact: np.ndarray, reduced: np.ndarray, outputs: Outputs, truth: np.ndarray
) -> dict[str, Any]:
    """Judge two sets of logits, whose first rows are the validation rows of `truth`."""
    is_same, rows = outputs.classes(exact) == outputs.classes(reduced), len(truth)
    agreement = min(is_same[:, 0].mean(), is_same[:rows][truth >= 0].mean())
    before, after = (outputs.measure(logits[:rows], truth)[0] for logits in (exact, reduced))
    passed = bool(agreement >= LEAST_AGREEMENT and abs(after - before) <= MOST_F1_CHANGE)
    return {"same_labels": float(agreement), "macro_f1_change": after - before, "passed": passed}
