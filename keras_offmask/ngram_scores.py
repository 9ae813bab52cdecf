"""Word scores from character n-grams, so that a word that never occurred has one too.

They are the terms of a linear classifier. Up to a constant, its log odds for a text of T tokens
are the sum of the words' log odds, times the square root of USUAL_TOKENS / T.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from keras_offmask.scores import TokenScores, read_numbers, write_numbers

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

SIZES = range(2, 6)
USUAL_TOKENS = 25
# The mean square of a text's features, which sets how little the weights are held back.
FEATURE_POWER = 5
# Keeps a score far enough from 0 and 1 to give its log odds back.
MOST_LOG_ODDS = 12.0
# Past this a "word" is a blob.
LONGEST_WORD = 200
# A name or a number that only one text holds must not be stored in a model.
FEWEST_TEXTS = 2
# The weakest beyond these would only slow loading down.
MOST_NGRAMS = 150_000


class NgramScores(TokenScores):
    """Lists the words that several texts held, while `of` scores any word."""

    def __init__(self, scores: Mapping[str, float], weights: Mapping[str, float]) -> None:
        super().__init__(scores)
        self._weights = dict(weights)

    def of(self, tokens: Sequence[str]) -> np.ndarray:
        return np.array([self._scores.get(word) or self._unseen(word) for word in tokens])

    def of_pieces(self, terms: Sequence[str], widths: Sequence[int] | int) -> np.ndarray:
        """A word's pieces divide its log odds, so that it counts once in their sum."""
        odds_against = 1 / self.of(terms) - 1
        return np.repeat(1 / (1 + odds_against ** np.divide(1, widths)), widths)

    def save(self, path: str | Path) -> None:
        """The database has a second table, `ngrams(ngram, weight)`."""
        super().save(path)
        write_numbers(path, ("ngrams", "ngram", "weight"), self._weights.items())

    @classmethod
    def load(cls, path: str | Path) -> "NgramScores":
        return cls(read_numbers(path, "scores"), read_numbers(path, "ngrams"))

    def _unseen(self, word: str) -> float:
        return float(_score(sum(self._weights.get(gram, 0.0) for gram in ngrams(word))))


def ngrams(word: str) -> list[str]:
    framed = f" {word[:LONGEST_WORD]} "
    # Not a set, whose order would change the sums from one process to the next.
    return [*{framed[i : i + n]: None for n in SIZES for i in range(len(framed) - n + 1)}]


def fit_ngram_scores(
    documents: Sequence[Sequence[str]], lengths: Sequence[int], is_offensive: Sequence[bool]
) -> NgramScores:
    """Logistic regression on n-grams that Naive Bayes has weighed (Wang and Manning 2012).

    `documents` are lists of words, and `lengths` count their tokens.
    """
    from scipy.sparse import diags
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import MultinomialNB

    by_word, by_gram = CountVectorizer(analyzer=list), CountVectorizer(analyzer=ngrams)
    counts = by_word.fit_transform(documents).astype(np.float32)
    words = by_word.get_feature_names_out()
    grams_of_words = by_gram.fit_transform(words).astype(np.float32)
    features = counts @ grams_of_words

    harmless, offensive = MultinomialNB().fit(features > 0, is_offensive).feature_log_prob_
    stakes = np.abs(offensive - harmless) * _is_shared(features)
    features = diags(np.sqrt(USUAL_TOKENS / np.maximum(lengths, 1))) @ features @ diags(stakes)
    scale = np.sqrt(FEATURE_POWER * len(documents) / max(features.power(2).sum(), 1e-9))
    model = LogisticRegression(solver="liblinear", class_weight="balanced", random_state=0)
    weights = model.fit(features * scale, is_offensive).coef_[0] * stakes * scale

    kept = np.argsort(-np.abs(weights), kind="stable")[
        : min(MOST_NGRAMS, np.count_nonzero(weights))
    ]
    listed = _is_shared(counts)
    return NgramScores(
        dict(zip(words[listed], _score(grams_of_words[listed] @ weights).tolist(), strict=True)),
        dict(zip(by_gram.get_feature_names_out()[kept], weights[kept].tolist(), strict=True)),
    )


def _is_shared(counts: "csr_matrix") -> np.ndarray:
    """Which columns of [texts, terms] occur in enough texts."""
    return counts.getnnz(axis=0) >= FEWEST_TEXTS


def _score(log_odds: np.ndarray | float) -> np.ndarray:
    return 1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -MOST_LOG_ODDS), MOST_LOG_ODDS)))
