"""The spans of each text that the encoder reads: `Preprocessor.windows` as a graph."""

from typing import Any, NamedTuple

from keras_offmask.config import ModelSettings
from keras_offmask.exporting import flat
from keras_offmask.exporting.reading import Texts
from keras_offmask.exporting.scores import log_odds_of
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.preprocessor import PASSAGE_CONTEXT
from keras_offmask.preprocessing.spans import (
    BLOCK_TOKENS,
    NO_SPAN,
    SHORTEST_SPAN,
    SPAN_LENGTHS,
    TOKENS_A_PASSAGE,
    span_weight,
    summable,
)

LONGEST_SPAN = int(SPAN_LENGTHS[-1])


class Spans(NamedTuple):
    """Where each starts and ends among all the tokens, and its text."""

    starts: tf.Tensor
    ends: tf.Tensor
    owners: tf.Tensor


def windows(texts: Texts, config: ModelSettings) -> Spans:
    width, every = config.max_tokens - 2, flat.indices(texts.starts)
    if not config.windows:
        return Spans(texts.starts, tf.minimum(texts.ends, texts.starts + width), every)
    if not config.passages:
        return _evenly_spaced(texts, width)
    is_long = texts.ends - texts.starts > width
    whole = flat.kept(~is_long, texts.starts, texts.ends, every)
    passages = worst_passages(texts, flat.places(is_long), config, PASSAGE_CONTEXT)
    return Spans(*(tf.concat(pair, 0) for pair in zip(whole, passages, strict=True)))


def worst_passages(texts: Texts, chosen: tf.Tensor, config: ModelSettings, context: int) -> Spans:
    """Return those of the `chosen` texts, none of which is empty."""
    starts, ends, owners = _worst_spans(texts, chosen)
    edges = flat.places(tf.concat([texts.starts_word, [True]], 0))
    starts = tf.maximum(starts - context, tf.gather(texts.starts, owners))
    ends = tf.minimum(ends + context, tf.gather(texts.ends, owners))
    starts, ends, parts = flat.cut(
        tf.gather(edges, flat.count_up_to(edges, starts) - 1),
        tf.gather(edges, flat.count_up_to(edges, ends - 1)),
        config.max_tokens - 2,
    )
    return Spans(starts, ends, tf.gather(owners, parts))


def _evenly_spaced(texts: Texts, width: int) -> Spans:
    last = tf.maximum(texts.ends - texts.starts - width, 0)
    steps = -(-last // (width - width // 4))
    step, owners = flat.ranges(0, steps + 1)
    # The product would overflow 32 bits in a book.
    last, step, steps = (
        tf.cast(x, tf.int64) for x in (tf.gather(last, owners), step, tf.gather(steps, owners))
    )
    starts = tf.gather(texts.starts, owners) + tf.cast(
        last * step // tf.maximum(steps, 1), tf.int32
    )
    return Spans(starts, tf.minimum(starts + width, tf.gather(texts.ends, owners)), owners)


def _worst_spans(texts: Texts, chosen: tf.Tensor) -> Spans:
    """As `worst_spans`, for all blocks of all the texts at once."""
    firsts, lasts = tf.gather(texts.starts, chosen), tf.gather(texts.ends, chosen)
    limits = tf.maximum(lasts - LONGEST_SPAN, firsts + 1)
    firsts, _, owners = flat.cut(firsts, limits, BLOCK_TOKENS)
    sizes = tf.minimum(tf.gather(lasts, owners) - firsts, BLOCK_TOKENS + LONGEST_SPAN)
    # Each block is summed on its own, so that no other text can change its rounding.
    at = tf.expand_dims(firsts, 1) + tf.range(tf.maximum(tf.reduce_max(sizes), 1))
    log_odds = tf.gather(log_odds_of(texts.scores), tf.minimum(at, tf.size(texts.scores) - 1))
    sums = tf.pad(tf.cumsum(summable(log_odds, tf), axis=1), [[0, 0], [1, 0]])

    choices = tf.maximum(sizes - SHORTEST_SPAN, 0) + 1
    numbers, blocks = flat.ranges(0, choices * len(SPAN_LENGTHS))
    choices = tf.gather(choices, blocks)
    starts = numbers % choices
    lengths = tf.gather(SPAN_LENGTHS.tolist(), numbers // choices)
    ends = tf.minimum(starts + lengths, tf.gather(sizes, blocks))
    before, after = (tf.gather_nd(sums, tf.stack([blocks, x], 1)) for x in (starts, ends))
    odds = (after - before) * span_weight(tf.cast(ends - starts, tf.float64))
    wanted = -(-sizes // TOKENS_A_PASSAGE)

    def step(taken: tf.Tensor, odds: tf.Tensor, picks: tf.Tensor) -> tuple[Any, ...]:
        best = flat.best_of_each(odds, blocks, tf.size(sizes))
        (new,) = flat.kept((tf.gather(odds, best) > NO_SPAN) & (taken < wanted), best)
        best = tf.gather(best, blocks)
        overlaps = (starts < tf.gather(ends, best)) & (ends > tf.gather(starts, best))
        odds = tf.where(overlaps, tf.constant(NO_SPAN, tf.float64), odds)
        return taken + 1, odds, tf.concat([picks, new], 0)

    *_, picks = tf.while_loop(
        lambda taken, *_: taken < tf.reduce_max(wanted),
        step,
        (tf.constant(0), odds, tf.zeros([0], tf.int32)),
        shape_invariants=(tf.TensorShape([]), tf.TensorShape([None]), tf.TensorShape([None])),
    )
    starts, ends, blocks = (tf.gather(x, picks) for x in (starts, ends, blocks))
    firsts = tf.gather(firsts, blocks)
    return Spans(firsts + starts, firsts + ends, tf.gather(chosen, tf.gather(owners, blocks)))
