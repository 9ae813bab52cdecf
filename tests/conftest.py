import json

import pytest
from hypothesis import settings
from safetensors.numpy import save_file

import keras_offmask
from keras_offmask.cli.main import dispatch
from keras_offmask.preprocessing.tokenizer import Tokenizer
from tests.helpers.server import KEY, as_persian, serving
from tests.helpers.tiny_bert import (
    ARCHITECTURE,
    TRAINED_ROWS,
    VOCABULARY,
    comments,
    levelled_comments,
    tiny_weights,
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """Workers must agree on each test's name, and bytes such as gzip's hold the time of day."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny bert")
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY), encoding="utf-8")
    (folder / "config.json").write_text(json.dumps({"model_type": "bert", **ARCHITECTURE}))
    save_file(tiny_weights(), folder / "model.safetensors")
    return folder


@pytest.fixture(scope="session")
def tokenizer(tiny_bert):
    return Tokenizer(tiny_bert)


@pytest.fixture(scope="session")
def trained(tiny_bert, tmp_path_factory):
    """The folder of a run of `train` that has learned to find the insults."""
    out = tmp_path_factory.mktemp("trained run")
    texts, labels = comments(TRAINED_ROWS, longest=60)
    options = {"head": "kuisail", "tuned_layers": 3, "learning_rate": 2e-3}
    keras_offmask.train(
        texts, labels, language="english", encoder=str(tiny_bert), out=out, **options
    )
    return out


@pytest.fixture(scope="session")
def classifier(trained):
    return keras_offmask.load(trained)


@pytest.fixture(scope="session")
def joint(tiny_bert, tmp_path_factory):
    """The folder of a run that has learned all three levels."""
    out = tmp_path_factory.mktemp("joint run")
    options = {"head": "cls_dense", "learning_rate": 4e-3, "epochs": 6, "full_precision": True}
    keras_offmask.train(
        *levelled_comments(1200),
        language="english",
        subtask="all",
        encoder=str(tiny_bert),
        out=out,
        **options,
    )
    return out


@pytest.fixture(scope="session")
def with_attributes(tiny_bert, tmp_path_factory):
    """The folder of a run with the attributes `insult` ("idiot") and `threat` ("moron")."""
    out = tmp_path_factory.mktemp("attributes run")
    texts, labels = comments(1500)
    attributes = {"insult": ["idiot" in x for x in texts], "threat": ["moron" in x for x in texts]}
    attributes["threat"][::3] = [None] * len(texts[::3])
    options = {"head": "cls_dense", "learning_rate": 4e-3, "epochs": 6, "harmless_prose": False}
    keras_offmask.train(
        texts,
        labels,
        language="english",
        attributes=attributes,
        encoder=str(tiny_bert),
        out=out,
        **options,
    )
    return out


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and returns what it prints."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        dispatch([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run


@pytest.fixture(scope="session")
def server(joint, trained, tmp_path_factory):
    """The URL of a server with a key, a joint English model and a Persian one."""
    with serving(joint, as_persian(trained, tmp_path_factory.mktemp("served")), key=KEY) as running:
        yield running.url
