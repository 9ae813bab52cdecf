"""Token scores and n-gram scores as a graph, read from their `scores.sqlite`."""

from pathlib import Path

import numpy as np

from keras_offmask.exporting import flat
from keras_offmask.exporting.lookup import Table
from keras_offmask.exporting.tokenizer import Tokens
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.ngram_scores import LONGEST_WORD, MOST_LOG_ODDS, SIZES
from keras_offmask.preprocessing.token_scores import read_numbers


def scores_of(tokens: Tokens, database: Path, unit: str) -> tf.Tensor:
    """As `of_pieces`: a float64 score for each token, and NaN where there is none."""
    scores = Table(read_numbers(database, "scores"), tf.float64).get(tokens.terms, np.nan)
    if unit != "ngram":
        return tf.gather(scores, tokens.term_of)
    unseen = flat.places(tf.math.is_nan(scores))
    weights = Table(read_numbers(database, "ngrams"), tf.float64)
    sums = _summed_ngrams(tf.gather(tokens.terms, unseen), weights)
    widths = tf.cast(flat.counts(tokens.term_of, tf.size(scores)), tf.float64)
    shares = log_odds_of(flat.updated(scores, unseen, _score(sums))) / widths
    log_odds = tf.gather(shares, tokens.term_of)
    if pieces := read_numbers(database, "pieces"):
        log_odds += tf.gather(np.array([pieces[str(x)] for x in range(len(pieces))]), tokens.ids)
    return _score(log_odds)


def log_odds_of(scores: tf.Tensor) -> tf.Tensor:
    return or_zero(tf.math.log(scores / (1 - scores)))


def or_zero(values: tf.Tensor) -> tf.Tensor:
    return tf.where(tf.math.is_nan(values), tf.zeros_like(values), values)


def _summed_ngrams(words: tf.Tensor, weights: Table) -> tf.Tensor:
    framed = " " + tf.strings.substr(words, 0, LONGEST_WORD, "UTF8_CHAR") + " "
    codes, owners = flat.decoded(framed)
    left = tf.gather(flat.lengths(framed), owners) - flat.ranks(owners)
    sizes, starts = flat.ranges(SIZES.start, tf.clip_by_value(left + 1, SIZES.start, SIZES.stop))
    found = weights.find(flat.substrings(codes, starts, starts + sizes))
    # An n-gram counts once in a word, so number each pair of the two.
    known = tf.size(weights.values, tf.int64)
    pairs, _ = tf.unique(
        tf.cast(tf.gather(owners, starts), tf.int64) * known + tf.cast(found, tf.int64)
    )
    each = tf.gather(weights.values, pairs % known)
    return tf.math.unsorted_segment_sum(each, pairs // known, tf.size(words))


def _score(log_odds: tf.Tensor) -> tf.Tensor:
    return tf.sigmoid(tf.clip_by_value(log_odds, -MOST_LOG_ODDS, MOST_LOG_ODDS))
