import numpy as np
import pytest
from conftest import comments

from keras_offmask.ngram_scores import NgramScores, fit_ngram_scores, ngrams


@pytest.fixture(scope="module")
def scores():
    texts, labels = comments(300)
    documents = [text.split() for text in texts]
    return fit_ngram_scores(documents, list(map(len, documents)), np.array(labels) == "OFF")


def test_a_word_has_each_of_its_ngrams_once():
    assert ngrams("aaa") == [" a", "aa", "a ", " aa", "aaa", "aa ", " aaa", "aaa ", " aaa "]


def test_a_word_that_never_occurred_is_scored_by_its_letters(scores):
    assert "idiotic" not in scores
    word, relative, stranger = scores.of(["idiot", "idiotic", "zzz"])
    assert word > relative > 0.7
    assert stranger == 0.5


def test_a_words_pieces_add_up_to_its_log_odds():
    pieces = NgramScores({"idiot": 0.9, "cat": 0.2}, {}).of_pieces(["idiot", "cat"], [2, 1])
    assert pieces.tolist() == pytest.approx([0.75, 0.75, 0.2])


def test_saved_scores_come_back_whole(scores, tmp_path):
    scores.save(tmp_path / "scores.sqlite")
    words = ["idiot", "idiotic", "احمقها", "x" * 10_000, ""]
    assert (NgramScores.load(tmp_path / "scores.sqlite").of(words) == scores.of(words)).all()


def test_nothing_that_only_one_text_holds_is_stored(tmp_path):
    documents = [["idiot", "zq7xw"], ["idiot"], ["cat"], ["cat"]]
    fit_ngram_scores(documents, [2, 1, 1, 1], [True, True, False, False]).save(tmp_path / "scores")
    stored = (tmp_path / "scores").read_bytes()
    assert b"idiot" in stored
    assert not any(gram.encode() in stored for gram in ngrams("zq7xw") if len(gram) > 2)
