"""`preprocessing/respelling.py` as a graph."""

from itertools import accumulate

import numpy as np
import regex

from keras_offmask.exporting import flat
from keras_offmask.exporting.lookup import Table
from keras_offmask.exporting.patterns import Matches, fullmatch
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.respelling import WORD, WORD_LENGTHS, Respeller

TITLE = regex.compile(r"\p{Lu}\P{Lu}*")
STARRED = regex.compile(r"\p{L}+\*[\p{L}*]*")
WIDTH = WORD_LENGTHS[-1] + 1


def respell(texts: tf.Tensor, respeller: Respeller) -> tf.Tensor:
    # Python mends every slip that it knows, once, and the graph looks the answers up.
    answers = {slip: respeller(slip) for slip in respeller.word_of_slip}
    slips = Table({slip: word for slip, word in answers.items() if word != slip}, tf.string)
    matches = Matches(WORD, texts)
    words = matches.found
    mended = tf.where(fullmatch(TITLE, words), words, slips.get(flat.lower(words), words))
    sizes = flat.lengths(words)
    at = flat.places(fullmatch(STARRED, words) & (sizes >= WORD_LENGTHS[0]) & (sizes < WIDTH))
    return matches.replaced(flat.updated(mended, at, _unstarred(tf.gather(words, at), respeller)))


def _unstarred(words: tf.Tensor, respeller: Respeller) -> tf.Tensor:
    """Give each word the most offensive one that fits it."""
    groups, offensive = respeller.by_start_and_length, respeller.offensive
    rank_of = {word: rank for rank, word in enumerate(offensive)}
    listed = [word for group in groups.values() for word in group]
    names = [f"{start}{length}" for start, length in groups]
    edges = list(accumulate(map(len, groups.values()), initial=0))
    firsts, lasts = (
        Table(dict(zip(names, x, strict=True)), tf.int32) for x in (edges[:-1], edges[1:])
    )
    letters = np.array(listed, f"<U{WIDTH}").view(np.int32).reshape(-1, WIDTH)

    typed, copies = tf.unique(flat.lower(words))
    longer = tf.strings.regex_replace(typed, r"\*\*", "***", replace_global=False)
    shapes = tf.concat([typed, longer], 0)
    keys = tf.strings.substr(shapes, 0, 1, "UTF8_CHAR") + tf.as_string(flat.lengths(shapes))
    candidates, owners = flat.ranges(firsts.get(keys, 0), lasts.get(keys, 0))
    codes, pairs = flat.decoded(tf.gather(shapes, owners))
    wanted = tf.gather_nd(letters, tf.stack([tf.gather(candidates, pairs), flat.ranks(pairs)], 1))
    (wrong,) = flat.kept(tf.not_equal(codes, wanted) & tf.not_equal(codes, ord("*")), pairs)
    fits = tf.equal(flat.counts(wrong, tf.size(candidates)), 0)
    ranks = tf.gather(tf.constant([rank_of[word] for word in listed], tf.int32), candidates)
    best = tf.math.unsorted_segment_max(
        *flat.kept(fits, ranks, owners % tf.size(typed)), tf.size(typed)
    )
    best = tf.gather(tf.maximum(best, -1), copies)
    return tf.where(best >= 0, tf.gather(["", *offensive], best + 1), words)
