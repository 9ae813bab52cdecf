"""The validation rows' logits and classes, from which a new cut-off can come. It has no texts."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from keras_offmask.storage.model_folder import VALIDATION, Meta


def write_validation(logits: np.ndarray, truth: np.ndarray, folder: Path) -> None:
    rows: dict[str, np.ndarray] = {
        "logits": np.ascontiguousarray(logits, np.float32),
        "truth": truth.astype(np.int8),
    }
    (folder / VALIDATION).write_bytes(save(rows))


def read_validation(folder: Path, meta: Meta) -> tuple[np.ndarray, np.ndarray] | None:
    if VALIDATION not in meta.checksums:
        return None
    rows = load(meta.read(folder, VALIDATION))
    return rows["logits"].astype(float), rows["truth"].astype(int)
