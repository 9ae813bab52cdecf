import json

import numpy as np
import pytest

import keras_offmask
from keras_offmask.corpora.levels import outputs_for
from keras_offmask.models.stacking import Stack
from keras_offmask.outputs.outputs import Outputs
from tests.helpers.tiny_bert import comments


def test_the_blend_reads_log_odds_from_the_mask_and_leaves_finer_levels_alone():
    stack = Stack.of("worst_span", 0.5, Outputs(outputs_for(("NOT", "OFF"), ["OFF"], "all")[:2]))
    # [CLS], words with log odds of 3 and -1, [SEP], and padding.
    mask = np.array([[1, 1 + 1.5e-4, 1 - 0.5e-4, 1, 0]], np.float32)
    logits = np.array([[4, 8, 1, 2]], np.float32)
    assert stack(logits, mask, mask > 0).numpy().tolist() == logits.tolist()
    stack.share.assign([0.25])
    offence = 2 * (25 / 12) ** 0.5
    expected = [3, 6 + 0.25 * offence, 1, 2]
    assert stack(logits, mask, mask > 0).numpy()[0] == pytest.approx(expected, abs=0.01)


def test_the_ngrams_take_over_from_a_head_that_learned_nothing(tiny_bert, tmp_path):
    options = {"encoder": str(tiny_bert), "learning_rate": 1e-9, "epochs": 1, "tuned_layers": 1}
    model = keras_offmask.train(*comments(600), language="english", out=tmp_path, **options)
    metrics = json.loads((tmp_path / "metrics.json").read_bytes())
    assert metrics["saved_model"]["ngram_share"] >= 0.5
    assert model.evaluate(*comments(300, seed=1))["macro_f1"] > 0.97

    texts = ["you stupid cat", "you 5tup1d cat", "you s t u p i d cat", "you stpuid cat", "a cat"]
    served = model.predict(texts)["p_OFF"].tolist()
    assert served[1:4] == pytest.approx([served[0]] * 3)
    assert model.keras_model(model.preprocessor(texts))[:, 1].numpy() == pytest.approx(
        served, abs=0.01
    )
