import json
import re
import string

import numpy as np
import pytest
from hypothesis import settings
from safetensors.numpy import save_file
from server_helpers import KEY, as_persian, serving

import keras_offmask
from keras_offmask.cli.main import dispatch
from keras_offmask.tokenizer import Tokenizer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

TRAINED_ROWS = 2000
INSULTS = ["idiot", "moron", "stupid", "احمق"]
FILLER = re.findall(r"\w+", "you are a the this that day cat dog film food very good nice تو خوب")
LETTERS = [*string.ascii_lowercase, *"ابپتثجچحخدذرزسشصضطظعغفقکگلمنوهی"]
VOCABULARY = [
    *["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"],
    *dict.fromkeys([*INSULTS, *FILLER, *LETTERS, *"[]@.,!"]),
    *(f"##{letter}" for letter in LETTERS),
]
ARCHITECTURE = {
    "vocab_size": len(VOCABULARY),
    "hidden_size": 32,
    "num_hidden_layers": 4,
    "num_attention_heads": 2,
    "intermediate_size": 32,
    "max_position_embeddings": 64,
}


def tiny_weights():
    """Random weights, laid out as in a PyTorch checkpoint."""
    rng, width = np.random.default_rng(0), ARCHITECTURE["hidden_size"]
    tables = {"word": len(VOCABULARY), "position": 64, "token_type": 2}
    weights = {
        f"embeddings.{name}_embeddings.weight": rng.normal(
            0, 1 if name == "word" else 0.1, (rows, width)
        )
        for name, rows in tables.items()
    }
    dense, norms = ["pooler.dense"], ["embeddings"]
    for layer in (f"encoder.layer.{number}" for number in range(4)):
        dense += [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        dense += [
            f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")
        ]
        norms += [f"{layer}.attention.output", f"{layer}.output"]
    for name in dense:
        weights[f"{name}.weight"] = rng.normal(0, 0.12, (width, width))
        weights[f"{name}.bias"] = rng.normal(0, 0.02, width)
    for name in norms:
        weights[f"{name}.LayerNorm.weight"] = rng.normal(1, 0.05, width)
        weights[f"{name}.LayerNorm.bias"] = rng.normal(0, 0.05, width)
    return {f"bert.{name}": value.astype(np.float32) for name, value in weights.items()}


def comments(count, offensive_share=0.4, seed=0, longest=12):
    """Texts and labels, where a text is offensive if it holds an insult."""
    rng = np.random.default_rng(seed)
    texts, labels = [], []
    for number in range(count):
        words = list(rng.choice(FILLER, rng.integers(4, longest)))
        is_offensive = number < count * offensive_share
        if is_offensive:
            words.insert(rng.integers(len(words)), rng.choice(INSULTS))
        texts.append(" ".join(words))
        labels.append("OFF" if is_offensive else "NOT")
    return texts, labels


def levelled_comments(count, seed=0):
    """Texts and their finest labels. The word before an insult says whom it is aimed at."""
    rng, texts, labels = np.random.default_rng(seed), [], []
    openings = {
        "NOT": "",
        "UNT": "stupid",
        "IND": "you idiot",
        "GRP": "dog idiot",
        "OTH": "film idiot",
    }
    for label in rng.choice(list(openings), count, p=[0.4, 0.15, 0.15, 0.15, 0.15]).tolist():
        filler = rng.choice(["are", "a", "the", "this", "that", "day", "very", "good"], 6)
        texts.append(" ".join([openings[label], *filler]).strip())
        labels.append(label)
    return texts, labels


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
