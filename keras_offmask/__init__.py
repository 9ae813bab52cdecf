"""Offensive language detection in English and Persian.

>>> import keras_offmask
>>> keras_offmask.load().predict(["What a lovely day"])  # doctest: +SKIP
"""

from importlib import import_module
from typing import Any

# Imported on first use, so that `--help` waits for no library.
_HOMES = {
    "Classifier": "inference.classifier",
    "Config": "config",
    "ErrorAnalysis": "evaluation.word_errors",
    "ModelGroup": "inference.group",
    "Head": "models.heads",
    "OffmaskEstimator": "training.estimator",
    "OffmaskError": "errors",
    "Preprocessor": "preprocessing.preprocessor",
    "TokenScores": "preprocessing.token_scores",
    "calibrate": "inference.recalibration",
    "clean": "languages",
    "compare": "evaluation.comparison",
    "cross_validate": "training.entry",
    "load": "inference.ready",
    "pick": "inference.picking",
    "read_corpus": "corpora.public",
    "run_experiment": "training.entry",
    "train": "training.entry",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
