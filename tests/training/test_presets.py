import pytest

from keras_offmask import OffmaskError
from keras_offmask.corpora.harmless_sentences import identity_sentences
from keras_offmask.corpora.own_labels import own_texts
from keras_offmask.training.data.counterexamples import with_harmless_sentences
from keras_offmask.training.own_settings import for_own_data
from keras_offmask.training.plan import make_plan
from tests.helpers.tiny_bert import comments, levelled_comments


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, {"encoder_layers": 5, "mask": "soft", "undisguise": True}),
        ({"encoder": None}, {"encoder": "sentence-transformers/all-MiniLM-L6-v2"}),
        ({"preset": "best"}, {"encoder": "unitary/toxic-bert", "encoder_layers": None}),
        ({"encoder": "a/b"}, {"encoder_layers": None, "learning_rate": 5e-5, "max_tokens": 64}),
        ({"encoder": "a/b", "preset": "fast"}, {"encoder_layers": None, "learning_rate": 2e-4}),
        ({"mask": "eq6"}, {"score_unit": "token"}),
        ({"mask": "soft"}, {"score_unit": "ngram"}),
        ({"score_unit": "word"}, {"mask": "plain"}),
        ({"subtask": "b"}, {"mask": "plain"}),
        ({"head": "fasttext_bilstm"}, {"encoder": None, "mask": "plain", "learning_rate": None}),
    ],
)
def test_a_preset_gives_way_to_the_users_settings(settings, expected):
    config = for_own_data("english", **settings)
    assert {name: getattr(config, name) for name in expected} == expected


def test_an_unknown_preset_is_refused_with_the_choices():
    with pytest.raises(OffmaskError, match="fast, best"):
        for_own_data("persian", "quick")


@pytest.mark.parametrize("language", ["english", "persian"])
def test_identity_sentences_are_distinct_and_filled_in(language):
    sentences = identity_sentences(language, 400, seed=0)
    assert len(set(sentences)) > 390
    assert not any("{" in sentence for sentence in sentences)


@pytest.mark.parametrize(
    ("language", "subtask", "settings", "added"),
    [
        ("english", "a", {}, [[0]]),
        ("persian", "all", {}, [[0, -1, -1]]),
        ("english", "b", {}, []),
        ("other", "a", {}, []),
        ("english", "a", {"identity_sentences": False, "harmless_prose": False}, []),
    ],
)
def test_identity_sentences_join_the_training_rows_as_harmless(
    tiny_bert, language, subtask, settings, added
):
    corpus = own_texts(*(comments if subtask == "a" else levelled_comments)(500), subtask, ())
    config = for_own_data(language, encoder=str(tiny_bert), subtask=subtask, **settings)
    before = make_plan(corpus, config, needs_test=False).final
    after = with_harmless_sentences(before, corpus, config)
    truth = after.train.iloc[len(before.train) :].filter(like="truth")
    assert truth.drop_duplicates().to_numpy().tolist() == added
    assert after.validation is before.validation


def test_identity_sentences_are_left_out_where_their_label_would_be_a_guess(tiny_bert):
    texts, labels = comments(300)
    labels[-100:] = ["spam"] * 100
    corpus = own_texts(texts, labels, "a", ["OFF"])
    config = for_own_data("english", encoder=str(tiny_bert))
    split = make_plan(corpus, config, needs_test=False).final
    assert with_harmless_sentences(split, corpus, config) is split
