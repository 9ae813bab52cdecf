"""A saved model as a Keras model."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from keras_offmask.inference.cascade import Gate
from keras_offmask.inference.loading import read_weights
from keras_offmask.models.backend import keras, saveable, tf
from keras_offmask.models.bert import model_inputs
from keras_offmask.models.network import Network, blank_encoder
from keras_offmask.models.stacking import Stack
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.storage.model_folder import Meta


def restore_network(folder: Path, meta: Meta, preprocessor: Preprocessor) -> Network:
    weights, drift = read_weights(folder, meta)
    config, outputs = preprocessor.config, Outputs.from_stored(meta.outputs, meta.attributes)
    encoder, pad_id = blank_encoder(meta.architecture, config.head), preprocessor.tokenizer.pad_id
    stack = Stack.of(meta.stack, config.strength, outputs) if meta.stack else None
    network = Network(encoder, config.head, outputs.sizes, pad_id, stack, len(outputs.attributes))
    network.load_weights(weights)
    if drift is not None:
        network.shift_logits(-drift)
    return network


@saveable
class Gated(keras.layers.Layer):
    """Gives a clear row the gate's logits, as `predict` does.

    No gradient could reach the encoder from such a row, so training switches the gate off for good.
    """

    def __init__(self, gate: dict[str, Any]) -> None:
        super().__init__(name="gate")
        self._gate = Gate(**gate)
        self.is_on = self.add_weight("is_on", [], initializer="ones", trainable=False)

    def get_config(self) -> dict[str, Any]:
        return {"gate": asdict(self._gate)}

    def call(self, logits: tf.Tensor, mask_values: tf.Tensor, training: bool = False) -> tf.Tensor:
        if training:
            self.is_on.assign(0)
            return logits
        is_present = tf.cast(mask_values > 0, tf.float32)
        quick = self._gate.logits(mask_values, is_present, tf.experimental.numpy)
        is_clear = (quick[:, 1:2] <= self._gate.band[0]) | (quick[:, 1:2] >= self._gate.band[1])
        return tf.where(is_clear & (self.is_on > 0), quick, logits)


def calibrated_model(network: Network, outputs: Outputs, gate: Gate | None) -> keras.Model:
    """Return a float32 model from `input_ids` and `attention_mask` to calibrated probabilities.

    Under "labels", those of several outputs lie side by side. "attributes" has the others.
    """
    inputs = model_inputs()
    found = network.model(inputs)
    if gate:
        found = Gated(asdict(gate))(found, inputs["attention_mask"])
    *by_output, attributes = tf.split(found, [*outputs.sizes, len(outputs.attributes)], 1)
    probabilities = [
        tf.nn.softmax(logits * output.rule.scale + tf.constant(output.rule.bias, tf.float32))
        for output, logits in zip(outputs, by_output, strict=True)
    ]
    labels = keras.layers.Identity(name="probabilities")(tf.concat(probabilities, 1))
    attributes = tf.sigmoid(attributes * outputs.attributes.scale + outputs.attributes.bias)
    return keras.Model(inputs, {"labels": labels, "attributes": attributes})
