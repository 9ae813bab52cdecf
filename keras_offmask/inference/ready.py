"""Opens a model by its name or its folder."""

from pathlib import Path

from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.group import ModelGroup
from keras_offmask.storage.model_folder import members_of, open_model
from keras_offmask.support.progress import log


def load(path: str | Path = "ready", *, full_precision: bool = False) -> Classifier | ModelGroup:
    """Open a ready model, a model's folder, or the folder of its run. It needs no network.

    >>> load().predict(["What a lovely day"])["prediction"][0]  # doctest: +SKIP
    'NOT'
    """
    if members_of(path):
        return ModelGroup(path, full_precision)
    return load_classifier(path, full_precision)


def load_classifier(path: str | Path, full_precision: bool = False) -> Classifier:
    classifier = Classifier(*open_model(path), full_precision)
    classifier.name = str(path)
    for notice in classifier.meta.notices:
        log.warning(notice)
    return classifier


def classifiers_of(path: str | Path, full_precision: bool = False) -> list[Classifier]:
    """Return the one classifier at `path`, or each language's if it is a group such as `ready`."""
    return [load_classifier(x, full_precision) for x in members_of(path).values() or [path]]
