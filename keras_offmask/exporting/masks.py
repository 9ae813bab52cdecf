"""Spans of tokens as the model's two inputs, with `preprocessing/masks.py` as a graph."""

from collections.abc import Callable

import numpy as np

from keras_offmask.config import ModelSettings
from keras_offmask.exporting.reading import Texts
from keras_offmask.exporting.scores import log_odds_of, or_zero
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.preprocessor import Preprocessor


def _eq6(scores: tf.Tensor, config: ModelSettings) -> tf.Tensor:
    attended = scores >= config.threshold
    return tf.cast(attended | ~tf.reduce_any(attended, 1, keepdims=True), tf.float64)


# Each takes [rows, tokens] of scores. Padding has NaN, as [CLS] and [SEP] do.
MASKS: dict[str, Callable[[tf.Tensor, ModelSettings], tf.Tensor]] = {
    "plain": lambda scores, _: tf.ones_like(scores),
    "eq5": lambda scores, _: 1 + or_zero(scores),
    "eq6": _eq6,
    "soft": lambda scores, config: 1 + config.strength * log_odds_of(scores) / 10000,
}


def as_inputs(
    texts: Texts, starts: tf.Tensor, ends: tf.Tensor, preprocessor: Preprocessor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Return `input_ids` and `attention_mask` for at least one span."""
    tokenizer, config = preprocessor.tokenizer, preprocessor.config
    sizes = tf.expand_dims(ends - starts, 1)
    columns = tf.range(tf.reduce_max(sizes) + 2)
    is_token, is_padding = (columns > 0) & (columns <= sizes), columns > sizes + 1
    at = tf.where(is_token, tf.expand_dims(starts, 1) + columns, 0)
    frame = tf.where(columns > 0, tokenizer.sep_id, tokenizer.cls_id)
    ids = tf.where(is_token, tf.gather(tf.concat([[0], texts.ids], 0), at), frame)
    scores = tf.gather(tf.concat([np.array([np.nan]), texts.scores], 0), at)
    mask = tf.cast(MASKS[config.mask](scores, config), tf.float32)
    return tf.where(is_padding, tokenizer.pad_id, ids), tf.where(is_padding, 0.0, mask)
