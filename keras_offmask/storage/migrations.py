"""Turns the meta.json of model formats 1 to 3 into today's. No other module knows of them."""

import json
from pathlib import Path
from typing import Any

from xxhash import xxh3_128_hexdigest as checksum

from keras_offmask.support.files import mapped

# No trained weights hold so many zero bytes in a row, while a hole in a copied file does.
HOLE = bytes(1 << 16)
FINER_LEVELS = [("b", ["TIN", "UNT"], ["", "OFF"]), ("c", ["IND", "GRP", "OTH"], ["b", "TIN"])]


class Damaged(Exception):
    """A model's file is not as it was saved."""


def upgraded(old: dict[str, Any], folder: Path) -> dict[str, Any]:
    checksums = {name: _checked(folder, name, size) for name, size in old["files"].items()}
    config = json.loads((folder / "config.json").read_bytes())
    has_cutoff = "cutoff" in old["decision"]
    outputs = [{"name": "", "labels": old["labels"], "rule": old["decision"]}]
    outputs += [
        {"name": name, "labels": labels, "parent": parent, "rule": rule}
        for (name, labels, parent), rule in zip(
            FINER_LEVELS, old.get("finer_decisions", []), strict=False
        )
    ]
    has_ngrams = (config["mask"], config["score_unit"]) == ("soft", "ngram") and config["strength"]
    in_masks = config["score_corpora"] if config["mask"] != "plain" else []
    return {
        **{key: old[key] for key in ("corpus", "encoder", "architecture", "precision", "notices")},
        "outputs": outputs,
        "stack": "mean" if has_ngrams and config["calibrate"] and has_cutoff else None,
        # Harmless words can hide an insult from the models of `train`. The papers' experiments,
        # which learn from a text's first window, keep their answers.
        "second_look": has_cutoff and config["training_window"] == "top",
        "corpus_settings": {x: config[x] for x in config if x.startswith(("solid_", "seed"))},
        "seen_corpora": [name for name in (old["corpus"], *in_masks) if name != "data"],
        "checksums": checksums,
    }


def _checked(folder: Path, name: str, size: int) -> str:
    """These formats recorded sizes only. Check what can be checked, and return a checksum."""
    content = mapped(folder / name)
    if len(content) != size:
        raise Damaged(f"{name} has {len(content):,} bytes instead of {size:,}")
    if name.endswith((".bin", ".safetensors")) and content.find(HOLE) >= 0:
        raise Damaged(f"{name} has a long run of zeros")
    return checksum(content)
