"""From Keras models to OpenVINO graphs."""

from collections.abc import Sequence

from keras_offmask.batching import Row
from keras_offmask.hardware import openvino
from keras_offmask.models.backend import keras, tf
from keras_offmask.models.network import Network
from keras_offmask.runtime.engine import Engine
from keras_offmask.runtime.quantisation import CALIBRATION_ROWS, quantise


def derive_engine(network: Network, precision: str, training_rows: Sequence[Row]) -> Engine:
    def with_head(encoder: openvino.Model) -> openvino.Model:
        return _join(encoder.clone(), head.clone())

    encoder, head, pad_id = convert(network.encoding), convert(network.head), network.pad_id
    if not precision.startswith("int"):
        return Engine(with_head(encoder), precision, pad_id)

    rows = training_rows[:: max(1, len(training_rows) // CALIBRATION_ROWS)]
    exact = Engine(with_head(encoder), "float32", pad_id)(rows)
    # Not the head: it is a sliver of the work, and rounding there goes straight into the logits.
    graph = with_head(quantise(encoder, precision, rows, pad_id))
    # Rounding moves all logits alike about as much as it scatters them. The first can be undone.
    drift = (Engine(graph, precision, pad_id)(rows) - exact).mean(axis=0)
    logits = openvino.opset13.subtract(graph.get_result().input_value(0), drift)
    return Engine(openvino.Model([logits], graph.get_parameters()), precision, pad_id)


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
