import numpy as np
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from keras_offmask.models.slimming import _Projection
from tests.helpers.tiny_bert import ARCHITECTURE, comments

TEXTS = ["you are a idiot this day", "you are a moron this day", "this film very good day"]


@pytest.fixture(scope="module")
def slim(with_attributes):
    settings = {"slim": True, "learning_rate": 2e-3, "epochs": 3, "harmless_prose": False}
    return keras_offmask.train(*comments(1200, seed=5), start_from=with_attributes, **settings)


def test_a_slim_model_is_narrower_and_keeps_its_verdicts_and_attributes(slim, tmp_path):
    assert slim.meta.architecture["intermediate_size"] == ARCHITECTURE["intermediate_size"] // 4
    slim.save(tmp_path / "copy", for_serving=True)
    copy = keras_offmask.load(tmp_path / "copy")
    found = copy.predict(TEXTS)
    assert [x in slim.offensive_labels for x in found["prediction"]] == [True, True, False]
    assert found["p_threat"][1] > 2 * found["p_threat"][0]
    in_keras = copy.keras_model(copy.preprocessor(TEXTS)).numpy()
    np.testing.assert_allclose(in_keras, found[[f"p_{x}" for x in copy.labels]], atol=0.05)


def test_only_a_trained_model_that_is_not_slim_can_be_made_so(slim):
    with pytest.raises(OffmaskError, match="give --start_from"):
        keras_offmask.train(*comments(100), language="english", slim=True)
    with pytest.raises(OffmaskError, match="not slim already"):
        keras_offmask.train(*comments(100, seed=8), start_from=slim.folder, slim=True)


def test_inputs_that_repeat_others_are_the_ones_dropped_and_nothing_is_lost():
    rng = np.random.default_rng(0)
    first, second = rng.normal(1, 1, (2, 500, 4))
    inputs, kernel = np.hstack([first, 2 * first + 1, second]), rng.normal(size=(12, 3))
    projection = _Projection.of(inputs, kernel, np.ones(3))
    kept = projection.best_groups(3, 2)
    new_kernel, bias = projection.refitted(kept)
    assert set(kept) >= {8, 9, 10, 11}
    np.testing.assert_allclose(inputs[:, kept] @ new_kernel + bias, inputs @ kernel + 1, atol=0.3)
