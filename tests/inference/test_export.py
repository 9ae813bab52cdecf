import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import keras_offmask
from keras_offmask import Config, Preprocessor
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.fitting import shortcuts
from tests.helpers.tiny_bert import comments

TEXTS = comments(12, seed=5)[0]
BOOK = f"a nice day {'7' * 388} " * 500 + "you idiot"  # 200,000 characters, but few tokens.
# The last two reach the SavedModel as invalid UTF-8.
RAW_TEXTS = [*TEXTS, "", " ", "@ann #YouIdiot 🙂", BOOK, "x" * 200_000, "\udcff", "id\udcc3 moron"]

PLAIN_TENSORFLOW = """
import json, sys
import numpy as np, tensorflow as tf
signatures, inputs = tf.saved_model.load(sys.argv[1]).signatures, dict(np.load(sys.argv[2]))
outputs = signatures["serving_default"](**inputs) | signatures["offence"](**inputs)
texts = [text.encode(errors="surrogateescape") for text in json.load(sys.stdin)]
for name, batch in {"all": texts, "first": texts[:1], "none": []}.items():
    outputs[name] = signatures["text"](text=tf.constant(batch, tf.string))["p_offensive"]

# TensorFlow Serving runs the graph in a session, and finds its tensors by these names.
with tf.compat.v1.Session(graph=tf.Graph()) as session:
    text = tf.compat.v1.saved_model.load(session, ["serve"], sys.argv[1]).signature_def["text"]
    served = session.run(text.outputs["p_offensive"].name, {text.inputs["text"].name: texts[:3]})
outputs["served"] = tf.constant(served)
assert not {"keras_offmask", "transformers"} & set(sys.modules)
print(json.dumps({name: value.numpy().tolist() for name, value in outputs.items()}))
"""


@pytest.fixture(scope="module")
def run(tiny_bert, tmp_path_factory):
    """The folder of an eq5 model, and the model as it was in memory when training ended."""
    out, fits, choose = tmp_path_factory.mktemp("eq5"), [], shortcuts.fastest_faithful
    config = Config(
        "english", "cnn_bilstm", "eq5", str(tiny_bert), epochs=2, learning_rate=1e-3, calibrate=True
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            shortcuts, "fastest_faithful", lambda fit, x: fits.append(fit) or choose(fit, x)
        )
        keras_offmask.run_experiment(config, labelled_corpus(*comments(200)), out=out)
    return out, fits[0]


def test_live_reloaded_and_exported_models_agree_and_use_the_mask(run, tmp_path):
    out, fit = run
    classifier = keras_offmask.load(out, full_precision=True)
    decision = classifier.outputs[0].rule
    live = decision.probabilities(fit.network.model(fit.preprocessor(TEXTS)).numpy())

    predicted = classifier.predict(TEXTS)
    np.testing.assert_allclose(predicted[["p_NOT", "p_OFF"]], live, atol=1e-4)
    np.testing.assert_allclose(
        classifier.keras_model(classifier.preprocessor(TEXTS)), live, atol=1e-4
    )

    about = classifier.export(tmp_path / "exported")
    assert about["agreement"]["same_labels"] == 1
    assert json.loads((tmp_path / "exported/outputs.json").read_text())["text_signature"] == about
    preprocessor = Preprocessor.load(tmp_path / "exported")
    np.savez(tmp_path / "inputs.npz", **preprocessor(TEXTS))
    command = [
        sys.executable,
        "-c",
        PLAIN_TENSORFLOW,
        tmp_path / "exported",
        tmp_path / "inputs.npz",
    ]
    sent = json.dumps(RAW_TEXTS).encode()
    outputs = json.loads(
        subprocess.run(command, input=sent, capture_output=True, check=True).stdout
    )
    decoded = [x.encode(errors="surrogateescape").decode(errors="replace") for x in RAW_TEXTS]
    np.testing.assert_allclose(outputs["all"], classifier.predict(decoded)["p_OFF"], atol=1e-4)
    np.testing.assert_allclose(outputs["first"], outputs["all"][:1], atol=1e-5)
    np.testing.assert_allclose(outputs["served"], outputs["all"][:3], atol=1e-5)
    assert outputs["none"] == []
    np.testing.assert_allclose(outputs["probabilities"], live, atol=1e-4)
    assert outputs["is_offensive"] == (predicted["prediction"] == "OFF").tolist()

    plain = replace(preprocessor, config=replace(preprocessor.config, mask="plain"))
    assert np.abs(classifier.keras_model(plain(TEXTS)) - live).max() > 0.01


def test_the_keras_model_has_the_two_documented_inputs(classifier):
    inputs = {tensor.name: tensor.dtype.name for tensor in classifier.keras_model.inputs}
    assert inputs == {"input_ids": "int32", "attention_mask": "float32"}


@pytest.mark.parametrize("run", ["trained", "with_attributes"])
def test_the_keras_model_survives_keras_own_save_and_load(run, request, tmp_path):
    from keras_offmask.models.backend import keras

    model = keras_offmask.load(request.getfixturevalue(run))
    inputs = model.preprocessor(["you idiot", "a very nice day", "mor on"])
    model.keras_model.save(tmp_path / "model.keras")
    again = keras.models.load_model(tmp_path / "model.keras")
    np.testing.assert_allclose(again(inputs), model.keras_model(inputs), atol=1e-6)
