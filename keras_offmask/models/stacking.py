"""Blends a head's logits with those of the n-gram classifier, whose scores the soft mask carries.

So a stacked model has the same two inputs as any other.
"""

from collections.abc import Sequence

from keras_offmask.config import Config
from keras_offmask.models.backend import keras, tf
from keras_offmask.outputs import Outputs
from keras_offmask.spans import USUAL_TOKENS, carried_odds, worst_span_odds


class Stack(keras.layers.Layer):
    """`share` is the n-grams'. It is 0 while the head trains, so that each learns on its own.

    They know only offence, so they leave the finer levels alone. `is_offensive` marks the first
    level's classes, and `classes` counts those of all levels.
    """

    def __init__(
        self, strength: float, is_offensive: Sequence[bool], classes: int, worst_span: bool = True
    ) -> None:
        super().__init__(name="stack")
        finer = [0.0] * (classes - len(is_offensive))
        self._raised = [*map(float, is_offensive), *finer]
        self._blended = [1.0] * len(is_offensive) + finer
        self._strength, self._worst_span = strength, worst_span
        self.share = self.add_weight("share", [1], initializer="zeros", trainable=False)

    def call(self, logits: tf.Tensor, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        return self.blend(logits, self.offence(mask_values, present), self.share)

    def offence(self, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        """The n-grams' log odds of offence, [B, 1]."""
        is_real = tf.cast(present, tf.float32)
        if self._worst_span:
            return worst_span_odds(mask_values, is_real, self._strength, tf.experimental.numpy)
        log_odds, _ = carried_odds(mask_values, is_real, self._strength, tf.experimental.numpy)
        total = tf.reduce_sum(log_odds * is_real, axis=1, keepdims=True)
        return total * tf.sqrt(USUAL_TOKENS / tf.reduce_sum(is_real, axis=1, keepdims=True))

    def blend(self, logits: tf.Tensor, offence: tf.Tensor, share: tf.Tensor | float) -> tf.Tensor:
        return logits + share * (offence * self._raised - logits * self._blended)


def stack_for(config: Config, outputs: Outputs, worst_span: bool = True) -> Stack | None:
    """A model is stacked if its mask carries n-gram scores and it is calibrated for offence."""
    carries_scores = (config.mask, config.score_unit) == ("soft", "ngram") and config.strength > 0
    if not carries_scores or not config.calibrate or outputs.cutoff is None:
        return None
    is_offensive = [label in outputs.offensive_labels for label in outputs.levels[0].labels]
    return Stack(config.strength, is_offensive, sum(outputs.sizes), worst_span)
