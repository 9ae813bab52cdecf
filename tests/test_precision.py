import numpy as np
import pytest

from keras_offmask.decision import Decision
from keras_offmask.training.precision import compare

TRUTH = np.arange(1000) % 2


def logits_for(classes):
    return np.eye(2)[classes]


def flipped(classes, rows):
    return np.where(np.isin(np.arange(len(classes)), rows), 1 - classes, classes)


@pytest.mark.parametrize(
    ("rows", "passed"),
    [
        ([], True),
        (range(93, 107), True),  # Seven errors mended and seven made: 98.6% stay.
        (range(92, 108), False),  # The same macro-F1, but only 98.4% stay.
        (range(100, 106), False),  # 99.4% stay, but macro-F1 falls by 0.006.
    ],
)
def test_reduced_precision_must_keep_the_labels_and_the_macro_f1(rows, passed):
    exact = flipped(TRUTH, range(100))
    check = compare(logits_for(exact), logits_for(flipped(exact, rows)), Decision(1), TRUTH)
    assert check["passed"] is passed


def test_agreement_on_a_few_validation_rows_is_not_enough():
    reduced = flipped(TRUTH, range(500, 520))
    assert not compare(logits_for(TRUTH), logits_for(reduced), Decision(1), TRUTH[:20])["passed"]
