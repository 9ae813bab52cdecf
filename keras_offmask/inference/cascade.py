"""Saves work on rows that a quick scorer is already sure of.

The gate lets the n-gram scores answer for clear rows, so that only doubtful ones reach the encoder.
In the same way, integers can answer for all but the rows that lie near the cut-off.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from keras_offmask.inference.windows import RowScorer
from keras_offmask.preprocessing.batches import Row, pad, scoring_batches
from keras_offmask.preprocessing.spans import worst_span_odds
from keras_offmask.runtime.engine import Engine

GATE_TOKENS = 1024  # Few enough for all their spans to stay in the processor's cache.


@dataclass(frozen=True)
class Cascade:
    """Scores again with `careful` the rows whose `quick` log odds of offence lie inside `band`.

    It is for a verdict of two classes.
    """

    quick: RowScorer
    careful: RowScorer
    band: Sequence[float]

    def __call__(self, rows: Sequence[Row]) -> np.ndarray:
        logits = self.quick(rows)
        odds = logits[:, 1] - logits[:, 0]
        if (doubtful := np.flatnonzero((self.band[0] < odds) & (odds < self.band[1]))).size:
            logits[doubtful] = self.careful([rows[place] for place in doubtful.tolist()])
        return logits


@dataclass(frozen=True)
class Gate:
    """Gives a model of two classes its logits from a row's worst span alone."""

    slope: float
    intercept: float
    band: Sequence[float]  # Of the log odds that those give.
    strength: float  # That of the soft mask, which carries the scores.
    attribute_lines: Sequence[Sequence[float]] = ()  # A slope and an intercept for each attribute.

    def logits(self, mask: Any, is_present: Any, xp: Any = np) -> Any:
        slopes, intercepts = self._lines
        return worst_span_odds(mask, is_present, self.strength, xp) * slopes + intercepts

    @cached_property
    def _lines(self) -> np.ndarray:
        return np.array([(0, 0), (self.slope, self.intercept), *self.attribute_lines], np.float32).T

    def __call__(self, rows: Sequence[Row]) -> np.ndarray:
        logits = np.empty((len(rows), 2 + len(self.attribute_lines)), np.float32)
        for batch in scoring_batches(rows, GATE_TOKENS):
            mask = pad([rows[place].mask for place in batch], 0, np.float32)
            logits[batch] = self.logits(mask, (mask > 0).astype(np.float32))
        return logits


@dataclass(frozen=True)
class Scorer:
    """How a saved model scores rows: its engine, with whichever shortcuts passed their checks."""

    engine: Engine
    exact: Engine  # In float32. A loaded model that rechecks nothing has `engine` here.
    recheck: Sequence[float] | None = None  # The band of log odds that float32 scores again.
    gate: Gate | None = None

    def __call__(self, rows: Sequence[Row]) -> np.ndarray:
        score: RowScorer = self.engine
        if self.recheck:
            score = Cascade(score, self.exact, self.recheck)
        if self.gate:
            score = Cascade(self.gate, score, self.gate.band)
        return score(rows)
