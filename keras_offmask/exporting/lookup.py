"""Python's dicts, and its functions of one character, as constants of a graph."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np
import regex

from keras_offmask.exporting import flat
from keras_offmask.models.backend import tf

# No cleaning changes the ideographs and syllables that make up most of Unicode.
CLEANABLE = r"[^\p{Cn}\p{Cs}\p{Co}\p{Unified_Ideograph}가-힣]"


class Table:
    """Finds strings by their 63-bit fingerprints. Unlike a hash table, it needs no initializer."""

    def __init__(self, entries: Mapping[str, Any], dtype: tf.DType) -> None:
        with tf.init_scope():
            keys = _fingerprints(tf.constant(list(entries), tf.string)).numpy()
            order = np.argsort(keys)
            # No fingerprint is negative, so the first entry stands for every missing key.
            self._keys = tf.constant(np.append(-1, keys[order]))
            values = tf.constant(["" if dtype == tf.string else 0, *entries.values()], dtype)
            self.values = tf.gather(values, np.append(0, order + 1))

    def find(self, keys: tf.Tensor) -> tf.Tensor:
        """Return each key's place in `values`, or 0 if it is missing."""
        wanted = _fingerprints(keys)
        at = flat.count_up_to(self._keys, wanted) - 1
        return tf.where(tf.equal(tf.gather(self._keys, at), wanted), at, 0)

    def get(self, keys: tf.Tensor, default: Any) -> tf.Tensor:
        at = self.find(keys)
        default = tf.convert_to_tensor(default, self.values.dtype)
        return tf.where(at > 0, tf.gather(self.values, at), default)

    def translate(self, texts: tf.Tensor) -> tf.Tensor:
        """As `str.translate`, for a table whose keys are characters."""
        codes, owners = flat.decoded(texts)
        characters = flat.characters(codes)
        return flat.joined(self.get(characters, characters), owners, tf.size(texts))


@cache
def every_character() -> str:
    """Each one's place in the string is its code point."""
    return np.arange(0x110000, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")


@cache
def character_table(function: Callable[[str], str], among: str = CLEANABLE) -> Table:
    """Run a function on each character that the pattern `among` matches, and keep the changes."""
    pairs = ((x, function(x)) for x in regex.findall(among, every_character()))
    return Table({old: new for old, new in pairs if new != old}, tf.string)


def translation(mapping: Mapping[int, Any]) -> Table:
    """Take a table that was made for `str.translate`."""
    return Table({chr(code): chr(code).translate(mapping) for code in mapping}, tf.string)


def _fingerprints(strings: tf.Tensor) -> tf.Tensor:
    return tf.strings.to_hash_bucket_fast(strings, 2**63 - 1)
