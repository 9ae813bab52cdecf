"""Blends a head's logits with those of the n-gram classifier, whose scores the soft mask carries.

So a stacked model has the same two inputs as any other.
"""

from collections.abc import Sequence

from keras_offmask.config import Config
from keras_offmask.models.backend import keras, tf
from keras_offmask.ngram_scores import USUAL_TOKENS
from keras_offmask.outputs import Outputs


class Stack(keras.layers.Layer):
    """`share` is the n-grams'. It is 0 while the head trains, so that each learns on its own.

    They know only offence, so they leave the finer levels alone. `is_offensive` marks the first
    level's classes, and `classes` counts those of all levels.
    """

    def __init__(self, strength: float, is_offensive: Sequence[bool], classes: int) -> None:
        super().__init__(name="stack")
        finer = [0.0] * (classes - len(is_offensive))
        self._raised = [*map(float, is_offensive), *finer]
        self._blended = [1.0] * len(is_offensive) + finer
        self._strength = strength
        self.share = self.add_weight("share", [1], initializer="zeros", trainable=False)

    def call(self, logits: tf.Tensor, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        return self.blend(logits, self.offence(mask_values, present), self.share)

    def offence(self, mask_values: tf.Tensor, present: tf.Tensor) -> tf.Tensor:
        """The n-grams' log odds of offence, [B, 1]."""
        is_real = tf.cast(present, tf.float32)
        # [CLS] has no score, so the mask there is the level that the log odds were added to.
        log_odds = (mask_values - mask_values[:, :1]) * is_real * (10000 / self._strength)
        tokens = tf.reduce_sum(is_real, axis=1, keepdims=True)
        return tf.reduce_sum(log_odds, axis=1, keepdims=True) * tf.sqrt(USUAL_TOKENS / tokens)

    def blend(self, logits: tf.Tensor, offence: tf.Tensor, share: tf.Tensor | float) -> tf.Tensor:
        return logits + share * (offence * self._raised - logits * self._blended)


def stack_for(config: Config, outputs: Outputs) -> Stack | None:
    """A model is stacked if its mask carries n-gram scores and it is calibrated for offence."""
    carries_scores = (config.mask, config.score_unit) == ("soft", "ngram") and config.strength > 0
    if not carries_scores or not config.calibrate or outputs.cutoff is None:
        return None
    is_offensive = [label in outputs.offensive_labels for label in outputs.levels[0].labels]
    return Stack(config.strength, is_offensive, sum(outputs.sizes))
