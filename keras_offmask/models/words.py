"""A table of word vectors, in the place where other heads have BERT."""

from typing import Any

import numpy as np

from keras_offmask.models.backend import keras, tf


class WordEncoder(keras.layers.Layer):
    """Maps [input ids, mask] to [B, T, H]. There is no attention for the mask to shape."""

    def __init__(self, architecture: dict[str, Any]) -> None:
        super().__init__(name="encoder")
        self.architecture = architecture
        shape = architecture["vocab_size"], architecture["hidden_size"]
        self.table = self.add_weight("encoder/vectors", shape, initializer="zeros")

    def word_embeddings(self) -> np.ndarray:
        return self.table.numpy()

    def call(self, inputs: list[tf.Tensor]) -> tf.Tensor:
        input_ids, mask = inputs
        # Reading the mask keeps it among the inputs of the converted and exported graphs.
        return tf.gather(self.table, input_ids) + 0 * mask[..., None]
