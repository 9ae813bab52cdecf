"""Finds the dense layers of an integer graph, to read their weights or to run them another way."""

import numpy as np

from keras_offmask.support.hardware import openvino

ops = openvino.opset13


def kernels_of(graph: openvino.Model) -> dict[str, np.ndarray]:
    """Return each integer layer's kernel in floats and in Keras's layout, by its node's name."""
    kernels = {}
    for bias in filter(_ends_a_quantised_dense_layer, graph.get_ordered_ops()):
        rounding, integers, scales = _parts(bias)
        kernel = (integers * scales).T
        # Smoothing has moved a factor for each input out of the weights.
        if "smooth" in (smoothing := _sources(rounding)[0]).get_friendly_name():
            kernel = kernel * _sources(smoothing)[1].data.reshape(-1, 1)
        kernels[bias.get_friendly_name()] = np.ascontiguousarray(kernel, np.float32)
    return kernels


def drift_of(graph: openvino.Model) -> np.ndarray:
    """Return the mean shift of each logit from rounding, which the graph subtracts last."""
    return _sources(_sources(graph.get_result())[0])[1].data.copy()


def dense_layers_as_convolutions(graph: openvino.Model) -> openvino.Model:
    """Without VNNI, OpenVINO's integer convolution is fast and its integer product is not."""
    batch_size = ops.gather(ops.shape_of(graph.input("input_ids")), [0], 0)
    for bias in filter(_ends_a_quantised_dense_layer, graph.get_ordered_ops()):
        states, integers, scales = _parts(bias)
        offsets, (units, width) = _sources(bias)[1], integers.shape

        kernel = ops.convert(ops.constant(integers[:, :, None, None].copy()), np.float32)
        kernel = ops.multiply(kernel, scales.reshape(-1, 1, 1, 1).copy())
        # All the batch's tokens make one row of pixels, with their features as channels.
        pixels = ops.transpose(ops.reshape(states, [1, 1, -1, width], False), [0, 3, 1, 2])
        pixels = ops.convolution(pixels, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
        pixels = ops.add(pixels, offsets.data.reshape(1, -1, 1, 1).copy())
        shape = ops.concat([batch_size, ops.constant(np.array([-1, units], np.int64))], 0)
        # Of the orders that give [tokens, units], only this one is a plain copy for OpenVINO.
        outputs = ops.reshape(ops.transpose(pixels, [3, 1, 0, 2]), shape, False)
        bias.output(0).replace(outputs.output(0))
    graph.validate_nodes_and_infer_types()
    return graph


def _parts(bias: openvino.Node) -> tuple[openvino.Node, np.ndarray, np.ndarray]:
    """Return a layer's rounded input, its integers as [units, width], and their scales."""
    states, weights = _sources(_sources(bias)[0])
    converted, scales = _sources(weights)
    return states, _sources(converted)[0].data, scales.data


def _ends_a_quantised_dense_layer(node: openvino.Node) -> bool:
    if not _is(node, "Add", ["MatMul", "Constant"]):
        return False
    product = _sources(node)[0]
    return (
        _is(product, "MatMul", ["FakeQuantize", "Multiply"])
        and product.get_attributes()["transpose_b"]
        and _is(_sources(product)[1], "Multiply", ["Convert", "Constant"])
    )


def _is(node: openvino.Node, kind: str, source_kinds: list[str]) -> bool:
    return [part.get_type_name() for part in (node, *_sources(node))] == [kind, *source_kinds]


def _sources(node: openvino.Node) -> list[openvino.Node]:
    return [value.get_node() for value in node.input_values()]
