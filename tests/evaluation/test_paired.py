import itertools

import numpy as np
import pytest
from sklearn.metrics import f1_score

from keras_offmask.evaluation.intervals import paired_difference


def change(truth, first, second):
    return f1_score(truth, second, average="macro") - f1_score(truth, first, average="macro")


def test_the_p_value_is_that_of_trying_every_swap():
    truth = np.array([0, 0, 0, 0, 1, 1, 1, 1, 0, 1])
    first = np.array([1, 1, 1, 0, 0, 0, 1, 0, 0, 1])
    second = np.array([0, 0, 0, 1, 1, 1, 1, 1, 0, 1])
    differing, changes = np.flatnonzero(first != second), []
    for swaps in itertools.product([False, True], repeat=len(differing)):
        swapped = np.isin(np.arange(len(truth)), differing[list(swaps)])
        changes.append(change(truth, *np.where(swapped, [second, first], [first, second])))

    found = paired_difference(truth, first, second)
    assert found.change == pytest.approx(changes[0])
    exact = np.mean(np.abs(changes) >= abs(changes[0]) - 1e-9)
    assert found.p_value == pytest.approx(exact, abs=0.015)


def test_a_model_does_not_differ_from_itself():
    truth, predicted = np.random.default_rng(0).integers(3, size=(2, 200))
    assert paired_difference(truth, predicted, predicted) == (0, [0, 0], 1)


def test_pairing_finds_a_small_gain_that_separate_intervals_would_hide():
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=860)
    first = np.where(rng.random(860) < 0.8, truth, 1 - truth)
    second = first.copy()
    mended = np.flatnonzero(first != truth)[:12]
    second[mended] = truth[mended]
    found = paired_difference(truth, first, second)
    assert 0 < found.interval[0] < found.change < found.interval[1] < 0.03
    assert found.p_value < 0.01
