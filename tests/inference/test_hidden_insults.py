import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import keras_offmask
from keras_offmask.preprocessing.spans import span_weight, worst_span_odds, worst_spans
from tests.helpers.tiny_bert import comments

log_odds = st.lists(st.floats(-3, 3), max_size=20)


def worst(values, padding=0):
    mask = np.array([[1, *(1 + np.array(values) / 10000), 1, *[0] * padding]])
    return worst_span_odds(mask, (mask > 0).astype(float), strength=1).item()


@given(log_odds, st.lists(st.floats(-3, 3), min_size=4, max_size=20), log_odds, st.integers(0, 7))
def test_no_words_around_a_span_lower_its_log_odds(before, span, after, padding):
    assert worst([*before, *span, *after], padding) >= worst(span) - 1e-6
    assert worst(span, padding) == pytest.approx(worst(span))


@pytest.mark.parametrize("length", [1, 3, 4, 30])
def test_serving_weighs_a_whole_text_as_fitting_does(length):
    assert worst([1.0] * length) == pytest.approx(length * span_weight(length))


@pytest.mark.parametrize("words", [15, 150, 500])
def test_an_insult_is_found_at_any_place_in_harmless_words(classifier, words):
    prose = " ".join(comments(200, 0, seed=6)[0]).split()[:words]
    places = np.linspace(0, words, 12, dtype=int)
    texts = [" ".join([*prose[:place], "you idiot", *prose[place:]]) for place in places]
    verdicts = classifier.predict([" ".join(prose), *texts])["prediction"]
    assert verdicts.tolist() == ["NOT", *["OFF"] * 12]


def test_a_stored_model_finds_a_buried_insult_and_keeps_its_other_answers(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "stored" / "format-3.zip", tmp_path)
    model, prose = keras_offmask.load(tmp_path, full_precision=True), "a very nice cat " * 7
    texts = [prose * 2, f"{prose} you stupid dog {prose}"]
    one_look = model.keras_model(model.preprocessor(texts)).numpy()[:, 1]
    assert (one_look < model.outputs[0].rule.cutoff).all()
    predicted = model.predict(texts)
    assert predicted["prediction"].tolist() == ["NOT", "OFF"]
    assert predicted["p_OFF"][0] == pytest.approx(one_look[0], abs=1e-4)


@given(st.integers(0, 3000), st.integers(0, 3000))
def test_one_bad_word_is_in_a_passage_however_long_the_text(before, after):
    spans = worst_spans(np.array([-0.1] * before + [5.0] + [-0.1] * after))
    assert any(start <= before < end for start, end in spans)
    assert len(spans) <= 2 + (before + after) / 50
