"""The harmless sentences that the presets add to a corpus. They are model-written."""

import json
from pathlib import Path

import numpy as np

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
    """Harmless news, science and disagreement, with words that corpora mostly use in attacks."""
    path = TEMPLATES.with_name(f"prose-{language}.txt")
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []
