"""Gradient steps on a network, above its cached frozen part if it has one."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from keras_offmask.config import Config
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.network import Network
from keras_offmask.preprocessing.batches import Row, as_inputs, scoring_batches
from keras_offmask.training.fitting.feature_cache import FeatureCache


class OneDevice:
    """Takes each step on its own. A `Team` takes its place to share the steps out."""

    def summed(self, function: Callable[..., Any], rows: Any, weights: tf.Tensor) -> Any:
        """Return `function(rows, weights)`, which is a weighted sum over a batch."""
        return function(rows, weights)

    def on_chief(self, function: Callable[[], Any]) -> Any:
        """Call `function` in the one process that keeps the results, and return what it does."""
        return function()

    def copy_from_chief(self, variables: Callable[[], Sequence[tf.Variable]]) -> None:
        """Give every process the chief's values."""


class Learner:
    def __init__(
        self, network: Network, cache: FeatureCache | None, config: Config, team: OneDevice
    ) -> None:
        self._model = network.upper_part() if cache else network.model
        self._pad_id, self._cache, self._config = network.pad_id, cache, config
        self._widths, self.team = [*network.classes, network.attributes], team
        # All that training changes: batch normalisation's statistics as well as the weights.
        self.variables = [*network.encoder.trainable_weights, *network.head.weights]
        # This Adam updates a weight in one pass over it, provided that its gradient is dense.
        self.optimizer = keras.optimizers.legacy.Adam(config.learning_rate)

        inputs = {
            name: tf.TensorSpec(tensor.shape, tensor.dtype)
            for name, tensor in self._model.input.items()
        }
        targets = [tf.TensorSpec([None, None], tf.float32)] * 2
        self._forward = tf.function(self._model, input_signature=[inputs])
        self._step = tf.function(self._descend, input_signature=[inputs, *targets])

    def prepare(self, rows: Sequence[Row]) -> None:
        if self._cache:
            self._cache.add(rows)

    def state(self) -> list[tf.Variable]:
        """Return the weights and the optimiser's state, which a checkpoint may have set."""
        self._step.get_concrete_function()  # Tracing makes the optimiser's variables.
        # Not `optimizer.variables()`, whose order depends on whether they were restored.
        trained = self._model.trainable_weights
        moments = [self.optimizer.get_slot(weight, name) for weight in trained for name in "mv"]
        return [*self.variables, *moments, self.optimizer.iterations]

    def step(
        self, rows: Sequence[Row], wanted: np.ndarray, weights: np.ndarray, rate_share: float
    ) -> float:
        """Learn from one batch, and return its loss. `Targets` gives `wanted` and `weights`."""
        self.optimizer.learning_rate = rate_share * (self._config.learning_rate or 0)
        targets = wanted.astype(np.float32), weights.astype(np.float32)
        return float(self._step(self._inputs(rows), *targets))

    def logits(self, rows: Sequence[Row]) -> np.ndarray:
        self.prepare(rows)
        logits = np.empty((len(rows), self._model.output_shape[1]), np.float32)
        for batch in scoring_batches(rows, 2048):
            logits[batch] = self._forward(self._inputs([rows[i] for i in batch]))
        return logits

    def _inputs(self, rows: Sequence[Row]) -> dict[str, np.ndarray]:
        inputs = as_inputs(rows, self._pad_id)
        if self._cache:
            inputs["features"] = tf.cast(self._cache.padded(rows), tf.float32)
        return inputs

    def _descend(
        self, inputs: dict[str, tf.Tensor], wanted: tf.Tensor, weights: tf.Tensor
    ) -> tf.Tensor:
        shares = weights / tf.cast(tf.shape(weights)[0], tf.float32)
        loss, gradients = self.team.summed(self._gradients, (inputs, wanted), shares)
        self.optimizer.apply_gradients(zip(gradients, self._model.trainable_weights, strict=True))
        return loss

    def _gradients(
        self, rows: tuple[dict[str, tf.Tensor], tf.Tensor], weights: tf.Tensor
    ) -> tuple[tf.Tensor, list[tf.Tensor]]:
        inputs, wanted = rows
        with tf.GradientTape() as tape:
            parts = (
                tf.split(x, self._widths, 1) for x in (wanted, self._model(inputs, training=True))
            )
            *outputs, attributes = zip(*parts, strict=True)
            losses = [tf.nn.softmax_cross_entropy_with_logits(*pair)[:, None] for pair in outputs]
            losses.append(tf.nn.sigmoid_cross_entropy_with_logits(*attributes))
            loss = tf.reduce_sum(weights * tf.concat(losses, axis=1))
        gradients = tape.gradient(loss, self._model.trainable_weights)
        return loss, [tf.convert_to_tensor(gradient) for gradient in gradients]
