"""Runs a converted graph on every core. Needs no TensorFlow."""

import math
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import numpy as np

from keras_offmask.preprocessing.batches import Row, as_inputs, uniform_batches
from keras_offmask.runtime.integer_layers import dense_layers_as_convolutions
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.support.hardware import CORE, HAS_BFLOAT16, HAS_VNNI, openvino

# Enough to keep the matrix units busy, and few enough for a layer's states to stay in cache.
BATCH_TOKENS = 512
# Enough for the few shapes of padded batches. Each shape takes a megabyte or more, so with the many
# shapes of unpadded ones, the default of 5,000 would make a server grow by gigabytes.
CACHED_KERNELS_IF_PADDED, CACHED_KERNELS = 1024, 128
# Up to this width, compiling kernels for every length costs more than running a few more tokens.
WIDEST_PADDED = 512
PADDING_STEP = 8
# OpenVINO's Python binding sets itself up on first use, and deadlocks if two threads meet there.
# So each thread takes this lock for its first call.
_BINDING = threading.Lock()
_FIRST_PROCESS = os.getpid()
# A child that is forked while another thread holds the lock could never take it.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_BINDING.acquire, after_in_parent=_BINDING.release, after_in_child=_BINDING.release
    )


class Engine:
    """`precision` is "float32", or a reduced one that `graph` was made for. 0 `cores` means all.

    Rows are padded to a multiple of `step`.
    """

    def __init__(
        self, graph: openvino.Model, precision: str, pad_id: int, step: int = 1, cores: int = 0
    ) -> None:
        self.graph, self.precision, self.pad_id = graph, precision, pad_id
        self._step, self._cores = step, cores
        self._thread = threading.local()
        self._requests_by_process: dict[int, openvino.InferRequest] = {}

    @property
    def name(self) -> str:
        return f"openvino-{self.precision}"

    def __call__(self, rows: Sequence[Row]) -> np.ndarray:
        """Return one output a row, in the rows' order."""
        indices, outputs = zip(*self.batches(rows), strict=True)
        return np.concatenate(outputs)[np.argsort(np.concatenate(indices))]

    def batches(self, rows: Sequence[Row]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield the indices and the output of each batch."""
        # Padding changes the order of sums, which reduced precision magnifies. So the amount of
        # it must not depend on the other rows.
        batches = list(uniform_batches(rows, BATCH_TOKENS, self._step))
        if os.getpid() != _FIRST_PROCESS:
            yield from ((batch, self._run_in_fork([rows[i] for i in batch])) for batch in batches)
        elif len(batches) == 1 and self._cores != 1:
            yield batches[0], self._run(self._latency_model, [rows[i] for i in batches[0]])
        elif batches:
            compiled = self._throughput_model
            yield from self._threads.map(
                lambda batch: (batch, self._run(compiled, [rows[i] for i in batch])), batches
            )

    @cached_property
    def _threads(self) -> ThreadPoolExecutor:
        # Kept from call to call, as each thread has a request with its buffers.
        compiled = self._throughput_model
        with _BINDING:
            return ThreadPoolExecutor(compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))

    @cached_property
    def _latency_model(self) -> openvino.CompiledModel:
        return self._compile(PERFORMANCE_HINT="LATENCY")

    @cached_property
    def _throughput_model(self) -> openvino.CompiledModel:
        return self._compile(PERFORMANCE_HINT="THROUGHPUT")

    def _compile(self, **threading_settings: str | int) -> openvino.CompiledModel:
        uses_bfloat16 = HAS_BFLOAT16 and PRECISIONS[self.precision].uses_bfloat16
        kernels = CACHED_KERNELS_IF_PADDED if self._step > 1 else CACHED_KERNELS
        settings = {
            **threading_settings,
            "INFERENCE_NUM_THREADS": self._cores,
            "INFERENCE_PRECISION_HINT": "bf16" if uses_bfloat16 else "f32",
            "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,  # Its scales would depend on the batch.
            "CPU_RUNTIME_CACHE_CAPACITY": kernels,
            "ENABLE_CPU_PINNING": False,  # Pinned, two processes would share the same cores.
        }
        with _BINDING:
            is_slow = PRECISIONS[self.precision].weight_bits and not HAS_VNNI
            graph = dense_layers_as_convolutions(self.graph.clone()) if is_slow else self.graph
            return CORE.compile_model(graph, "CPU", settings)

    def _run(self, compiled: openvino.CompiledModel, rows: Sequence[Row]) -> np.ndarray:
        requests = vars(self._thread).setdefault("requests", {})
        inputs = engine_inputs(rows, self.pad_id, self._step)
        if id(compiled) in requests:
            return requests[id(compiled)].infer(inputs)[0]
        with _BINDING:
            requests[id(compiled)] = compiled.create_infer_request()
            return requests[id(compiled)].infer(inputs)[0]

    def _run_in_fork(self, rows: Sequence[Row]) -> np.ndarray:
        """A fork has none of OpenVINO's threads and would wait for them, so use the caller's."""
        if os.getpid() not in self._requests_by_process:
            compiled = self._compile(NUM_STREAMS=0)
            self._requests_by_process[os.getpid()] = compiled.create_infer_request()
        with _BINDING:
            request = self._requests_by_process[os.getpid()]
            return request.infer(engine_inputs(rows, self.pad_id, self._step))[0]


def padding_step(architecture: dict[str, Any]) -> int:
    """The quickest `step` for an encoder. It never pads a row past the encoder's last position."""
    if architecture.get("hidden_size", 768) > WIDEST_PADDED:
        return 1
    return math.gcd(PADDING_STEP, architecture.get("max_position_embeddings", PADDING_STEP))


def engine_inputs(rows: Sequence[Row], pad_id: int, step: int = 1) -> dict[str, np.ndarray]:
    inputs = as_inputs(rows, pad_id, step)
    # The encoder subtracts each row's maximum anyway. Doing so here, in float32, leaves small
    # differences that bfloat16 can hold; it cannot tell 1.0001 from 1.
    inputs["attention_mask"] -= inputs["attention_mask"].max(axis=1, keepdims=True)
    return inputs
