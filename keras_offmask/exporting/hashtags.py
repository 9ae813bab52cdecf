"""`cleaning/hashtags.py` as a graph."""

from functools import cache
from math import log

import regex

from keras_offmask.cleaning import hashtags
from keras_offmask.exporting import flat
from keras_offmask.exporting.lattice import Lattice
from keras_offmask.exporting.lookup import Table
from keras_offmask.exporting.patterns import sub
from keras_offmask.models.backend import tf

PART = regex.compile("[^#_]+")
GAPS = regex.compile("[#_]+")


def split_hashtags(texts: tf.Tensor) -> tf.Tensor:
    def read(parts: tf.Tensor) -> tf.Tensor:
        is_ascii = flat.is_ascii(parts)
        return tf.where(is_ascii, segment(tf.where(is_ascii, flat.lower(parts), "")), parts)

    def split(found: tf.Tensor) -> tf.Tensor:
        return tf.strings.strip(sub(GAPS, " ", sub(PART, read, found)))

    return sub(hashtags.HASHTAGS, split, texts)


def frequency(words: tf.Tensor) -> tf.Tensor:
    return _word_counts().get(flat.lower(words), 0)


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def segment(runs: tf.Tensor) -> tf.Tensor:
    """Put spaces between the words of each run of lower-case letters."""
    runs, copies = tf.unique(runs)
    ends = tf.cumsum(sizes := flat.lengths(runs))
    lattice = Lattice(flat.decoded(runs)[0], ends - sizes, ends, hashtags.LONGEST_WORD)
    counts = _word_counts().get(lattice.pieces, 0)
    unknown = tf.gather(tf.constant(hashtags.UNKNOWN_WORD_SCORES, tf.float64), lattice.lengths)
    scores = tf.where(counts > 0, _log10(counts / hashtags.CORPUS_SIZE), unknown)

    def pair_scores(firsts: tf.Tensor, seconds: tf.Tensor) -> tf.Tensor:
        """A counted pair replaces the second word's own probability."""
        is_known = (tf.gather(counts, firsts) > 0) & (tf.gather(counts, seconds) > 0)
        at, firsts, seconds = flat.kept(is_known, flat.indices(firsts), firsts, seconds)
        words = [tf.gather(lattice.pieces, x) for x in (firsts, seconds)]
        together = _pair_counts().get(tf.strings.join(words, " "), 0)
        gains = _log10(together / tf.gather(counts, firsts)) - tf.gather(scores, seconds)
        nothing = tf.zeros_like(is_known, tf.float64)
        return flat.updated(nothing, at, tf.where(together > 0, gains, tf.zeros_like(gains)))

    chosen = lattice.likeliest(scores, pair_scores)
    words, owners = tf.gather(lattice.pieces, chosen), tf.gather(lattice.words, chosen)
    return tf.gather(flat.joined(words, owners, tf.size(runs), " "), copies)


def _log10(values: tf.Tensor) -> tf.Tensor:
    return tf.math.log(values) / log(10)


@cache
def _word_counts() -> Table:
    return Table(hashtags.word_counts(), tf.float64)


@cache
def _pair_counts() -> Table:
    return Table(hashtags.pair_counts(), tf.float64)
