import pytest
from scipy.special import logit

from keras_offmask.inference.explanation import Explanation, Word


@pytest.mark.parametrize(
    ("text", "insult"),
    [
        ("You are a very good IDIOT, this day!", "IDIOT"),
        ("ｙｏｕ \u200b  are ｍｏｒ\u200bｏｎ", "ｍｏｒ\u200bｏｎ"),
        ("تو خوب احمق تو", "احمق"),
        ("stupid", "stupid"),
        ("good day, you i d i o t", "i d i o t"),
        ("good day nice cat " * 200 + "idiot " + "nice film " * 100, "idiot"),
    ],
    ids=["plain", "disguised", "persian", "one word", "spaced", "long"],
)
def test_the_insult_is_the_strongest_word_at_its_place_in_the_original(classifier, text, insult):
    explanation = classifier.explain(text)
    (top,) = explanation.strongest(1)
    assert (top.word, explanation.prediction) == (insult, "OFF")
    assert 0 < top.effect < 100
    assert top.token_score > 0.8
    assert all(text[word.start : word.end] == word.word for word in explanation.words)


def test_an_effect_is_the_fall_in_the_models_log_odds(classifier):
    with_it, without = logit(classifier.predict(["you idiot", "you"])["p_OFF"])
    assert classifier.explain("you idiot").words[1].effect == pytest.approx(
        with_it - without, abs=0.02
    )


@pytest.mark.parametrize("text", ["", " ", "..."])
def test_a_text_without_words_has_none_to_show(classifier, text):
    assert classifier.explain(text).to_dict()["words"] == []


def test_html_keeps_text_as_text(classifier):
    page = classifier.explain('<img src=x onerror="idiot"> https://a.b/<i>')._repr_html_()
    assert "<img" not in page
    assert "<i>" not in page


@pytest.mark.parametrize(
    ("text", "direction"), [("@someone تو احمقی", "rtl"), ("you are خر", "ltr")]
)
def test_html_runs_in_the_direction_of_most_words(text, direction):
    words = [
        Word(word, text.index(word), text.index(word) + len(word), 0, None) for word in text.split()
    ]
    assert f'<p dir="{direction}"' in Explanation(text, "OFF", 0.9, words)._repr_html_()


def test_only_a_handle_or_hashtag_is_set_apart_from_the_flow_of_the_text(classifier):
    page = classifier.explain("@ali تو خوب احمق good film")._repr_html_()
    assert page.count('dir="auto"') == 1
    assert 'dir="auto">@ali<' in page


def test_a_word_that_was_read_as_another_is_shown_as_such(classifier):
    explanation = classifier.explain("good " * 20 + "idoit m0r0n st<i>u</i>pid #goodcat st****")
    readings = [word.read_as for word in explanation.words[19:]]
    assert readings == [None, "idiot", "moron", "stupid", None, "stupid"]
    assert "idoit (read as idiot)" in str(explanation)
    assert "m0r0n (read as moron)" in explanation._repr_html_()
