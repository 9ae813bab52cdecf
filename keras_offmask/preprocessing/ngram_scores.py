"""Word scores from character n-grams, so that a word that never occurred has one too.

They are the terms of a linear classifier. Up to a constant, its log odds for a text are the sum of
the words' log odds, times the `span_weight` of the text's length.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from keras_offmask.preprocessing.masks import log_odds_of
from keras_offmask.preprocessing.spans import span_weight
from keras_offmask.preprocessing.token_scores import TokenScores, read_numbers, write_numbers
from keras_offmask.preprocessing.tokenizer import Tokens

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

SIZES = range(2, 6)
# The mean square of a text's features, which sets how little the weights are held back.
FEATURE_POWER = 5
# The length of a token's embedding as a feature, which sets how little its weights are held back.
EMBEDDING_LENGTH = 0.12
# Keeps a score far enough from 0 and 1 to give its log odds back.
MOST_LOG_ODDS = 12.0
# Past this a "word" is a blob.
LONGEST_WORD = 200
# A name or a number that only one text holds must not be stored in a model.
FEWEST_TEXTS = 2
# The weakest beyond these would only slow loading down.
MOST_NGRAMS = 150_000
# How far a few rows may lower the weight of the scores that a model starts from.
TRUST_SPREAD = 0.3


class NgramScores(TokenScores):
    """Lists the words that several texts held, while `of` scores any word by its letters.

    `piece_weights` are further log odds for each of the encoder's tokens, from what it means.
    """

    def __init__(
        self,
        scores: Mapping[str, float],
        weights: Mapping[str, float],
        piece_weights: Sequence[float] = (),
    ) -> None:
        super().__init__(scores)
        self._weights, self._piece_weights = dict(weights), np.array(piece_weights)

    def of(self, tokens: Sequence[str]) -> np.ndarray:
        scores = np.array([self._scores.get(word, np.nan) for word in tokens])
        unseen = np.flatnonzero(np.isnan(scores)).tolist()
        weight: Callable[[str], float | None] = self._weights.get
        sums = [sum(filter(None, map(weight, ngrams(tokens[place])))) for place in unseen]
        scores[unseen] = _score(np.array(sums, float))
        return scores

    def of_pieces(self, texts: Sequence[Tokens]) -> np.ndarray:
        """A word's pieces divide its log odds, so that it counts once in their sum."""
        widths = np.array([width for text in texts for width in text.widths], int)
        log_odds = log_odds_of(super().of_pieces(texts)) / np.repeat(widths, widths)
        if self._piece_weights.size:
            log_odds += self._piece_weights[[piece for text in texts for piece in text.ids]]
        return _score(log_odds)

    def corrected(self, trust: float, corrections: NgramScores) -> NgramScores:
        """Return `trust` times these log odds, plus those of `corrections`."""
        words = list({**self, **corrections})
        log_odds = trust * log_odds_of(self.of(words)) + log_odds_of(corrections.of(words))
        weights = Counter({gram: trust * weight for gram, weight in self._weights.items()})
        weights.update(corrections._weights)
        return NgramScores(
            dict(zip(words, _score(log_odds).tolist(), strict=True)),
            dict(sorted(weights.items(), key=lambda item: -abs(item[1]))[:MOST_NGRAMS]),
            (trust * self._piece_weights).tolist(),
        )

    def save(self, path: str | Path) -> None:
        """The database also has the tables `ngrams(ngram, weight)` and `pieces(id, weight)`."""
        super().save(path)
        write_numbers(path, ("ngrams", "ngram", "weight"), self._weights.items())
        pieces = ((str(place), weight) for place, weight in enumerate(self._piece_weights.tolist()))
        write_numbers(path, ("pieces", "id", "weight"), pieces)

    @classmethod
    def load(cls, path: str | Path) -> NgramScores:
        scores, weights, pieces = (read_numbers(path, x) for x in ("scores", "ngrams", "pieces"))
        return cls(scores, weights, [pieces[str(place)] for place in range(len(pieces))])


def ngrams(word: str) -> list[str]:
    framed = f" {word[:LONGEST_WORD]} "
    # Not a set, whose order would change the sums from one process to the next.
    return [*dict.fromkeys(_slicer(len(framed))(framed))]


@cache
def _slicer(length: int) -> Callable[[str], tuple[str, ...]]:
    """Return what cuts all n-grams out of a text of that length in one call."""
    slices = [slice(start, start + size) for size in SIZES for start in range(length - size + 1)]
    return itemgetter(*slices) if len(slices) > 1 else lambda text: (text,)


