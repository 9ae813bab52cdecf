"""A BERT that trains in seconds, and made-up comments in its vocabulary."""

import re
import string

import numpy as np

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
