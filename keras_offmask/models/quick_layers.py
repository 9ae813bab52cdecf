"""Replacements for the parts of TFBertModel that train slowly on a CPU.

They keep its weights and their names, and compute the same function outside training.
"""

import math

from keras_offmask.models.backend import GPUS, keras, tf
from keras_offmask.support.hardware import HAS_BFLOAT16


class Dense(keras.layers.Dense):
    """Multiplies in bfloat16 while training. Weights, sums and masks stay float32."""

    input_width: int | None = None  # If set, it overrules the width that transformers builds with.

    def build(self, input_shape: tf.TensorShape) -> None:
        super().build([None, self.input_width or input_shape[-1]])

    def call(self, inputs: tf.Tensor, training: bool = False) -> tf.Tensor:
        if not training:
            # One operation, where Keras would reshape around it and hide it from the runtime.
            return tf.raw_ops.BatchMatMulV2(x=inputs, y=self.kernel) + self.bias
        dtype = tf.bfloat16 if HAS_BFLOAT16 and not GPUS else tf.float32
        rows = tf.reshape(inputs, [-1, inputs.shape[-1]])
        product = tf.matmul(tf.cast(rows, dtype), tf.cast(self.kernel, dtype))
        outputs = tf.nn.bias_add(tf.cast(product, tf.float32), self.bias)
        return tf.reshape(outputs, [tf.shape(inputs)[0], tf.shape(inputs)[1], self.units])


class Dropout(keras.layers.Dropout):
    """Draws one random byte a value instead of four, so the rate is rounded to 256ths."""

    def call(self, inputs: tf.Tensor, training: bool = False) -> tf.Tensor:
        if not training or not self.rate:
            return inputs
        cut, size = round(self.rate * 256), tf.size(inputs)
        words = tf.random.uniform([size // 4 + 1], tf.int32.min, tf.int32.max, tf.int32)
        noise = tf.reshape(tf.bitcast(words, tf.uint8), [-1])[:size]
        kept = tf.cast(tf.reshape(noise, tf.shape(inputs)) >= cut, inputs.dtype)
        return inputs * (kept * (256 / (256 - cut)))


def gelu(x: tf.Tensor) -> tf.Tensor:
    """Exact GELU through erf. TensorFlow's own goes through erfc, which takes twice as long."""
    return x * 0.5 * (1 + tf.math.erf(x * (1 / math.sqrt(2))))


REPLACEMENTS: dict[type, type[keras.layers.Layer]] = {
    keras.layers.Dense: Dense,
    keras.layers.Dropout: Dropout,
}


def install(block: keras.layers.Layer) -> None:
    """Swap the replacements into one TFBertLayer that is not built yet."""
    attention = block.attention
    parts = attention.self_attention, attention.dense_output, block.intermediate, block.bert_output
    for part in parts:
        for name, layer in list(vars(part).items()):
            if type(layer) in REPLACEMENTS:
                setattr(part, name, REPLACEMENTS[type(layer)].from_config(layer.get_config()))
    if block.intermediate.config.hidden_act == "gelu":
        block.intermediate.intermediate_act_fn = gelu
