import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask import Classifier
from keras_offmask.inference.cascade import Cascade
from keras_offmask.runtime.engine import Engine
from keras_offmask.storage.model_folder import open_model
from tests.helpers.tiny_bert import comments

TEXTS = [*comments(200, seed=8)[0], "zz idio", "idiotic cat", "mor on", "stup"]


def test_only_the_rows_inside_the_band_are_scored_again():
    def scorer(offset):
        return lambda rows: np.array([[0.0, row + offset] for row in rows])

    found = Cascade(scorer(0), scorer(100), [-1, 2])([-3, 0, 5, 1])
    assert found[:, 1].tolist() == [-3, 100, 5, 101]


def test_clear_texts_never_reach_the_encoder_and_keep_its_verdict(classifier, monkeypatch):
    ungated = Classifier(classifier.folder, replace(classifier.meta, gate=None)).predict(
        TEXTS[:200]
    )
    encoded, run = [], Engine.batches
    monkeypatch.setattr(Engine, "batches", lambda x, rows: encoded.extend(rows) or run(x, rows))
    assert classifier.predict(TEXTS[:200])["prediction"].equals(ungated["prediction"])
    assert len(encoded) < 50


def test_a_result_does_not_depend_on_the_batch_or_on_the_words_remembered(trained, monkeypatch):
    together = keras_offmask.load(trained).predict(TEXTS)
    monkeypatch.setattr("keras_offmask.preprocessing.word_cache.MOST_REMEMBERED", 30)
    model = keras_offmask.load(trained)
    alone = pd.concat([model.predict([text]) for text in TEXTS], ignore_index=True)
    pd.testing.assert_frame_equal(alone, together, atol=1e-5)


def test_the_keras_model_has_the_same_gate(trained):
    meta = open_model(trained)[1]
    model = Classifier(trained / "model", replace(meta, gate=meta.gate | {"band": [-99, 0]}), True)
    found = model.keras_model(model.preprocessor(TEXTS)).numpy()[:, 1]
    np.testing.assert_allclose(found, model.predict(TEXTS)["p_OFF"], atol=1e-4)


def test_few_validation_rows_leave_the_gate_wide_open(tiny_bert):
    options = {"encoder": str(tiny_bert), "epochs": 1, "tuned_layers": 1, "full_precision": True}
    model = keras_offmask.train(*comments(200), language="english", **options)
    assert np.diff(model.meta.gate["band"]) * model.outputs[0].rule.scale > 10


def test_rechecked_rows_get_their_float32_answers(trained):
    meta = replace(open_model(trained)[1], gate=None, recheck=[-99, 99])
    exact = Classifier(trained / "model", meta, full_precision=True).predict(TEXTS)
    pd.testing.assert_frame_equal(Classifier(trained / "model", meta).predict(TEXTS), exact)


def test_a_copy_for_serving_scores_alike_on_any_processor(command, trained, tmp_path):
    if not json.loads((trained / "model/meta.json").read_text())["precision"].startswith("int"):
        pytest.skip("this processor has no integer runtime")
    command("export", trained, "small", "--for_serving")
    assert not (tmp_path / "small/runtime/float.xml").exists()
    full, small = (replace(open_model(x)[1], gate=None) for x in (trained, "small"))
    expected = Classifier(trained / "model", full).predict(TEXTS)
    assert Classifier(tmp_path / "small", small).predict(TEXTS).equals(expected)
    in_floats = Classifier(tmp_path / "small", small, full_precision=True).predict(TEXTS)
    np.testing.assert_allclose(in_floats["p_OFF"], expected["p_OFF"], atol=0.05)

    # Its Keras model is read back from the integers, so it can be exported and trained further.
    copy = Classifier(tmp_path / "small", small)
    assert len(small.integer_kernels) >= 20
    found = copy.keras_model(copy.preprocessor(TEXTS)).numpy()[:, 1]
    np.testing.assert_allclose(found, expected["p_OFF"], atol=0.05)
