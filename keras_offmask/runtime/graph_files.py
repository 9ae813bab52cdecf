"""Saves and reads a graph without the weights that the model's folder holds anyway.

In the file, such a weight is a further input that has the weight's name.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from xxhash import xxh3_128_digest

from keras_offmask.storage.weights import is_table
from keras_offmask.support.hardware import CORE, openvino

INPUTS = "input_ids", "attention_mask"
TRANSPOSED = "#transposed"
FEWEST_SHARED_VALUES = 1024

ops = openvino.opset13


def save_graph(graph: openvino.Model, weights: Mapping[str, np.ndarray], path: Path) -> None:
    names = {}
    for name, weight in weights.items():
        if weight.size >= FEWEST_SHARED_VALUES:
            names[_identity(weight)] = name
            if weight.ndim == 2 and not is_table(name):
                names.setdefault(_identity(weight.T), name + TRANSPOSED)
    graph, shared = graph.clone(), {}
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Constant" and (found := names.get(_identity(node.data))):
            if found not in shared:
                shared[found] = ops.parameter(node.data.shape, np.float32)
                shared[found].set_friendly_name(found)
            _replace(node, shared[found])
    graph.add_parameters(list(shared.values()))
    openvino.save_model(graph, path, compress_to_fp16=False)


def read_graph(xml: bytes, constants: bytes, weight: Callable[[str], np.ndarray]) -> openvino.Model:
    """From memory, as OpenVINO would map a file, and follow any later change to it."""
    graph = CORE.read_model(xml, constants)
    for node in graph.get_parameters()[len(INPUTS) :]:
        name = node.get_friendly_name()
        found = weight(name.removesuffix(TRANSPOSED))
        found = np.ascontiguousarray(found.T if name.endswith(TRANSPOSED) else found)
        _replace(node, ops.constant(found, shared_memory=True))
        graph.remove_parameter(node)
    return graph


def without_rounding(graph: openvino.Model) -> openvino.Model:
    """Make an integer graph compute in floats, for a processor that cannot run its integers."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "FakeQuantize":
            node.output(0).replace(node.input_value(0))
    return graph


def _replace(old: openvino.Node, new: openvino.Node) -> None:
    for reader in old.output(0).get_target_inputs():
        reader.replace_source_output(new.output(0))


def _identity(array: np.ndarray) -> tuple:
    return array.shape, array.dtype, xxh3_128_digest(np.ascontiguousarray(array).data)
