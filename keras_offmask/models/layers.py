"""Layers that ignore padding, so that a text's result does not depend on its batch.

`present` is [B, T] and true on real tokens.
"""

from keras_offmask.models.backend import keras, saveable, tf


@saveable
class ConvertibleLSTM(keras.layers.LSTM):
    """Recurrent dropout needs a loop that the runtime cannot convert, so only training uses it."""

    def call(
        self, inputs: tf.Tensor, mask: tf.Tensor = None, training: bool = False, **states: tf.Tensor
    ) -> tf.Tensor:
        self._could_use_gpu_kernel = not training  # Keras's switch between its two loops.
        return super().call(inputs, mask, training, **states)


def zero_padding(states: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
    """Make padding look like the zeros that a convolution assumes past the end of a text."""
    return states * _weights(present, states)


def max_over_tokens(states: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
    return tf.reduce_max(states - 1e4 * (1 - _weights(present, states)), axis=1)


def batch_norm(states: tf.Tensor, present: tf.Tensor | None = None) -> tf.Tensor:
    # Keras's momentum of 0.99 leaves the statistics stale for epochs on a small corpus.
    layer = keras.layers.BatchNormalization(momentum=0.9, fused=False)
    if present is None:
        return layer(states)
    everywhere = tf.reduce_max(tf.ones_like(states) * _weights(present, states), axis=-1)
    return layer(states, mask=everywhere)


def _weights(present: tf.Tensor, states: tf.Tensor) -> tf.Tensor:
    """`present` as zeros and ones that broadcast over `states`."""
    weights = tf.cast(present, tf.float32)
    for _ in range(states.shape.rank - 2):
        weights = tf.expand_dims(weights, -1)
    return weights
