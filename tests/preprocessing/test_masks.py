import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask import Config
from keras_offmask.preprocessing.masks import MASKS

SCORES = np.array([np.nan, 0.9, 0.6, 0.2, np.nan])


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("plain", [1, 1, 1, 1, 1]), ("eq5", [1, 1.9, 1.6, 1.2, 1]), ("eq6", [0, 1, 1, 0, 0])],
)
def test_the_papers_rules(rule, expected):
    np.testing.assert_allclose(MASKS[rule](SCORES, Config()), expected)


def test_eq6_falls_back_to_plain_when_no_token_reaches_the_threshold():
    assert MASKS["eq6"](SCORES, Config(threshold=0.95)).tolist() == [1] * 5


def test_soft_adds_log_odds_to_the_attention_logits_even_in_float32():
    mask = MASKS["soft"](SCORES, Config(strength=2)).astype(np.float32)
    expected = 2 * np.log([1, 9, 1.5, 0.25, 1])
    np.testing.assert_allclose(-10000 * (1 - mask), expected, atol=2e-3)


@given(
    st.sampled_from(list(MASKS)), st.lists(st.floats(1e-6, 1 - 1e-6) | st.just(np.nan), min_size=1)
)
def test_every_mask_outranks_padding_and_follows_the_scores(rule, values):
    scores = np.array(values)
    mask = MASKS[rule](scores, Config()).astype(float)
    assert np.isfinite(mask).all()
    assert mask.max() > 0.99
    scored = ~np.isnan(scores)
    assert (np.diff(mask[scored][np.argsort(scores[scored])]) >= 0).all()
