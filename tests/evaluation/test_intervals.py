import numpy as np
import pytest
from sklearn import metrics as reference

from keras_offmask.evaluation.intervals import summarise
from keras_offmask.outputs.metrics import log_loss, macro_f1


@pytest.mark.parametrize("classes", [2, 3])
def test_figures_match_scikit_learn(classes):
    rng = np.random.default_rng(0)
    truth, probabilities = rng.integers(classes, size=300), rng.dirichlet([1] * classes, 300)
    predicted = probabilities.argmax(axis=1)
    figures = summarise(truth, predicted, "abc"[:classes])
    macro = reference.precision_recall_fscore_support(truth, predicted, average="macro")[:3]
    assert [figures[f"macro_{name}"] for name in ("precision", "recall", "f1")] == pytest.approx(
        macro
    )
    assert figures["weighted_f1"] == pytest.approx(
        reference.f1_score(truth, predicted, average="weighted")
    )
    assert figures["confusion_matrix"] == reference.confusion_matrix(truth, predicted).tolist()
    assert log_loss(truth, probabilities) == pytest.approx(reference.log_loss(truth, probabilities))


def test_the_interval_matches_resampling_the_rows():
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=400)
    predicted = np.where(rng.random(400) < 0.8, truth, 1 - truth)
    draws = [macro_f1(truth[rows], predicted[rows]) for rows in rng.integers(400, size=(2000, 400))]
    interval = summarise(truth, predicted, "ab")["macro_f1_interval"]
    assert interval == pytest.approx(np.percentile(draws, [2.5, 97.5]), abs=0.006)


def test_a_class_that_is_neither_present_nor_predicted_does_not_count():
    assert summarise(np.zeros(5, int), np.zeros(5, int), "ab")["macro_f1"] == 1
