"""Builds from a model's folder what scores its rows. It needs no TensorFlow."""

from functools import cache
from pathlib import Path

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.cascade import Gate, Scorer
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.runtime.engine import Engine, padding_step
from keras_offmask.runtime.graph_files import read_graph, without_rounding
from keras_offmask.storage.model_folder import (
    FLOAT_GRAPH,
    INTEGER_GRAPH,
    TABLE,
    WEIGHTS,
    Meta,
    graph_file,
)
from keras_offmask.storage.weights import Weights, is_table, unpacked
from keras_offmask.support.hardware import RUNNABLE_PRECISIONS, openvino


def read_weights(folder: Path, meta: Meta) -> Weights:
    if WEIGHTS not in meta.checksums:
        raise OffmaskError(
            f"{folder} is a copy for serving, which has no Keras weights. Use the model that it "
            "was copied from."
        )
    files = (name for name in (TABLE, WEIGHTS) if name in meta.checksums)
    return {name: x for file in files for name, x in unpacked(meta.read(folder, file)).items()}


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
    harmless = Outputs.from_stored(meta.outputs)[0].rule.harmless_classes
    return Scorer(served, exact, harmless, recheck, Gate(**meta.gate) if meta.gate else None)


def files_for_serving(meta: Meta) -> list[str]:
    """Return the files that scoring needs. Only a model that runs in integers can spare any."""
    if graph_file(meta.precision) == FLOAT_GRAPH or meta.recheck:
        return list(meta.checksums)
    return [name for name in meta.checksums if not name.startswith((WEIGHTS, FLOAT_GRAPH[:-4]))]


def _graph(folder: Path, meta: Meta, name: str) -> openvino.Model:
    weights = cache(lambda file: unpacked(meta.read(folder, file)))
    xml, constants = meta.read(folder, name), meta.read(folder, name.replace(".xml", ".bin"))
    return read_graph(xml, constants, lambda x: weights(TABLE if is_table(x) else WEIGHTS)[x])
