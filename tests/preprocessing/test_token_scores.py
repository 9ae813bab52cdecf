import math
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from keras_offmask import TokenScores


def test_equations_1_to_3_on_numbers_worked_by_hand():
    # One token a text, so every TF-IDF weight is 1 and the weights are counts.
    scores = TokenScores.fit([["bad"], ["bad"], ["ok"], ["ok"], ["ok"]], [1, 1, 1, 0, 0], 10)
    offensive, harmless = (2 + 1) / (3 + 10), (0 + 1) / (2 + 10)
    assert scores["bad"] == pytest.approx(1 / (1 + math.exp(-math.log(offensive / harmless))))


def test_only_tokens_that_occurred_have_a_score():
    documents = [["Bad", "[UNK]"], ["##ok", "!"]]
    scores = TokenScores.fit(documents, [True, False], 100, unscored={"[UNK]"})
    assert set(scores) == {"Bad", "##ok", "!"}
    assert np.isnan(scores.of(["Bad", "bad", "[UNK]"])).tolist() == [False, True, True]


def test_saved_scores_are_exact_and_can_be_queried(tmp_path):
    scores = TokenScores({"null": 1 / 3, "007": 0.9, "احمق": 0.95, "'": 0.1})
    path = tmp_path / "odd #name?.sqlite"
    scores.save(path)
    assert TokenScores.load(path) == scores
    with closing(sqlite3.connect(path)) as database:
        high = database.execute("SELECT token FROM scores WHERE score > 0.6 ORDER BY score")
        assert high.fetchall() == [("007",), ("احمق",)]
    assert scores.top(1) == [("احمق", 0.95)]
