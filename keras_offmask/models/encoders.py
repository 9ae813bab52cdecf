"""What every encoder offers, and the simplest one: a table of word vectors."""

from typing import Any

import numpy as np

from keras_offmask.models.backend import keras, saveable, tf
from keras_offmask.storage.weights import rounded


class Encoder(keras.layers.Layer):
    """Maps [input ids, mask] to what a head reads. Its lowest `cut` layers never change."""

    def __init__(self, architecture: dict[str, Any]) -> None:
        super().__init__(name="encoder")
        self.architecture, self.cut = architecture, 0

    def get_config(self) -> dict[str, Any]:
        return {"architecture": dict(self.architecture)}

    def word_embeddings(self) -> np.ndarray:
        """Return [vocabulary, width]."""
        raise NotImplementedError

    def round_weights(self) -> None:
        """Round the trainable weights to values that a model's folder stores in fewer bits."""
        for weight in self.trainable_weights:
            weight.assign(rounded(weight.name, weight.numpy()))

    def tune_only(self, top_layers: int | None) -> None:
        """Freeze all but that many top layers. None leaves every weight trainable."""
        self.trainable = top_layers != 0


@saveable
class WordEncoder(Encoder):
    """Looks each word up. There is no attention for the mask to shape."""

    def __init__(self, architecture: dict[str, Any]) -> None:
        super().__init__(architecture)
        shape = architecture["vocab_size"], architecture["hidden_size"]
        self.table = self.add_weight("encoder/vectors", shape, initializer="zeros")

    def word_embeddings(self) -> np.ndarray:
        return self.table.numpy()

    def call(self, inputs: list[tf.Tensor]) -> tf.Tensor:
        input_ids, mask = inputs
        # Reading the mask keeps it among the inputs of the converted and exported graphs.
        return tf.gather(self.table, input_ids) + 0 * mask[..., None]
