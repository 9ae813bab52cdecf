"""Writes a SavedModel that plain TensorFlow can load."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from keras_offmask.exporting.agreement import Columns, agreement, bundled_texts, run_signature
from keras_offmask.exporting.cleaner import steps_left_out
from keras_offmask.exporting.pooling import offence_columns, probability_columns
from keras_offmask.exporting.text_signature import text_signature, why_impossible
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.bert import INPUT_SIGNATURE
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.storage.model_folder import Meta
from keras_offmask.support.files import write_json


def write_saved_model(
    model: keras.Model,
    meta: Meta,
    preprocessor: Preprocessor,
    folder: Path,
    predict: Callable[[Sequence[str]], Columns],
    texts: Sequence[str] = (),
) -> dict[str, Any]:
    """Return what outputs.json says of the signature `text`, which is compared with `predict`."""
    outputs = Outputs.from_stored(meta.outputs, meta.attributes)
    folder.mkdir(parents=True, exist_ok=True)
    preprocessor.save(folder)

    @tf.function(input_signature=INPUT_SIGNATURE)
    def score(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> tf.Tensor:
        found = model({"input_ids": input_ids, "attention_mask": attention_mask}, training=False)
        return tf.concat([found["labels"], found["attributes"]], 1)

    def of_rows(columns: Callable[[tf.Tensor, Outputs], dict[str, tf.Tensor]]) -> Any:
        def answers(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> dict[str, tf.Tensor]:
            return columns(score(input_ids, attention_mask), outputs)

        return tf.function(answers, input_signature=INPUT_SIGNATURE, autograph=False)

    signatures = {"serving_default": of_rows(probability_columns)}
    if outputs[0].judges_offence:
        signatures["offence"] = of_rows(offence_columns)

    about: dict[str, Any]
    if reason := why_impossible(preprocessor, folder):
        about = {"missing_because": reason}
    else:
        signatures["text"] = text_signature(score, outputs, preprocessor, folder, meta.second_look)
        checked = texts or bundled_texts(preprocessor.config.language)
        measured = agreement(run_signature(signatures["text"], checked), predict(checked), outputs)
        about = {
            "agreement": {"measured_on": "your texts" if texts else "bundled texts"} | measured,
            "steps_left_out": steps_left_out(preprocessor.config),
        }

    # Only the weights and these functions: tracing each Keras layer as well would take minutes.
    module = tf.Module()
    module.weights = list(model.weights)
    tf.saved_model.save(module, str(folder), signatures)
    described = _described(outputs) | {"notices": meta.notices, "text_signature": about}
    write_json(described, folder / "outputs.json")
    return about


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
