"""Writes a model as a SavedModel."""

from typing import Any

from keras_offmask.inference.ready import load
from keras_offmask.support.progress import log


def export(model: str, folder: str, for_serving: bool = False, **own: Any) -> None:
    if for_serving:
        load(model, **own).save(folder, for_serving=True)
    else:
        load(model, **own).export(folder)
    log.info(f"The {'copy' if for_serving else 'SavedModel'} is in {folder}.")
