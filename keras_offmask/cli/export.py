"""Writes a model as a SavedModel."""

from keras_offmask.inference.classifier import load
from keras_offmask.support.progress import log


def export(model: str, folder: str) -> None:
    load(model, full_precision=True).export(folder)
    log.info(f"The SavedModel is in {folder}.")
