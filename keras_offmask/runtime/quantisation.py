"""An encoder's graph in small integers, with fixed scales so that no batch changes a result."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout

import numpy as np

from keras_offmask.preprocessing.batches import Row, scoring_batches
from keras_offmask.runtime.engine import engine_inputs
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.support.hardware import openvino

CALIBRATION_ROWS = 64
# Rounding these would add error and save no time.
ALWAYS_FLOAT = [".*/embeddings/.*", ".*/pooler/.*"]
LAST_PRODUCTS = ".*/encoder/output/dense/.*"
# How much of the activations' range moves into the weights. NNCF's 0.95 suits BERT less well.
SMOOTHING = 0.75
ops = openvino.opset13


def quantise(
    encoder: openvino.Model, precision: str, rows: Sequence[Row], pad_id: int
) -> openvino.Model:
    import nncf

    nncf.set_log_level(logging.ERROR)
    batches = [[rows[i] for i in batch] for batch in scoring_batches(rows, 256)]
    kept = ALWAYS_FLOAT + ([LAST_PRODUCTS] if PRECISIONS[precision].keeps_last_products else [])
    has_seven_bits = PRECISIONS[precision].weight_bits == 7
    advanced = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE if has_seven_bits else nncf.OverflowFix.DISABLE,
        smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=SMOOTHING),
    )
    with redirect_stdout(io.StringIO()):  # NNCF draws its progress where results belong.
        graph = nncf.quantize(
            encoder,
            nncf.Dataset([engine_inputs(batch, pad_id) for batch in batches]),
            model_type=nncf.ModelType.TRANSFORMER,
            subset_size=len(batches),
            ignored_scope=nncf.IgnoredScope(patterns=kept, validate=False),
            advanced_parameters=advanced,
        )
    return dense_layers_as_convolutions(graph) if has_seven_bits else graph


def dense_layers_as_convolutions(graph: openvino.Model) -> openvino.Model:
    """Without VNNI, OpenVINO's integer convolution is fast and its integer product is not."""
    batch_size = ops.gather(ops.shape_of(graph.input("input_ids")), [0], 0)
    for bias in filter(_ends_a_quantised_dense_layer, graph.get_ordered_ops()):
        product, offsets = _sources(bias)
        states, weights = _sources(product)
        converted, scales = _sources(weights)
        (integers,) = _sources(converted)
        units, width = integers.data.shape

        kernel = ops.convert(ops.constant(integers.data[:, :, None, None].copy()), np.float32)
        kernel = ops.multiply(kernel, scales.data.reshape(-1, 1, 1, 1).copy())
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
