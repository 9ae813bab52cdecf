"""Opens a model by its name or its folder."""

from pathlib import Path
from typing import Any

from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.group import ModelGroup
from keras_offmask.storage.model_folder import members_of, open_model
from keras_offmask.support.progress import log


def load(
    path: str | Path = "ready", *, full_precision: bool = False, mask: Any = None, head: Any = None
) -> Classifier | ModelGroup:
    """Open a ready model, a model's folder, or the folder of its run. It needs no network.

    A model that was made with a `mask` of your own needs that function again. Its own `head` is
    needed only for `keras_model` and `export`.

    >>> load().predict(["What a lovely day"])["prediction"][0]  # doctest: +SKIP
    'NOT'
    """
    if members_of(path):
        return ModelGroup(path, full_precision)
    return load_classifier(path, full_precision, mask=mask, head=head)


def load_classifier(path: str | Path, full_precision: bool = False, **own: Any) -> Classifier:
    classifier = Classifier(*open_model(path), full_precision, **own)
    classifier.name = str(path)
    for notice in classifier.meta.notices:
        log.warning(notice)
    return classifier


def classifiers_of(path: str | Path, full_precision: bool = False) -> list[Classifier]:
    """Return the one classifier at `path`, or each language's if it is a group such as `ready`."""
    return [load_classifier(x, full_precision) for x in members_of(path).values() or [path]]
