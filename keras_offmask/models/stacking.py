"""Blends a head's logits with those of the n-gram classifier, whose scores the soft mask carries.

So a stacked model has the same two inputs as any other.
"""

from collections.abc import Sequence
from typing import Any, Self

from keras_offmask.models.backend import keras, saveable, tf
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.spans import USUAL_TOKENS, carried_odds, worst_span_odds


@saveable
class Stack(keras.layers.Layer):
    """`share` is the n-grams'. It is 0 while the head trains, so that each learns on its own.

    They know only offence, so they leave every output but the first alone. `kind` is "worst_span",
    or "mean" for the sum over a whole row.
    """

    def __init__(
        self, kind: str, strength: float, raised: Sequence[float], blended: Sequence[float]
    ) -> None:
        super().__init__(name="stack")
        self.kind, self._strength = kind, strength
        self._raised, self._blended = tuple(raised), tuple(blended)
        self.share = self.add_weight("share", [1], initializer="zeros", trainable=False)

    @classmethod
    def of(cls, kind: str, strength: float, outputs: Outputs) -> Self:
        verdict, others = outputs[0], [0.0] * (outputs.width - outputs.sizes[0])
        raised = [float(label in verdict.offensive_labels) for label in verdict.labels]
        return cls(kind, strength, raised + others, [1.0] * len(raised) + others)

    def get_config(self) -> dict[str, Any]:
        marks = {"raised": list(self._raised), "blended": list(self._blended)}
        return {"kind": self.kind, "strength": self._strength, **marks}

    def call(self, logits: tf.Tensor, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        return self.blend(logits, self.offence(mask_values, present), self.share)

    def offence(self, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        """Return the n-grams' log odds of offence, [B, 1]."""
        is_real = tf.cast(present, tf.float32)
        if self.kind == "worst_span":
            return worst_span_odds(mask_values, is_real, self._strength, tf.experimental.numpy)
        log_odds, _ = carried_odds(mask_values, is_real, self._strength, tf.experimental.numpy)
        total = tf.reduce_sum(log_odds * is_real, axis=1, keepdims=True)
        return total * tf.sqrt(USUAL_TOKENS / tf.reduce_sum(is_real, axis=1, keepdims=True))

    def blend(self, logits: tf.Tensor, offence: tf.Tensor, share: tf.Tensor | float) -> tf.Tensor:
        return logits + share * (offence * self._raised - logits * self._blended)
