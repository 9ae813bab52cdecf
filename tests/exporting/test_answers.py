import json

import numpy as np
import pytest
import tokenizers

import keras_offmask
from keras_offmask import Preprocessor, TokenScores
from keras_offmask.config import ModelSettings
from keras_offmask.errors import OffmaskError
from keras_offmask.exporting import pooling
from keras_offmask.exporting.agreement import bundled_texts
from keras_offmask.exporting.text_signature import text_signature, why_impossible
from keras_offmask.inference.windows import text_logits
from keras_offmask.models.backend import tf
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.outputs.rules import CutoffRule, WeightedRule
from keras_offmask.preprocessing.tokenizer import Tokenizer
from tests.helpers.tiny_bert import VOCABULARY, comments

VERDICT = Output("", ("A", "B", "C", "D"), CutoffRule(2, 0.6, scale=0.7, bias=[1, 0, -1, 0.5]))
KIND = WeightedRule([1, 3], scale=1.5, bias=[0.2, 0])


@pytest.mark.parametrize(
    "outputs",
    [
        Outputs([VERDICT, Output("b", ("X", "Y"), KIND, ("", "C"))], Attributes(["threat"], 2, -1)),
        Outputs([Output("", ("X", "Y"), KIND)]),
    ],
    ids=["joint", "one finer level"],
)
def test_windows_are_pooled_as_predict_pools_them(outputs):
    rng = np.random.default_rng(0)
    counts, is_empty = rng.integers(1, 30, 60), np.arange(60) == 7
    logits = rng.normal(0, 2, (counts.sum(), outputs.width))
    attributes = outputs.attributes.probabilities(outputs.of_attributes(logits))
    by_window = tf.constant(np.hstack([*outputs.probabilities(logits), attributes]), tf.float32)
    owners = tf.constant(np.repeat(np.arange(60), counts), tf.int32)
    found = pooling.pool(by_window, owners, tf.constant(is_empty), outputs)

    pooled = outputs.pool(logits, counts, is_empty)
    wanted = [x for name, x in outputs.columns(pooled).items() if name.startswith("p_")]
    np.testing.assert_allclose(found, np.column_stack(wanted), atol=1e-5)
    for name, labels in pooling.prediction_columns(found, outputs).items():
        assert [x.decode() or None for x in labels.numpy()] == [*outputs.answers(pooled)[name]]


def test_a_text_that_passed_gets_its_second_look(tokenizer, tmp_path):
    """A stand-in for the encoder goes by the share of insults, so prose can hide one."""
    scores, idiot = TokenScores({"idiot": 0.99, "day": 0.3, "a": 0.4}), VOCABULARY.index("idiot")
    preprocessor = Preprocessor(ModelSettings("other"), tokenizer, scores)
    preprocessor.save(tmp_path)
    outputs, texts = Outputs([Output("", ("NOT", "OFF"), CutoffRule(1))]), comments(40, longest=40)

    def graph(ids, mask):
        share = tf.reduce_sum(tf.cast(ids == idiot, tf.float32), 1) / tf.reduce_sum(mask, 1)
        return tf.nn.softmax(tf.stack([share * 0, 40 * share - 4], 1))

    def python(rows):
        return np.array([[0, 40 * (row.ids == idiot).mean() - 4] for row in rows])

    found = text_signature(graph, outputs, preprocessor, tmp_path, True)(texts[0])["p_offensive"]
    once, twice = (
        outputs.columns(text_logits(texts[0], preprocessor, python, outputs, x))["p_OFF"]
        for x in (False, True)
    )
    assert (twice > once).any()
    np.testing.assert_allclose(found, twice, atol=1e-5)


def test_byte_pairs_have_no_graph(tmp_path):
    backend = tokenizers.Tokenizer(tokenizers.models.BPE({"<s>": 0, "</s>": 1}, []))
    backend.post_processor = tokenizers.processors.RobertaProcessing(("</s>", 1), ("<s>", 0))
    backend.save(str(tmp_path / "tokenizer.json"))
    preprocessor = Preprocessor(ModelSettings(), Tokenizer(tmp_path), TokenScores({}))
    assert "BPE" in why_impossible(preprocessor, tmp_path)


def test_a_mask_of_ones_own_exports_without_text(trained, command, monkeypatch):
    monkeypatch.setattr("keras_offmask.exporting.text_signature.MASKS", {})
    assert "no signature text, as its mask" in command("export", trained, "exported")
    assert set(tf.saved_model.load("exported").signatures) == {"serving_default", "offence"}


def test_a_file_to_check_on_needs_texts_and_a_saved_model(command, tmp_path):
    (tmp_path / "none.csv").write_text("text\n")
    with pytest.raises(OffmaskError, match="has no texts"):
        command("export", "ready", "exported", "none.csv")
    with pytest.raises(OffmaskError, match="for checking a SavedModel"):
        command("export", "ready", "exported", "none.csv", "--for_serving")


def test_each_model_of_a_group_is_checked_on_its_own_language(tmp_path, monkeypatch):
    def export(_, folder, texts):
        folder.mkdir(parents=True)
        return texts

    monkeypatch.setattr(keras_offmask.Classifier, "export", export)
    checked = keras_offmask.load("ready").export(tmp_path / "both", ["you idiot", "روز خوبی بود"])
    assert checked == {"english": ["you idiot"], "persian": ["روز خوبی بود"]}


def test_a_ready_model_answers_raw_strings(command, tmp_path):
    rows = [{"text": text} for text in bundled_texts("persian")[:30]]
    (tmp_path / "texts.json").write_text(json.dumps(rows))
    assert "of 30 texts of yours" in command("export", "ready-persian", "exported", "texts.json")
    about = json.loads((tmp_path / "exported/outputs.json").read_text())["text_signature"]
    assert about["agreement"]["same_labels"] >= 0.9 and about["agreement"]["mean_difference"] < 0.02
    assert "Finglish" in about["steps_left_out"][0]

    texts = ["جلسه به روز سه شنبه منتقل شد. " * 40 + "خفه شو احمق کثافت", ""]
    found = tf.saved_model.load("exported").signatures["text"](text=tf.constant(texts))
    model = keras_offmask.load("ready-persian")
    predicted = model.predict(texts)
    assert found["prediction"].numpy().tolist() == [b"OFF", b"NOT"]
    for name in model.attributes:
        np.testing.assert_allclose(found[f"p_{name}"], predicted[f"p_{name}"], atol=0.1)
