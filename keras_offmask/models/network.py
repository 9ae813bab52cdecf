"""An encoder and a head, joined into Keras functional models that share their weights."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from xxhash import xxh3_128

from keras_offmask.models.backend import keras, tf
from keras_offmask.models.bert import BertEncoder, model_inputs
from keras_offmask.models.encoders import Encoder, WordEncoder
from keras_offmask.models.heads import HEADS, Head
from keras_offmask.models.stacking import Stack
from keras_offmask.storage.weights import Weights


def blank_encoder(architecture: dict[str, Any], head: str) -> Encoder:
    reads = HEADS[head].reads
    return WordEncoder(architecture) if reads == "words" else BertEncoder(architecture, reads)


class Network:
    """`model` maps `input_ids` and `attention_mask` to logits: it is `encoding`, then `head`.

    `classes` counts each output's. Each has a head of its own, and their logits lie side by side.
    One more head gives a logit for each of the `attributes`.
    """

    def __init__(
        self,
        encoder: Encoder,
        head: str,
        classes: Sequence[int],
        pad_id: int,
        stack: Stack | None = None,
        attributes: int = 0,
    ) -> None:
        self.attributes = attributes
        self.encoder, self.classes, self.pad_id, self.stack = encoder, list(classes), pad_id, stack
        inputs = model_inputs()
        encoded = encoder([inputs["input_ids"], inputs["attention_mask"]])
        self.encoding = keras.Model(inputs, encoded, name="encoding")

        features, raw = keras.Input(encoded.shape[1:], name="features"), model_inputs()
        present = tf.not_equal(raw["input_ids"], pad_id)
        parts = [_logits(HEADS[head], features, present, size) for size in classes]
        if attributes:
            parts.append(keras.layers.Dense(attributes)(HEADS[head].factory(features, present)))
        # Each of those heads' weights, which end with its last layer's kernel and bias.
        self.head_weights = [keras.Model([features, *raw.values()], x).weights for x in parts]
        logits = tf.concat(parts, 1)
        if stack:
            logits = stack(logits, raw["attention_mask"], present)
        self.head = keras.Model({"features": features, **raw}, logits, name="head")
        self.model = keras.Model(inputs, self.head({"features": encoded, **inputs}), name="offmask")

    def upper_part(self) -> keras.Model:
        """The model above the encoder's frozen part, whose output is the input `features`."""
        inputs = model_inputs()
        features = keras.Input(self.encoder.frozen_part().output_shape[1:], name="features")
        encoded = self.encoder.resume(features, inputs["attention_mask"])
        logits = self.head({"features": encoded, **inputs})
        return keras.Model({**inputs, "features": features}, logits)

    def weights(self) -> Weights:
        return {name: weight.numpy() for name, weight in self._named_weights().items()}

    def load_weights(self, stored: Weights) -> None:
        for name, weight in self._named_weights().items():
            weight.assign(stored[name])

    def shift_logits(self, amounts: np.ndarray) -> None:
        """Add an amount to each logit, by way of the heads' last biases."""
        by_head = np.split(amounts, np.cumsum(self.classes))
        if self.stack:  # It passes on only the head's share of the verdict.
            by_head[0] = by_head[0] / (1 - float(self.stack.share[0]) or 1)
        for (*_, bias), own in zip(self.head_weights, by_head, strict=False):
            # A sigmoid has one unit for two classes.
            bias.assign_add(own if len(own) == bias.shape[0] else np.diff(own))

    def checksum(self) -> str:
        """Changes whenever a weight does."""
        checksum = xxh3_128()
        for weight in self.model.weights:
            checksum.update(memoryview(weight.value()))
        return checksum.hexdigest()

    def _named_weights(self) -> dict[str, tf.Variable]:
        # Keras numbers unnamed layers by what the process built before, so a head's go by place.
        bert = {weight.name.split("/", 1)[1]: weight for weight in self.encoder.weights}
        return bert | {f"head/{place}": weight for place, weight in enumerate(self.head.weights)}


def _logits(head: Head, features: tf.Tensor, present: tf.Tensor, classes: int) -> tf.Tensor:
    summary = head.factory(features, present)
    if head.has_sigmoid and classes == 2:
        # The softmax of [0, z] is the sigmoid of z, and its loss is binary cross-entropy.
        return tf.pad(keras.layers.Dense(1)(summary), [[0, 0], [1, 0]])
    return keras.layers.Dense(classes)(summary)
