"""Builds from a model's folder what scores its rows. It needs no TensorFlow."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.cascade import Gate, Scorer
from keras_offmask.runtime.engine import Engine, padding_step
from keras_offmask.runtime.graph_files import read_graph, without_rounding
from keras_offmask.runtime.integer_layers import drift_of, kernels_of
from keras_offmask.storage.model_folder import (
    FLOAT_GRAPH,
    INTEGER_GRAPH,
    TABLE,
    WEIGHTS,
    Meta,
    graph_file,
)
from keras_offmask.storage.weights import Weights, is_table, packed, unpacked
from keras_offmask.support.hardware import RUNNABLE_PRECISIONS, openvino

# Rounding can move a kernel by an eighth of its size. Any other kernel is far further off.
MOST_ROUNDING_ERROR = 0.5


def read_weights(folder: Path, meta: Meta) -> tuple[Weights, np.ndarray | None]:
    """If the kernels are the integer graph's rounded ones, also return the drift that they give."""
    if WEIGHTS not in meta.checksums:
        raise OffmaskError(f"{folder} has no Keras weights. Use the model that it was copied from.")
    files = (name for name in (TABLE, WEIGHTS) if name in meta.checksums)
    weights = {name: x for file in files for name, x in unpacked(meta.read(folder, file)).items()}
    if not meta.integer_kernels:
        return weights, None
    graph = _graph(folder, meta, INTEGER_GRAPH)
    kernels = kernels_of(graph)
    weights |= {name: kernels[node] for node, name in meta.integer_kernels.items()}
    return weights, drift_of(graph)


def read_scorer(folder: Path, meta: Meta, pad_id: int, full_precision: bool, cores: int) -> Scorer:
    def engine(precision: str) -> Engine:
        name = graph_file(precision)
        if name not in meta.checksums:  # A copy for serving has the integer graph alone.
            graph = without_rounding(_graph(folder, meta, INTEGER_GRAPH))
        else:
            graph = _graph(folder, meta, name)
        return Engine(graph, precision, pad_id, padding_step(meta.architecture), cores)

    is_reduced = meta.precision in RUNNABLE_PRECISIONS and not full_precision
    served = engine(meta.precision if is_reduced else "float32")
    recheck = meta.recheck if is_reduced else None
    exact = engine("float32") if recheck else served
    return Scorer(served, exact, recheck, Gate(**meta.gate) if meta.gate else None)


def shrink(folder: Path, meta: Meta) -> Meta:
    """Delete from a copy of a model the float weights that its integer graph also holds."""
    if (
        FLOAT_GRAPH not in meta.checksums
        or graph_file(meta.precision) == FLOAT_GRAPH
        or meta.recheck
    ):
        return meta
    weights, names = unpacked(meta.read(folder, WEIGHTS)), {}
    for node, kernel in kernels_of(_graph(folder, meta, INTEGER_GRAPH)).items():
        alike = [name for name in weights if weights[name].shape == kernel.shape]
        errors = [np.linalg.norm(weights[name] - kernel) / np.linalg.norm(kernel) for name in alike]
        if min(errors, default=1) < MOST_ROUNDING_ERROR:
            names[node] = alike[np.argmin(errors)]
            del weights[names[node]]
    (folder / WEIGHTS).write_bytes(packed(weights))
    for suffix in ".xml", ".bin":
        (folder / FLOAT_GRAPH).with_suffix(suffix).unlink()
    return replace(meta, integer_kernels=names)


def _graph(folder: Path, meta: Meta, name: str) -> openvino.Model:
    weights = cache(lambda file: unpacked(meta.read(folder, file)))
    xml, constants = meta.read(folder, name), meta.read(folder, name.replace(".xml", ".bin"))
    return read_graph(xml, constants, lambda x: weights(TABLE if is_table(x) else WEIGHTS)[x])
