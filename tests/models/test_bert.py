import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file

from keras_offmask import OffmaskError
from keras_offmask.models import quick_layers
from keras_offmask.models.backend import tf
from keras_offmask.models.bert import BertConfig, BertEncoder, TFBertModel
from keras_offmask.models.network import Network
from tests.helpers.tiny_bert import ARCHITECTURE, tiny_weights

IDS = np.array([[2, 9, 5, 12, 3], [2, 6, 3, 0, 0]], np.int32)
MASKS = {
    "plain": [[1, 1, 1, 1, 1], [1, 1, 1, 0, 0]],
    "eq5": [[1, 1.5, 1.9, 1.2, 1], [1, 1.7, 1, 0, 0]],
    "eq6": [[0, 1, 1, 0, 0], [0, 1, 0, 0, 0]],
    "soft": [[1, 1.0001, 1.0003, 0.9998, 1], [1, 1.0002, 1, 0, 0]],
}


def loaded(folder, reads="pooled"):
    encoder = BertEncoder(ARCHITECTURE, reads)
    encoder.load_pretrained(folder)
    return encoder


@pytest.fixture(scope="module")
def stock(tiny_bert):
    """transformers' own model, untouched, with the same weights."""
    model = TFBertModel(BertConfig(**ARCHITECTURE))
    model.build_in_name_scope()
    by_name = {w.name.split("/", 1)[1]: w for w in loaded(tiny_bert).weights}
    for weight in model.weights:
        weight.assign(by_name[weight.name.split("/", 1)[1]])
    return model


@pytest.mark.parametrize("checkpoint", ["model.safetensors", "tf_model.h5"])
def test_the_encoder_holds_every_pretrained_weight(tiny_bert, stock, tmp_path, checkpoint):
    if checkpoint == "tf_model.h5":
        stock.save_weights(tmp_path / checkpoint)
    else:
        shutil.copy(tiny_bert / checkpoint, tmp_path)
    encoder, expected = loaded(tmp_path), tiny_weights()
    query = encoder.bert.bert.encoder.layer[3].attention.self_attention.query.kernel
    np.testing.assert_array_equal(
        query, expected["bert.encoder.layer.3.attention.self.query.weight"].T
    )
    held = sorted(np.sort(weight, axis=None).tobytes() for weight in encoder.get_weights())
    assert held == sorted(np.sort(weight, axis=None).tobytes() for weight in expected.values())


def test_a_missing_weight_is_an_error_in_either_format(tmp_path):
    shallow = TFBertModel(BertConfig(**{**ARCHITECTURE, "num_hidden_layers": 3}))
    shallow.build_in_name_scope()
    shallow.save_weights(tmp_path / "tf_model.h5")
    with pytest.raises(OffmaskError, match=r"layer_\._3.*not found"):
        loaded(tmp_path)
    weights = tiny_weights()
    del weights["bert.encoder.layer.2.output.dense.bias"]
    save_file(weights, tmp_path / "model.safetensors")
    with pytest.raises(OffmaskError, match=r"layer\.2\.output\.dense\.bias not found"):
        loaded(tmp_path)


@pytest.mark.parametrize("reads", ["pooled", "sequence", "last_four"])
def test_outputs_are_those_of_the_stock_model_under_every_mask(tiny_bert, stock, reads):
    encoder = loaded(tiny_bert, reads)
    for mask in (np.array(mask, np.float32) for mask in MASKS.values()):
        outputs = stock(input_ids=IDS, attention_mask=mask, output_hidden_states=True)
        expected = {
            "pooled": outputs.pooler_output,
            "sequence": outputs.last_hidden_state,
            "last_four": np.stack(outputs.hidden_states[-4:], axis=2),
        }
        np.testing.assert_allclose(encoder([IDS, mask]), expected[reads], atol=2e-5)


@pytest.mark.parametrize(("head", "reads"), [("nuli", "pooled"), ("kuisail", "last_four")])
@pytest.mark.parametrize("frozen", [1, 3, 4])
def test_the_frozen_and_upper_parts_make_the_whole(tiny_bert, head, reads, frozen):
    encoder = loaded(tiny_bert, reads)
    encoder.tune_only(4 - frozen)
    network = Network(encoder, head, classes=[2], pad_id=0)
    inputs = {"input_ids": IDS, "attention_mask": np.array(MASKS["soft"], np.float32)}
    in_parts = network.upper_part()({**inputs, "features": encoder.frozen_part()(inputs)})
    np.testing.assert_allclose(in_parts, network.model(inputs), atol=1e-5)
    in_layers = [weight for weight in encoder.trainable_weights if "pooler" not in weight.name]
    assert len(in_layers) == 16 * (4 - frozen)


def test_dropout_drops_its_share_keeps_the_mean_and_varies():
    dropout, ones = quick_layers.Dropout(0.1), tf.ones([101, 33, 31])
    first, second = dropout(ones, training=True).numpy(), dropout(ones, training=True).numpy()
    assert (first == 0).mean() == pytest.approx(0.1, abs=0.006)
    assert first.mean() == pytest.approx(1, abs=0.006)
    assert (first != second).any()
    assert (dropout(ones).numpy() == 1).all()


def test_dense_computes_nearly_the_same_while_training():
    dense, inputs = quick_layers.Dense(8, bias_initializer="ones"), tf.random.normal([3, 5, 16])
    np.testing.assert_allclose(dense(inputs, training=True), dense(inputs), atol=0.05)
