"""From Keras models to OpenVINO graphs, in floating point or in 8-bit integers."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout

from keras_offmask.batching import Row, scoring_batches
from keras_offmask.hardware import openvino
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.network import Network
from keras_offmask.runtime.engine import Engine, engine_inputs

CALIBRATION_ROWS = 96


def derive_engine(network: Network, precision: str, training_rows: Sequence[Row]) -> Engine:
    encoder = convert(network.encoding)
    # Not the head: it is a sliver of the work, and rounding there goes straight into the logits.
    if precision == "int8":
        encoder = _quantise(encoder, training_rows, network.pad_id)
    return Engine(_join(encoder, convert(network.head)), precision, network.pad_id)


def convert(model: keras.Model) -> openvino.Model:
    signature = [tf.TensorSpec(x.shape, x.dtype, name) for name, x in model.input.items()]

    @tf.function(input_signature=signature)
    def forward(*inputs: tf.Tensor) -> tf.Tensor:
        return model(dict(zip(model.input, inputs, strict=True)), training=False)

    graph = openvino.convert_model(forward.get_concrete_function())
    # The converter turns every unused tensor into an output, after the real one.
    return openvino.Model(graph.get_results()[:1], graph.get_parameters())


def _join(encoder: openvino.Model, head: openvino.Model) -> openvino.Model:
    sources = {
        "features": encoder.get_result().input_value(0),
        "input_ids": encoder.input("input_ids"),
    }
    for port in head.inputs:
        for reader in port.get_target_inputs():
            reader.replace_source_output(sources[port.any_name])
    return openvino.Model(head.get_results(), encoder.get_parameters())


def _quantise(encoder: openvino.Model, training_rows: Sequence[Row], pad_id: int) -> openvino.Model:
    """Quantise with fixed scales, so that a result does not depend on its batch."""
    import nncf

    nncf.set_log_level(logging.ERROR)
    rows = training_rows[:: max(1, len(training_rows) // CALIBRATION_ROWS)]
    batches = [[rows[i] for i in batch] for batch in scoring_batches(rows, 256)]
    with redirect_stdout(io.StringIO()):  # NNCF draws its progress where results belong.
        return nncf.quantize(
            encoder,
            nncf.Dataset([engine_inputs(batch, pad_id) for batch in batches]),
            model_type=nncf.ModelType.TRANSFORMER,
            subset_size=len(batches),
            ignored_scope=nncf.IgnoredScope(patterns=[".*/pooler/.*"], validate=False),
        )
