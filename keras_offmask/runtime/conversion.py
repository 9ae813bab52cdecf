"""From a Keras model to an OpenVINO graph, in floating point or in 8-bit integers."""

import io
import logging
import re
from collections.abc import Sequence
from contextlib import redirect_stdout

from keras_offmask.batching import Row, scoring_batches
from keras_offmask.hardware import openvino
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.encoder import INPUT_SIGNATURE
from keras_offmask.runtime.engine import engine_inputs

CALIBRATION_ROWS = 96
IN_A_BLOCK = re.compile("/encoder/(attention|intermediate|output)(_[0-9]+)?/")


def convert(model: keras.Model) -> openvino.Model:
    @tf.function(input_signature=INPUT_SIGNATURE)
    def forward(input_ids: tf.Tensor, attention_mask: tf.Tensor) -> tf.Tensor:
        return model({"input_ids": input_ids, "attention_mask": attention_mask}, training=False)

    graph = openvino.convert_model(forward.get_concrete_function())
    # The converter turns every unused tensor into an output, after the real one.
    return openvino.Model(graph.get_results()[:1], graph.get_parameters())


def quantise(graph: openvino.Model, training_rows: Sequence[Row], pad_id: int) -> openvino.Model:
    """Quantise the encoder with fixed scales, so that a result does not depend on its batch."""
    import nncf

    nncf.set_log_level(logging.ERROR)
    rows = training_rows[:: max(1, len(training_rows) // CALIBRATION_ROWS)]
    batches = [[rows[i] for i in batch] for batch in scoring_batches(rows, 256)]
    # Heads are a sliver of the work, and rounding in them goes straight into the logits.
    names = (operation.get_friendly_name() for operation in graph.get_ops())
    outside_blocks = [name for name in names if not IN_A_BLOCK.search(name)]
    with redirect_stdout(io.StringIO()):  # NNCF draws its progress where results belong.
        return nncf.quantize(
            graph.clone(),
            nncf.Dataset([engine_inputs(batch, pad_id) for batch in batches]),
            model_type=nncf.ModelType.TRANSFORMER,
            subset_size=len(batches),
            ignored_scope=nncf.IgnoredScope(names=outside_blocks, validate=False),
        )
