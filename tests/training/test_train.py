import gc
import json

import pandas as pd
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from tests.helpers.tiny_bert import TRAINED_ROWS, comments


@pytest.fixture
def options(tiny_bert):
    return {
        "language": "other",
        "encoder": str(tiny_bert),
        "head": "kuisail",
        "fine_tune": False,
        "learning_rate": 3e-3,
        "full_precision": True,
    }


def test_the_reported_figures_are_the_served_models(trained, classifier):
    metrics = json.loads((trained / "metrics.json").read_text())
    assert metrics["macro_f1"] > 0.95
    assert metrics["runtime"] == classifier.engine.name
    reported = pd.read_csv(trained / "predictions.csv")
    texts = pd.Series(comments(TRAINED_ROWS, longest=60)[0])[reported["id"] - 1]
    assert classifier.predict(texts)["p_OFF"].tolist() == pytest.approx(reported["p_OFF"], abs=1e-3)


def test_two_percent_positives_still_give_a_model_that_finds_them(options, tmp_path):
    texts, labels = comments(4000, 0.02)
    options |= {"fine_tune": True, "learning_rate": 1e-3}
    classifier = keras_offmask.train(
        texts, labels, target_precision=0.9, epochs=5, out=tmp_path, **options
    )
    assert "rough" in (tmp_path / "metrics.json").read_text()
    offensive = classifier.evaluate(*comments(1000, 0.02, seed=1))["classes"]["OFF"]
    assert min(offensive["recall"], offensive["precision"]) > 0.7


def test_several_classes_from_pandas_columns_and_a_model_saved_later(options, tmp_path):
    texts, labels = comments(1000)
    frame = pd.DataFrame({"text": texts, "label": labels}, index=range(2000, 0, -2))
    frame["label"] = (frame["label"] == "OFF") * (1 + frame["text"].str.contains("moron"))
    with pytest.raises(OffmaskError, match="offensive_labels"):
        keras_offmask.train(frame["text"], frame["label"], **options)
    classifier = keras_offmask.train(
        frame["text"], frame["label"], offensive_labels=[1, 2], epochs=6, **options
    )
    classifier.save(tmp_path / "kept")
    scratch = classifier.folder
    del classifier
    gc.collect()
    assert not scratch.exists()
    predicted = keras_offmask.load(tmp_path / "kept").predict(frame["text"])
    assert list(predicted) == ["prediction", "p_0", "p_1", "p_2"]
    assert (predicted["prediction"] == frame["label"].astype(str)).mean() > 0.95


@pytest.mark.parametrize(
    ("data", "settings", "message"),
    [
        (comments(50, 0), {}, "Every row"),
        (comments(5), {}, "Too few rows"),
        (("one text", ["OFF"]), {}, "list"),
        (comments(50), {"epoch": 3}, "Unknown setting 'epoch'.*epochs"),
        (comments(50), {"target_precision": 90}, "at most 1"),
        (comments(50), {"max_tokens": 128}, "reads 64 tokens"),
    ],
)
def test_what_cannot_be_trained_on_is_refused(options, data, settings, message):
    with pytest.raises(OffmaskError, match=message):
        keras_offmask.train(*data, **options, **settings)


def test_rows_with_nothing_to_read_are_left_out_before_they_can_upset_calibration(
    options, tmp_path
):
    texts, labels = comments(300)
    blanks = ["\ufffd" * count for count in range(1, 41)]
    model = keras_offmask.train(texts + blanks, labels + ["OFF"] * 40, out=tmp_path, **options)
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["left_out"]["empty after cleaning"] == 40
    assert model.predict(["you idiot"])["p_OFF"][0] > 0.8
