"""Writes the files of a model's folder that come from its Keras weights."""

from pathlib import Path

from keras_offmask.hardware import openvino
from keras_offmask.models.network import Network
from keras_offmask.storage import FLOAT_GRAPH, WEIGHTS


def save_network(network: Network, graphs: dict[str, openvino.Model], folder: Path) -> None:
    """`graphs` holds the converted network under the name of each file to write."""
    (folder / FLOAT_GRAPH).parent.mkdir(parents=True, exist_ok=True)
    network.save_weights(folder / WEIGHTS)
    for name, graph in graphs.items():
        openvino.save_model(graph, folder / name, compress_to_fp16=False)
