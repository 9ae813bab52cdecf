import numpy as np

from keras_offmask.evaluation.baselines import character_ngrams, lexicon
from tests.helpers.tiny_bert import comments


def test_the_lexicon_matches_whole_words_and_phrases():
    texts = ["ای خر!", "خرید کردم", "خفه شو دیگه", "خفه شدم", ""]
    assert lexicon(["خر", "خفه شو", ""], texts).tolist() == [True, False, True, False, False]


def test_character_ngrams_carry_over_to_an_unseen_spelling():
    texts, labels = comments(200)
    predicted = character_ngrams(texts, np.equal(labels, "OFF"), ["you idiots", "nice cats"])
    assert predicted.argmax(axis=1).tolist() == [1, 0]
