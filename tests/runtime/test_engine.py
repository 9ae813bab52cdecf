import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from keras_offmask.preprocessing.batches import Row
from keras_offmask.runtime.engine import Engine, padding_step
from keras_offmask.support.hardware import openvino


def adding_engine():
    ops = openvino.opset13
    ids = ops.parameter([-1, -1], np.int32, name="input_ids")
    mask = ops.parameter([-1, -1], np.float32, name="attention_mask")
    total = ops.add(ops.convert(ids, np.float32), mask)
    return Engine(openvino.Model([total], [ids, mask]), "float32", 0)


def test_new_threads_never_meet_inside_the_binding_where_they_could_deadlock(monkeypatch):
    inside, crowds, start = [], [], openvino.InferRequest.infer

    def slow_start(request, inputs):
        inside.append(request)
        time.sleep(0.02)
        crowds.append(len(inside))
        inside.pop()
        return start(request, inputs)

    monkeypatch.setattr(openvino.InferRequest, "infer", slow_start)
    engines = [adding_engine(), adding_engine()]

    barrier = threading.Barrier(8)

    def score(number):
        row = Row(np.array([number], np.int32), np.ones(1, np.float32))
        barrier.wait()
        return engines[number % 2]([row]).item()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(score, range(8))) == list(range(8))
    assert crowds == [1] * 8


@pytest.mark.parametrize(
    ("width", "positions", "step"), [(384, 512, 8), (384, 100, 4), (384, 75, 1), (768, 512, 1)]
)
def test_only_narrow_encoders_are_padded_and_never_past_their_positions(width, positions, step):
    assert padding_step({"hidden_size": width, "max_position_embeddings": positions}) == step