def fit_ngram_scores(
    texts: Sequence[Tokens],
    is_offensive: Sequence[bool],
    embeddings: np.ndarray | None = None,
    meaning_weight: float = 1.0,
    start: NgramScores | None = None,
) -> NgramScores:
    """Logistic regression on n-grams that Naive Bayes has weighed (Wang and Manning 2012).

    With the encoder's `embeddings`, it also learns from what words mean, and so scores an insult
    that no training text holds. With scores to `start` from, it learns only what those get wrong.
    """
    from scipy.sparse import diags
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.naive_bayes import MultinomialNB

    by_word, by_gram = CountVectorizer(analyzer=list), CountVectorizer(analyzer=ngrams)
    counts = by_word.fit_transform(text.terms for text in texts).astype(np.float32)
    words = by_word.get_feature_names_out()
    grams_of_words = by_gram.fit_transform(words).astype(np.float32)
    grams = counts @ grams_of_words

    harmless, offensive = MultinomialNB().fit(grams > 0, is_offensive).feature_log_prob_
    stakes = np.abs(offensive - harmless) * _is_shared(grams)
    by_length = diags(span_weight(np.array([len(text.ids) for text in texts])))
    grams = by_length @ grams @ diags(stakes)
    scale = np.sqrt(FEATURE_POWER * len(texts) / max(grams.power(2).sum(), 1e-9))

    if start is None:
        weights = _linear_weights(grams * scale, is_offensive)
    else:
        owners = np.repeat(np.arange(len(texts)), [len(text.ids) for text in texts])
        known = by_length @ np.bincount(owners, log_odds_of(start.of_pieces(texts)), len(texts))
        trust, weights = _corrections(grams * scale, known, np.array(is_offensive))
    weights = weights * stakes * scale

    kept = np.argsort(-np.abs(weights), kind="stable")[
        : min(MOST_NGRAMS, np.count_nonzero(weights))
    ]
    listed = _is_shared(counts)
    scores = NgramScores(
        dict(zip(words[listed], _score(grams_of_words[listed] @ weights).tolist(), strict=True)),
        dict(zip(by_gram.get_feature_names_out()[kept], weights[kept].tolist(), strict=True)),
        ()
        if embeddings is None or start is not None
        else (meaning_weight * _piece_weights(texts, is_offensive, embeddings)).tolist(),
    )
    return scores if start is None else start.corrected(trust, scores)


def _corrections(
    features: csr_matrix, known: np.ndarray, is_offensive: np.ndarray
) -> tuple[float, np.ndarray]:
    """As `_linear_weights`, on top of `known` log odds. Also return how far to trust those."""
    from scipy.optimize import minimize

    balance = len(known) / 2 / np.bincount(is_offensive)[is_offensive.astype(int)]

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        trust, bias, weights = values[0], values[1], values[2:]
        odds, doubt = trust * known + bias + features @ weights, (trust - 1) / TRUST_SPREAD
        errors = balance * (_score(odds) - is_offensive)
        total = balance @ (np.logaddexp(0, odds) - is_offensive * odds)
        slopes = [errors @ known + doubt / TRUST_SPREAD, errors.sum()]
        return total + (weights @ weights + doubt**2) / 2, np.r_[
            slopes, errors @ features + weights
        ]

    values = np.r_[1, np.zeros(1 + features.shape[1])]
    found = minimize(loss, values, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    return float(found[0].clip(0, 1)), found[2:]


def _piece_weights(
    texts: Sequence[Tokens], is_offensive: Sequence[bool], embeddings: np.ndarray
) -> np.ndarray:
    """Fitted apart from the n-grams, which would explain the training rows and leave them none."""
    mean = embeddings.mean(axis=0)
    scale = EMBEDDING_LENGTH / np.linalg.norm(embeddings[::16] - mean, axis=1).mean()
    sums = [(embeddings[x.ids] - mean).sum(axis=0) * span_weight(len(x.ids)) for x in texts]
    direction = _linear_weights(np.array(sums) * scale, is_offensive).astype(np.float32)
    return (embeddings @ direction - mean @ direction) * scale


def _linear_weights(features: np.ndarray | csr_matrix, is_offensive: Sequence[bool]) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(class_weight="balanced", tol=1e-6, max_iter=1000)
    return model.fit(features, is_offensive).coef_[0]


def _is_shared(counts: csr_matrix) -> np.ndarray:
    """Which columns of [texts, terms] occur in enough texts."""
    return counts.getnnz(axis=0) >= FEWEST_TEXTS


def _score(log_odds: np.ndarray | float) -> np.ndarray:
    return 1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -MOST_LOG_ODDS), MOST_LOG_ODDS)))
