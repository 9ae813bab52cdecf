"""A saved model as a Keras model, and as a SavedModel that plain TensorFlow can load."""

from pathlib import Path

from keras_offmask.decision import Decision
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.encoder import INPUT_SIGNATURE, Encoder, model_inputs
from keras_offmask.models.heads import HEADS
from keras_offmask.models.network import Network
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.storage import WEIGHTS, Meta


def restore_keras_model(folder: Path, meta: Meta, preprocessor: Preprocessor) -> keras.Model:
    """Return a float32 model from `input_ids` and `attention_mask` to calibrated probabilities."""
    head, decision = preprocessor.config.head, Decision(**meta.decision)
    encoder = Encoder(meta.architecture, HEADS[head].reads)
    network = Network(encoder, head, len(meta.labels), preprocessor.tokenizer.pad_id)
    network.load_weights(folder / WEIGHTS)
    inputs = model_inputs()
    logits = network.model(inputs) * decision.scale + tf.constant(decision.bias, tf.float32)
    return keras.Model(inputs, keras.layers.Softmax(name="probabilities")(logits))


def write_saved_model(model: keras.Model, meta: Meta, folder: Path) -> None:
    decision = Decision(**meta.decision)

    @tf.function(input_signature=INPUT_SIGNATURE)
    def probabilities(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
        inputs = {"input_ids": input_ids, "attention_mask": attention_mask}
        return {"probabilities": model(inputs, training=False)}

    @tf.function(input_signature=INPUT_SIGNATURE)
    def offence(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
        by_class = probabilities(input_ids, attention_mask)["probabilities"]
        total = tf.reduce_sum(by_class[:, decision.harmless_classes :], axis=1)
        return {"p_offensive": total, "is_offensive": total >= decision.cutoff}

    # Only the weights and these functions: tracing each Keras layer as well would take minutes.
    module = tf.Module()
    module.weights = list(model.weights)
    signatures = {"serving_default": probabilities, "offence": offence}
    tf.saved_model.save(module, str(folder), signatures)
