"""Measures how closely the signature `text` follows `predict`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from keras_offmask.corpora.public import CORPORA, read_corpus
from keras_offmask.models.backend import tf
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.support.grouping import grouped

LONG_TEXTS, ROWS_A_LONG_TEXT = 10, 10
BATCH_TEXTS, BATCH_CHARACTERS = 512, 100_000

Columns = Mapping[str, np.ndarray]


def bundled_texts(language: str) -> list[str]:
    """Return the sample, and some long texts that are made of its rows."""
    languages = CORPORA["sample"].languages
    own = [language] if language in languages else languages
    rows = [text for name in own for text in read_corpus("sample", name).rows["text"]]
    long = (rows[first::LONG_TEXTS][:ROWS_A_LONG_TEXT] for first in range(LONG_TEXTS))
    return rows + [" ".join(parts) for parts in long]


def as_bytes(texts: Sequence[str]) -> list[bytes]:
    """UTF-8 has no lone surrogates, and cleaning would drop them."""
    return [text.encode(errors="ignore") for text in texts]


def run_signature(signature: Callable[..., Any], texts: Sequence[str]) -> Columns:
    batches = grouped(as_bytes(texts), len, BATCH_TEXTS, BATCH_CHARACTERS)
    found = [signature(text=tf.constant(batch)) for batch in batches]
    return {name: np.concatenate([x[name] for x in found]) for name in found[0]}


def agreement(found: Columns, predicted: Columns, outputs: Outputs) -> dict[str, Any]:
    """Compare the signature's outputs with `predict`'s. A text agrees if all its labels do."""
    is_same = np.logical_and.reduce(
        [
            found[name] == np.array([(x or "").encode() for x in predicted[name]], object)
            for name in (output.column("prediction") for output in outputs)
        ]
    )
    wanted = np.column_stack([predicted[name] for name in outputs[0].probability_columns])
    differences = np.abs(found["probabilities"] - wanted).max(axis=1)
    return {
        "texts": len(is_same),
        "same_labels": float(is_same.mean()),
        "mean_difference": float(differences.mean()),
        "largest_difference": float(differences.max()),
    }
