"""Lists of lists as flat tensors, where `owners` says which list each item belongs to.

Ragged tensors would do the same, but make a graph many times larger and slower to trace.
"""

from typing import Any

from keras_offmask.models.backend import tf


def indices(values: tf.Tensor) -> tf.Tensor:
    return tf.range(tf.size(values))


def places(is_wanted: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.reshape(tf.where(is_wanted), [-1]), tf.int32)


def kept(is_wanted: tf.Tensor, *tensors: tf.Tensor) -> list[tf.Tensor]:
    wanted = places(is_wanted)
    return [tf.gather(tensor, wanted) for tensor in tensors]


def updated(values: tf.Tensor, at: tf.Tensor, new: tf.Tensor) -> tf.Tensor:
    return tf.tensor_scatter_nd_update(values, tf.expand_dims(at, 1), new)


def previous(values: tf.Tensor, first: Any) -> tf.Tensor:
    return tf.concat([[first], values], 0)[:-1]


def following(values: tf.Tensor, last: Any) -> tf.Tensor:
    return tf.concat([values, [last]], 0)[1:]


def count_up_to(ordered: tf.Tensor, values: tf.Tensor) -> tf.Tensor:
    """Return how many of `ordered` are at most each value. Either may be empty."""
    found = tf.raw_ops.UpperBound(
        sorted_inputs=tf.expand_dims(ordered, 0), values=tf.expand_dims(values, 0)
    )
    return tf.reshape(found, [-1])


def counts(owners: tf.Tensor, lists: tf.Tensor) -> tf.Tensor:
    return tf.math.unsorted_segment_sum(tf.ones_like(owners), owners, lists)


def ranks(owners: tf.Tensor) -> tf.Tensor:
    """Return each item's place in its own list. The owners must be in order."""
    return indices(owners) - count_up_to(owners, owners - 1)


def best_of_each(values: tf.Tensor, owners: tf.Tensor, lists: tf.Tensor) -> tf.Tensor:
    """Return the index of each list's highest value, and of the first among equals."""
    is_lower = values < tf.gather(tf.math.unsorted_segment_max(values, owners, lists), owners)
    candidates = tf.where(is_lower, tf.size(values), indices(values))
    return tf.math.unsorted_segment_min(candidates, owners, lists)


def ranges(starts: Any, ends: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Return the numbers from each start up to its end, and their owners."""
    splits, values = tf.raw_ops.RaggedRange(starts=starts, limits=ends, deltas=1, Tsplits=tf.int32)
    return values, count_up_to(splits, indices(values)) - 1


def cut(starts: tf.Tensor, ends: tf.Tensor, width: int) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Return the starts, ends and owners of the spans' parts, each at most `width` long."""
    numbers, owners = ranges(0, (ends - starts + width - 1) // width)
    firsts = tf.gather(starts, owners) + numbers * width
    return firsts, tf.minimum(firsts + width, tf.gather(ends, owners)), owners


def decoded(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Return the code points and their owners. Invalid UTF-8 gives U+FFFD."""
    splits, codes = tf.raw_ops.UnicodeDecode(input=texts, input_encoding="UTF-8", Tsplits=tf.int32)
    return codes, count_up_to(splits, indices(codes)) - 1


def encoded(codes: tf.Tensor, owners: tf.Tensor, texts: tf.Tensor) -> tf.Tensor:
    splits = count_up_to(owners, tf.range(-1, texts))
    return tf.raw_ops.UnicodeEncode(
        input_values=codes, input_splits=splits, output_encoding="UTF-8"
    )


def characters(codes: tf.Tensor) -> tf.Tensor:
    splits = tf.range(tf.size(codes) + 1)
    return tf.raw_ops.UnicodeEncode(
        input_values=codes, input_splits=splits, output_encoding="UTF-8"
    )


def substrings(codes: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor) -> tf.Tensor:
    at, owners = ranges(starts, ends)
    return encoded(tf.gather(codes, at), owners, tf.size(starts))


def split(texts: tf.Tensor, separator: str) -> tuple[tf.Tensor, tf.Tensor]:
    """As `str.split` with a separator. Return the parts and their owners."""
    at, parts, _ = tf.raw_ops.StringSplitV2(input=texts, sep=separator)
    return parts, tf.cast(at[:, 0], tf.int32)


def joined(parts: tf.Tensor, owners: tf.Tensor, texts: tf.Tensor, separator: str = "") -> tf.Tensor:
    whole = tf.strings.unsorted_segment_join(parts, owners, texts, separator)
    return tf.reshape(whole, [texts])


def lengths(texts: tf.Tensor) -> tf.Tensor:
    return tf.strings.length(texts, unit="UTF8_CHAR")


def lower(texts: tf.Tensor) -> tf.Tensor:
    return tf.strings.lower(texts, "utf-8")


def is_ascii(texts: tf.Tensor) -> tf.Tensor:
    return tf.equal(lengths(texts), tf.strings.length(texts))
