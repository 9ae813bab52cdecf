import numpy as np
import pytest

from keras_offmask.models.bert import BertEncoder
from keras_offmask.models.heads import HEADS
from keras_offmask.models.network import Network
from keras_offmask.preprocessing.batches import Row, as_inputs
from keras_offmask.runtime.conversion import Converted
from keras_offmask.support.hardware import REDUCED_PRECISIONS
from tests.helpers.tiny_bert import ARCHITECTURE


def random_rows():
    """Rows of odd and even lengths, under plain, eq5-like, eq6-like and soft masks."""
    rng, rows = np.random.default_rng(0), []
    for length in 2, 3, 6, 9, 20:
        scores = rng.uniform(0, 1, length)
        for mask in np.ones(length), 1 + scores, scores >= np.median(scores), 1 + scores / 5000:
            rows.append(Row(rng.integers(1, 30, length, np.int32), mask.astype(np.float32)))
    return rows


ROWS = random_rows()


@pytest.fixture(
    scope="module", params=[name for name, head in HEADS.items() if head.reads != "words"]
)
def network(request, tiny_bert):
    encoder = BertEncoder(ARCHITECTURE, HEADS[request.param].reads)
    encoder.load_pretrained(tiny_bert)
    network = Network(encoder, request.param, classes=[2], pad_id=0)
    # Fresh biases are zero, which would hide padding that leaks into a result.
    rng = np.random.default_rng(1)
    for weight in network.head.weights:
        weight.assign_add(rng.normal(0, 0.02, weight.shape).astype(np.float32))
    return network


@pytest.fixture(scope="module")
def converted(network):
    return Converted(network)


def test_a_text_gets_the_same_result_alone_and_in_a_padded_batch(network):
    together = network.model(as_inputs(ROWS, 0)).numpy()[::3]
    alone = np.concatenate([network.model(as_inputs([row], 0)) for row in ROWS[::3]])
    np.testing.assert_allclose(alone, together, atol=1e-4)
    assert np.diff(together).std() > 0.01


def test_padding_stays_out_of_the_batch_statistics(network):
    def statistics_after_a_step(extra_padding):
        before = network.head.get_weights()
        ids = np.pad(as_inputs(ROWS, 0)["input_ids"], [(0, 0), (0, extra_padding)])
        shape = [len(ids), 64, *network.head.input_shape["features"][2:]]
        features = np.random.default_rng(0).normal(size=shape)[:, : ids.shape[1]]
        inputs = {"input_ids": ids, "attention_mask": (ids > 0).astype(np.float32)}
        network.head({"features": features.astype(np.float32), **inputs}, training=True)
        after = [weight.numpy() for weight in network.head.non_trainable_weights]
        network.head.set_weights(before)
        return np.concatenate(after)

    if not network.head.non_trainable_weights:
        pytest.skip("no batch normalisation")
    np.testing.assert_allclose(statistics_after_a_step(0), statistics_after_a_step(7), atol=1e-4)


@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 1e-4), ("bfloat16", 0.08)])
def test_the_runtime_matches_keras(network, converted, precision, tolerance):
    engine = converted.engine(precision, ROWS)
    expected = network.model(as_inputs(ROWS, 0))
    np.testing.assert_allclose(engine(ROWS), expected, atol=tolerance)
    np.testing.assert_allclose(engine(ROWS * 5)[-len(ROWS) :], expected, atol=tolerance)


@pytest.mark.skipif(not REDUCED_PRECISIONS, reason="needs an x86 processor")
def test_integers_are_close_and_do_not_depend_on_the_batch(network, converted):
    engine = converted.engine(REDUCED_PRECISIONS[0], ROWS)
    assert any(op.get_type_name() == "FakeQuantize" for op in engine.graph.get_ops())
    together = engine(ROWS)
    np.testing.assert_allclose(together, network.model(as_inputs(ROWS, 0)), atol=0.3)
    np.testing.assert_allclose(np.concatenate([engine([row]) for row in ROWS]), together, atol=5e-3)
