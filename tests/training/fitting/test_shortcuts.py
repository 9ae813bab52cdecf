import numpy as np
import pytest

from keras_offmask.corpora.levels import outputs_for
from keras_offmask.models.bert import BertEncoder
from keras_offmask.models.network import Network
from keras_offmask.preprocessing.batches import Row
from keras_offmask.runtime.conversion import Converted
from keras_offmask.runtime.engine import Engine
from keras_offmask.runtime.integer_layers import dense_layers_as_convolutions
from keras_offmask.training.fitting.shortcuts import compare
from tests.helpers.tiny_bert import ARCHITECTURE

TRUTH = np.arange(1000) % 2
OUTPUTS = outputs_for(("NOT", "OFF"), ["OFF"], "a")


def logits_for(classes):
    return np.eye(2)[classes]


def flipped(classes, rows):
    return np.where(np.isin(np.arange(len(classes)), rows), 1 - classes, classes)


@pytest.mark.parametrize(
    ("rows", "passed"),
    [
        ([], True),
        (range(93, 107), True),  # Seven errors mended and seven made: 98.6% stay.
        (range(92, 108), False),  # The same macro-F1, but only 98.4% stay.
        (range(100, 106), False),  # 99.4% stay, but macro-F1 falls by 0.006.
    ],
)
def test_reduced_precision_must_keep_the_labels_and_the_macro_f1(rows, passed):
    exact = flipped(TRUTH, range(100))
    check = compare(logits_for(exact), logits_for(flipped(exact, rows)), OUTPUTS, TRUTH[:, None])
    assert check["passed"] is passed


def test_agreement_on_a_few_validation_rows_is_not_enough():
    reduced = flipped(TRUTH, range(500, 520))
    assert not compare(logits_for(TRUTH), logits_for(reduced), OUTPUTS, TRUTH[:20, None])["passed"]


@pytest.mark.parametrize(("precision", "a_block"), [("int7", 6), ("int7-mixed", 5)])
def test_seven_bit_layers_run_as_convolutions_and_cannot_overflow(tiny_bert, precision, a_block):
    encoder, rng = BertEncoder(ARCHITECTURE, "pooled"), np.random.default_rng(0)
    encoder.load_pretrained(tiny_bert)
    rows = [Row(rng.integers(1, 30, 9, np.int32), np.ones(9, np.float32)) for _ in range(8)]
    graph = Converted(Network(encoder, "nuli", [2], 0)).engine(precision, rows).graph
    operations = dense_layers_as_convolutions(graph).get_ops()
    convolutions = [op for op in operations if op.get_type_name() == "Convolution"]
    constants = [op.data for op in operations if op.get_type_name() == "Constant"]
    kernels = [data.astype(int) for data in constants if data.dtype == np.int8]
    assert len(convolutions) == len(kernels) == 4 * a_block
    assert 2 * 255 * np.abs(kernels).max() < 2**15


def test_an_integer_model_computes_the_same_on_every_processor(classifier):
    engine = Engine(classifier.engine.graph, "int8", 0)
    assert engine._latency_model.get_property("INFERENCE_PRECISION_HINT").to_dtype() == np.float32
