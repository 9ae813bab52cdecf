"""Models that a release wrote must open in every later one. Never regenerate these archives."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import keras_offmask


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_stored_model_gives_the_answers_that_it_gave_when_saved(version, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "stored" / f"format-{version}.zip", tmp_path)
    expected = json.loads((tmp_path / "expected.json").read_bytes())
    texts, offence = list(expected), list(expected.values())

    exact = keras_offmask.load(tmp_path, full_precision=True)
    assert exact.predict(texts)["p_OFF"].tolist() == pytest.approx(offence, abs=1e-4)
    from_weights = exact.keras_model(exact.preprocessor(texts)).numpy()[:, 1]
    assert from_weights.tolist() == pytest.approx(offence, abs=1e-4)
    served = keras_offmask.load(tmp_path).predict(texts)["p_OFF"]
    assert served.tolist() == pytest.approx(offence, abs=0.05)


def test_a_stored_joint_model_keeps_its_finer_levels(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "stored" / "format-2.zip", tmp_path)
    texts = list(json.loads((tmp_path / "expected.json").read_bytes()))
    predicted = keras_offmask.load(tmp_path, full_precision=True).predict(texts)
    expected = pd.read_json(tmp_path / "predictions.json")
    pd.testing.assert_frame_equal(predicted, expected, check_dtype=False, atol=1e-4)
