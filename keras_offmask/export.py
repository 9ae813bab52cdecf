"""A saved model as a Keras model, and as a SavedModel that plain TensorFlow can load."""

from pathlib import Path
from typing import Any

from keras_offmask.decision import Choice, Decision
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.encoder import INPUT_SIGNATURE, model_inputs
from keras_offmask.models.network import Network, blank_encoder
from keras_offmask.models.stacking import stack_for
from keras_offmask.outputs import Outputs
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.storage import Meta, write_json


def restore_network(weights: bytes, meta: Meta, preprocessor: Preprocessor) -> Network:
    config, outputs = preprocessor.config, Outputs.of_model(meta)
    encoder, pad_id = blank_encoder(meta.architecture, config.head), preprocessor.tokenizer.pad_id
    network = Network(
        encoder,
        config.head,
        outputs.sizes,
        pad_id,
        stack_for(config, outputs, not meta.averages_words),
    )
    network.load_weights(weights)
    return network


def calibrated_model(network: Network, outputs: Outputs) -> keras.Model:
    """Return a float32 model from `input_ids` and `attention_mask` to calibrated probabilities.

    A joint model gives its three levels' side by side.
    """
    inputs = model_inputs()
    levels = zip(outputs.rules, tf.split(network.model(inputs), outputs.sizes, 1), strict=True)
    probabilities = [
        tf.nn.softmax(logits * rule.scale + tf.constant(rule.bias, tf.float32))
        for rule, logits in levels
    ]
    return keras.Model(inputs, keras.layers.Concatenate(name="probabilities")(probabilities))


def write_saved_model(model: keras.Model, meta: Meta, folder: Path) -> None:
    outputs = Outputs.of_model(meta)

    @tf.function(input_signature=INPUT_SIGNATURE)
    def probabilities(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
        inputs = {"input_ids": input_ids, "attention_mask": attention_mask}
        by_level = tf.split(model(inputs, training=False), outputs.sizes, 1)
        names = [f"probabilities{level.suffix}" for level in outputs.levels]
        return dict(zip(names, by_level, strict=True))

    signatures = {"serving_default": probabilities}
    if isinstance(decision := outputs.main, Decision):

        @tf.function(input_signature=INPUT_SIGNATURE)
        def offence(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
            by_class = probabilities(input_ids, attention_mask)["probabilities"]
            total = tf.reduce_sum(by_class[:, decision.harmless_classes :], axis=1)
            return {"p_offensive": total, "is_offensive": total >= decision.cutoff}

        signatures["offence"] = offence

    # Only the weights and these functions: tracing each Keras layer as well would take minutes.
    module = tf.Module()
    module.weights = list(model.weights)
    tf.saved_model.save(module, str(folder), signatures)
    write_json(_described(outputs) | {"notices": meta.notices}, folder / "outputs.json")


def _described(outputs: Outputs) -> dict[str, Any]:
    """What it takes to turn the probabilities into `predict`'s labels."""
    about: dict[str, Any] = {"offensive_labels": outputs.offensive_labels, "cutoff": outputs.cutoff}
    for level, rule in zip(outputs.levels, outputs.rules, strict=True):
        about[f"labels{level.suffix}"] = level.labels
        if isinstance(rule, Choice):
            about[f"class_weights{level.suffix}"] = rule.weights
    return about
