import numpy as np
import pytest

from keras_offmask.preprocessing.ngram_scores import NgramScores, fit_ngram_scores, ngrams
from keras_offmask.preprocessing.tokenizer import Tokens
from tests.helpers.tiny_bert import comments


def words(text, ids=None):
    return Tokens(ids or [0] * len(text.split()), text.split(), [1] * len(text.split()))


@pytest.fixture(scope="module")
def scores():
    texts, labels = comments(300)
    return fit_ngram_scores([words(text) for text in texts], np.array(labels) == "OFF")


def test_a_word_has_each_of_its_ngrams_once():
    assert ngrams("aaa") == [" a", "aa", "a ", " aa", "aaa", "aa ", " aaa", "aaa ", " aaa "]


def test_a_word_that_never_occurred_is_scored_by_its_letters(scores):
    assert "idiotic" not in scores
    word, relative, stranger = scores.of(["idiot", "idiotic", "zzz"])
    assert word > relative > 0.7
    assert stranger == 0.5


def test_a_words_pieces_add_up_to_its_log_odds():
    pieces = NgramScores({"idiot": 0.9, "cat": 0.2}, {}).of_pieces(
        [Tokens([1, 2, 3], ["idiot", "cat"], [2, 1])]
    )
    assert pieces.tolist() == pytest.approx([0.75, 0.75, 0.2])


def test_saved_scores_come_back_whole(scores, tmp_path):
    scores.save(tmp_path / "scores.sqlite")
    words = ["idiot", "idiotic", "احمقها", "x" * 10_000, ""]
    assert (NgramScores.load(tmp_path / "scores.sqlite").of(words) == scores.of(words)).all()


def test_nothing_that_only_one_text_holds_is_stored(tmp_path):
    documents = [words(text) for text in ("idiot zq7xw", "idiot", "cat", "cat")]
    fit_ngram_scores(documents, [True, True, False, False]).save(tmp_path / "scores")
    stored = (tmp_path / "scores").read_bytes()
    assert b"idiot" in stored
    assert not any(gram.encode() in stored for gram in ngrams("zq7xw") if len(gram) > 2)


def test_an_unseen_token_is_scored_by_what_it_means(tmp_path):
    embeddings = np.array([[1, 0], [0, 1], [0.9, 0.1], [0.1, 0.9]], np.float32)
    texts = [words("idiot", [0]), words("cat", [1])] * 200
    fit_ngram_scores(texts, [True, False] * 200, embeddings).save(tmp_path / "scores")
    like_idiot, like_cat = NgramScores.load(tmp_path / "scores").of_pieces([words("zz zz", [2, 3])])
    assert like_idiot > 0.6 > 0.4 > like_cat
