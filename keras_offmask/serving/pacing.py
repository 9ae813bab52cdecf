"""Feeds the engine a few tokens at a time, so that other lanes get their turns in between."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.windows import RowScorer
from keras_offmask.preprocessing.batches import Row, scoring_batches
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.runtime.engine import BATCH_TOKENS
from keras_offmask.serving.long_texts import LongTextPreprocessor
from keras_offmask.serving.work import CORES

# One of the engine's batches for each core.
TURN_TOKENS = BATCH_TOKENS * CORES


class Abandoned(Exception):
    """No client waits for the answer any more."""


class PacedClassifier(Classifier):
    """Shares all that `classifier` has loaded, and gives the same answers.

    It raises `Abandoned` at the first turn at which `is_wanted` is false.
    """

    def __init__(self, classifier: Classifier, is_wanted: Callable[[], bool]) -> None:
        vars(self).update(vars(classifier))
        self.preprocessor = cast(Preprocessor, LongTextPreprocessor(classifier))
        engines: dict[str, Any] = {
            "engine": _InTurns(classifier.scorer.engine, is_wanted),
            "exact": _InTurns(classifier.scorer.exact, is_wanted),
        }
        self.scorer = replace(classifier.scorer, **engines)


@dataclass(frozen=True)
class _InTurns:
    engine: RowScorer
    is_wanted: Callable[[], bool]

    def __call__(self, rows: Sequence[Row]) -> np.ndarray:
        if sum(len(row.ids) for row in rows) <= TURN_TOKENS:
            return self._turn(rows)
        turns = list(scoring_batches(rows, TURN_TOKENS))
        logits = [self._turn([rows[place] for place in turn]) for turn in turns]
        return np.concatenate(logits)[np.argsort(np.concatenate(turns))]

    def _turn(self, rows: Sequence[Row]) -> np.ndarray:
        if not self.is_wanted():
            raise Abandoned
        return self.engine(rows)
