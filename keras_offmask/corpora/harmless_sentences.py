"""The harmless sentences that the presets add to a corpus. They are model-written."""

import json
from pathlib import Path

import numpy as np

from keras_offmask.corpora.written_rows import written_texts

TEMPLATES = Path(__file__).parent / "samples" / "identities.json"


def identity_sentences(language: str, count: int, seed: int) -> list[str]:
    """Up to `count` sentences that name the groups equally often. Other languages have none."""
    parts = json.loads(TEMPLATES.read_bytes()).get(language)
    if parts is None:
        return []
    rng = np.random.default_rng(seed)
    by_group = [
        [sentence.format(one=one, many=many) for sentence in rng.permutation(parts["sentences"])]
        for one, many in rng.permutation(parts["groups"])
    ]
    return [sentence for turn in zip(*by_group, strict=True) for sentence in turn][:count]


def prose_sentences(language: str) -> list[str]:
    """Harmless news, manuals and medicine, with words that corpora mostly use in attacks."""
    kinds = "prose", "technical", "medical"
    return [text for kind in kinds for text in written_texts(language, f"harmless-{kind}")]
