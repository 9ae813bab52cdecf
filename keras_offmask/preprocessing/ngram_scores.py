"""Word scores from character n-grams, so that a word that never occurred has one too.

They are the terms of a linear classifier. Up to a constant, its log odds for a text are the sum of
the words' log odds, times the `span_weight` of the text's length.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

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
        unseen, weight = np.flatnonzero(np.isnan(scores)), self._weights.get
        sums = [sum(filter(None, map(weight, ngrams(tokens[place])))) for place in unseen]
        scores[unseen] = _score(np.array(sums, float))
        return scores

    def of_pieces(self, texts: Sequence[Tokens]) -> np.ndarray:
        """A word's pieces divide its log odds, so that it counts once in their sum."""
        widths = np.array([width for text in texts for width in text.widths], int)
        log_odds = -np.log(1 / super().of_pieces(texts) - 1) / np.repeat(widths, widths)
        if self._piece_weights.size:
            log_odds += self._piece_weights[[piece for text in texts for piece in text.ids]]
        return _score(log_odds)

    def save(self, path: str | Path) -> None:
        """The database also has the tables `ngrams(ngram, weight)` and `pieces(id, weight)`."""
        super().save(path)
        write_numbers(path, ("ngrams", "ngram", "weight"), self._weights.items())
        pieces = ((str(place), weight) for place, weight in enumerate(self._piece_weights.tolist()))
        write_numbers(path, ("pieces", "id", "weight"), pieces)

    @classmethod
    def load(cls, path: str | Path) -> "NgramScores":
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
) -> NgramScores:
    """Logistic regression on n-grams that Naive Bayes has weighed (Wang and Manning 2012).

    With the encoder's `embeddings`, it also learns from what words mean, and so scores an insult
    that no training text holds.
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

    weights = _linear_weights(grams * scale, is_offensive) * stakes * scale

    kept = np.argsort(-np.abs(weights), kind="stable")[
        : min(MOST_NGRAMS, np.count_nonzero(weights))
    ]
    listed = _is_shared(counts)
    return NgramScores(
        dict(zip(words[listed], _score(grams_of_words[listed] @ weights).tolist(), strict=True)),
        dict(zip(by_gram.get_feature_names_out()[kept], weights[kept].tolist(), strict=True)),
        ()
        if embeddings is None
        else (meaning_weight * _piece_weights(texts, is_offensive, embeddings)).tolist(),
    )


def _piece_weights(
    texts: Sequence[Tokens], is_offensive: Sequence[bool], embeddings: np.ndarray
) -> np.ndarray:
    """Fitted apart from the n-grams, which would explain the training rows and leave them none."""
    mean = embeddings.mean(axis=0)
    scale = EMBEDDING_LENGTH / np.linalg.norm(embeddings[::16] - mean, axis=1).mean()
    sums = [(embeddings[x.ids] - mean).sum(axis=0) * span_weight(len(x.ids)) for x in texts]
    direction = _linear_weights(np.array(sums) * scale, is_offensive).astype(np.float32)
    return (embeddings @ direction - mean @ direction) * scale


def _linear_weights(
    features: "np.ndarray | csr_matrix", is_offensive: Sequence[bool]
) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(solver="liblinear", class_weight="balanced", random_state=0)
    return model.fit(features, is_offensive).coef_[0]


def _is_shared(counts: "csr_matrix") -> np.ndarray:
    """Which columns of [texts, terms] occur in enough texts."""
    return counts.getnnz(axis=0) >= FEWEST_TEXTS


def _score(log_odds: np.ndarray | float) -> np.ndarray:
    return 1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -MOST_LOG_ODDS), MOST_LOG_ODDS)))
