import json
import os

import pytest
from filelock import FileLock
from hypothesis import settings
from safetensors.numpy import save_file

import keras_offmask
from keras_offmask.cli.main import collect_garbage_rarely, dispatch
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

WORKER = os.environ.get("PYTEST_XDIST_WORKER")


def pytest_configure():
    """Give each worker cores of its own. Threads that wait for a shared one waste much time."""
    collect_garbage_rarely()
    if WORKER and hasattr(os, "sched_setaffinity"):
        cores, workers = sorted(os.sched_getaffinity(0)), os.environ["PYTEST_XDIST_WORKER_COUNT"]
        os.sched_setaffinity(0, cores[int(WORKER.removeprefix("gw")) :: int(workers)] or cores)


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
def train_once(tiny_bert, tmp_path_factory):
    """Returns the folder of a run of `train`, which all the workers share."""
    base = tmp_path_factory.getbasetemp()

    def run(name, *rows, **options):
        out = (base.parent if WORKER else base) / name
        with FileLock(out.with_suffix(".lock")):
            if not (out / "metrics.json").exists():
                keras_offmask.train(
                    *rows, language="english", encoder=str(tiny_bert), out=out, **options
                )
        return out

    return run


@pytest.fixture(scope="session")
def trained(train_once):
    """The folder of a run that has learned to find the insults."""
    options = {"head": "kuisail", "tuned_layers": 3, "learning_rate": 2e-3}
    return train_once("trained run", *comments(TRAINED_ROWS, longest=60), **options)


@pytest.fixture(scope="session")
def classifier(trained):
    return keras_offmask.load(trained)


@pytest.fixture(scope="session")
def joint(train_once):
    """The folder of a run that has learned all three levels."""
    options = {"head": "cls_dense", "learning_rate": 4e-3, "epochs": 6, "full_precision": True}
    return train_once("joint run", *levelled_comments(1200), subtask="all", **options)


@pytest.fixture(scope="session")
def with_attributes(train_once):
    """The folder of a run with the attributes `insult` ("idiot") and `threat` ("moron")."""
    texts, labels = comments(1500)
    attributes = {"insult": ["idiot" in x for x in texts], "threat": ["moron" in x for x in texts]}
    attributes["threat"][::3] = [None] * len(texts[::3])
    options = {"head": "cls_dense", "learning_rate": 4e-3, "epochs": 6, "harmless_prose": False}
    return train_once("attributes run", texts, labels, attributes=attributes, **options)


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
