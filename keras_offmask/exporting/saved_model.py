"""Writes a SavedModel that plain TensorFlow can load."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from keras_offmask.models.backend import keras, tf
from keras_offmask.models.bert import INPUT_SIGNATURE
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.storage.model_folder import Meta
from keras_offmask.support.files import write_json


def write_saved_model(model: keras.Model, meta: Meta, folder: Path) -> None:
    outputs = Outputs.from_stored(meta.outputs, meta.attributes)

    @tf.function(input_signature=INPUT_SIGNATURE)
    def probabilities(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
        inputs = {"input_ids": input_ids, "attention_mask": attention_mask}
        found = model(inputs, training=False)
        by_output, attributes = tf.split(found["labels"], outputs.sizes, 1), found["attributes"]
        return {
            x.column("probabilities"): own for x, own in zip(outputs, by_output, strict=True)
        } | {x: attributes[:, n] for n, x in enumerate(outputs.attributes.probability_columns)}

    signatures = {"serving_default": probabilities}
    if (verdict := outputs[0]).judges_offence:
        rule: Any = verdict.rule

        @tf.function(input_signature=INPUT_SIGNATURE)
        def offence(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
            by_class = tf.unstack(probabilities(input_ids, attention_mask)["probabilities"], axis=1)
            total = rule.offence(by_class)
            return {"p_offensive": total, "is_offensive": total >= rule.cutoff}

        signatures["offence"] = offence

    # Only the weights and these functions: tracing each Keras layer as well would take minutes.
    module = tf.Module()
    module.weights = list(model.weights)
    tf.saved_model.save(module, str(folder), signatures)
    write_json(_described(outputs) | {"notices": meta.notices}, folder / "outputs.json")


def _described(outputs: Outputs) -> dict[str, Any]:
    """Return what it takes to turn the probabilities into `predict`'s labels."""
    about: dict[str, Any] = {
        "offensive_labels": outputs[0].offensive_labels,
        "cutoff": outputs[0].rule.cutoff,
        "attributes": list(outputs.attributes.names),
    }
    for output in outputs:
        about[output.column("labels")] = output.labels
        if not output.judges_offence:
            about[output.column("class_weights")] = asdict(output.rule)["weights"]
    return about
