"""From Keras models to OpenVINO graphs."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from keras_offmask.models.backend import keras, tf
from keras_offmask.models.network import Network
from keras_offmask.preprocessing.batches import Row
from keras_offmask.runtime.engine import Engine, padding_step
from keras_offmask.runtime.graph_files import save_graph
from keras_offmask.runtime.quantisation import CALIBRATION_ROWS, quantise
from keras_offmask.storage.model_folder import FLOAT_GRAPH, TABLE, WEIGHTS
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.storage.weights import is_table, packed
from keras_offmask.support.hardware import openvino


class Converted:
    """A network's graphs, converted once. The engines made from them share their float weights."""

    def __init__(self, network: Network) -> None:
        self._encoder, self._head = convert(network.encoding), convert(network.head)
        self._pad_id = network.pad_id
        step = padding_step(network.encoder.architecture)
        self._engine = partial(Engine, pad_id=self._pad_id, step=step)
        self.exact = self._engine(self._with_head(self._encoder), "float32")

    def engine(self, precision: str, training_rows: Sequence[Row]) -> Engine:
        if not PRECISIONS[precision].weight_bits:
            return self._engine(self.exact.graph, precision)
        rows = training_rows[:: max(1, len(training_rows) // CALIBRATION_ROWS)]
        # Not the head: it is a sliver of the work, and its rounding goes straight into the logits.
        graph = self._with_head(quantise(self._encoder.clone(), precision, rows, self._pad_id))
        # Rounding moves all logits alike about as much as it scatters them. That can be undone.
        drift = (self._engine(graph, precision)(rows) - self.exact(rows)).mean(axis=0)
        logits = openvino.opset13.subtract(graph.get_result().input_value(0), drift)
        return self._engine(openvino.Model([logits], graph.get_parameters()), precision)

    def _with_head(self, encoder: openvino.Model) -> openvino.Model:
        return _join(encoder.clone(), self._head.clone())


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
        "attention_mask": encoder.input("attention_mask"),
    }
    for port in head.inputs:
        for reader in port.get_target_inputs():
            reader.replace_source_output(sources[port.any_name])
    return openvino.Model(head.get_results(), encoder.get_parameters())


def save_network(network: Network, graphs: dict[str, openvino.Model], folder: Path) -> None:
    """`graphs` holds the converted network under the name of each file to write."""
    (folder / FLOAT_GRAPH).parent.mkdir(parents=True, exist_ok=True)
    weights = network.weights()
    table = {name: weight for name, weight in weights.items() if is_table(name)}
    # Not safetensors' save_file, whose file only its owner may read.
    (folder / TABLE).write_bytes(packed(table))
    (folder / WEIGHTS).write_bytes(packed({x: weights[x] for x in weights if not is_table(x)}))
    for name, graph in graphs.items():
        # An integer graph must also run in a copy for serving, which has the table alone.
        save_graph(graph, weights if name == FLOAT_GRAPH else table, folder / name)
