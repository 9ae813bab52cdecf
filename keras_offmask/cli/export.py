"""Writes a model as a SavedModel."""

from keras_offmask.inference.ready import load
from keras_offmask.support.progress import log


def export(model: str, folder: str, for_serving: bool = False) -> None:
    if for_serving:
        load(model).save(folder, for_serving=True)
    else:
        load(model).export(folder)
    log.info(f"The {'copy' if for_serving else 'SavedModel'} is in {folder}.")
