import numpy as np
import pytest
from sklearn.metrics import f1_score, precision_score, recall_score

from keras_offmask.corpora.levels import outputs_for
from keras_offmask.outputs.rules import (
    DOUBLING_PENALTY,
    MOST_PENALTY,
    CutoffRule,
    WeightedRule,
    balanced_cutoff,
    precise_cutoff,
)


def overconfident(rows=4000):
    """Logits three times too large and shifted, with the true probabilities and drawn classes."""
    rng = np.random.default_rng(0)
    log_odds = rng.normal(-1.5, 2, rows)
    chance = 1 / (1 + np.exp(-log_odds))
    logits = np.column_stack([np.zeros(rows), 3 * log_odds + 2])
    return logits, chance, (rng.random(rows) < chance).astype(int)


def test_calibration_recovers_the_true_probabilities():
    logits, chance, truth = overconfident()
    decision = CutoffRule(1).fitted(logits, truth)
    assert np.abs(decision.probabilities(logits)[:, 1] - chance).max() < 0.03


def test_a_few_separable_rows_do_not_give_certainty():
    logits = np.array([[3.0, 0], [2, 0], [0, 2], [0, 3]])
    decision = CutoffRule(1).fitted(logits, np.array([0, 0, 1, 1]))
    assert decision.probabilities(logits).max() < 0.9
    assert decision.classes(decision.probabilities(logits)).tolist() == [0, 0, 1, 1]


def test_the_cutoff_has_the_best_macro_f1_on_new_rows():
    _, chance, truth = overconfident(20_000)
    f1s = [f1_score(truth, chance >= level, average="macro") for level in np.arange(0.2, 0.7, 0.02)]
    cutoff = balanced_cutoff(chance[:500], truth[:500] == 1)
    assert f1_score(truth, chance >= cutoff, average="macro") > max(f1s) - 0.003


def few_rows(rng, offensive, harmless):
    truth = np.repeat([1, 0], [offensive, harmless])
    return np.column_stack([0 * truth, rng.normal(truth, 1)]), truth


def test_five_offensive_rows_cannot_pull_the_cutoff_far_down():
    rng = np.random.default_rng(0)
    assert min(CutoffRule(1).fitted(*few_rows(rng, 5, 40)).cutoff for _ in range(40)) > 0.4


def test_the_figure_from_45_validation_rows_is_that_of_new_rows():
    rng, outputs = np.random.default_rng(0), outputs_for(("NOT", "OFF"), ["OFF"], "a")
    new_logits, new_truth = few_rows(rng, 1000, 2000)
    gaps = []
    for _ in range(100):
        logits, truth = few_rows(rng, 15, 30)
        printed = f1_score(truth, outputs.fair_classes(logits, truth[:, None]), average="macro")
        later = outputs.fitted(logits, truth[:, None]).classes(new_logits)
        gaps.append(printed - f1_score(new_truth, later, average="macro"))
    assert abs(np.mean(gaps)) < 0.02


def test_the_cutoff_for_a_precision_keeps_the_most_recall():
    _, chance, truth = overconfident(150)
    precise = [level for level in chance if precision_score(truth, chance >= level) >= 0.8]
    flagged = chance >= precise_cutoff(chance, truth == 1, 0.8)
    assert precision_score(truth, flagged) >= 0.8
    assert recall_score(truth, flagged) == recall_score(truth, chance >= min(precise))


def test_a_precision_out_of_reach_gives_the_most_precise_cutoff():
    offence, is_offensive = np.array([0.9, 0.8, 0.6, 0.1]), np.array([False, True, True, False])
    assert precise_cutoff(offence, is_offensive, 0.99) == pytest.approx(0.35)


def test_offensive_classes_count_together():
    probabilities = np.array([[0.4, 0.25, 0.35], [0.6, 0.3, 0.1]])
    assert CutoffRule(harmless_classes=1).classes(probabilities).tolist() == [2, 0]


def test_a_text_takes_its_worst_window_less_a_bounded_penalty():
    logits = np.array([[0, 1], [5, 6], [0, 3], *[[0, -2]] * 999, [0, 4]], float)
    pooled = CutoffRule(1).pool(logits, np.array([1, 2, 1000]), np.zeros(3, bool))[0]
    assert pooled.tolist() == [[0, 1], [0, 3 - DOUBLING_PENALTY], [0, 4 - MOST_PENALTY]]


def test_a_kind_of_offence_is_the_mean_over_windows():
    logits = np.array([[1.0, 0], [0, 2], [4, 0]])
    assert WeightedRule().pool(logits, np.array([1, 2]), np.zeros(2, bool))[0].tolist() == [
        [1, 0],
        [2, 1],
    ]


def test_a_rare_kind_of_offence_is_still_predicted_after_calibration():
    rng = np.random.default_rng(0)
    truth = (rng.random(3000) < 0.08).astype(int)
    logits = np.column_stack([np.zeros(3000), rng.normal(truth, 1)])
    choice = WeightedRule().fitted(logits, truth)
    probabilities = choice.probabilities(logits)
    assert probabilities[:, 1].mean() == pytest.approx(truth.mean(), abs=0.01)
    likeliest, chosen = probabilities.argmax(axis=1), choice.classes(probabilities)
    assert (
        f1_score(truth, chosen, average="macro")
        > f1_score(truth, likeliest, average="macro") + 0.05
    )


def test_a_firm_rule_yields_to_many_rows_and_not_to_a_few():
    logits, truth = np.array([[0.0, 3], [0, -3]] * 2), np.array([0, 1, 1, 0])
    firm = CutoffRule(1, firmness=8)
    assert CutoffRule(1).calibrated(logits, truth).scale < 0.1
    assert firm.calibrated(logits, truth).scale > 0.35
    assert firm.calibrated(np.tile(logits, (500, 1)), np.tile(truth, 500)).scale < 0.1
