"""Texts as the encoder's rows, and the way back from the rows' logits to the texts'."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from keras_offmask.errors import OffmaskError
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.batches import Row
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.preprocessing.spans import SHORTEST_HIDING_TEXT, clear_cutoff
from keras_offmask.support.grouping import grouped

RowScorer = Callable[[Sequence[Row]], np.ndarray]

OVERLAPPED_TEXTS, OVERLAPPED_CHARACTERS = 1024, 160_000
MOST_WAITING_CHUNKS = 4


class Windows:
    """The windows of some texts. `rows` holds each distinct one once."""

    def __init__(
        self, preprocessor: Preprocessor, texts: Sequence[np.ndarray], bare_passages: bool = False
    ) -> None:
        by_text = [
            preprocessor.worst_passages(tokens, 0)
            if bare_passages
            else preprocessor.windows(tokens)
            for tokens in texts
        ]
        places: dict[bytes, int] = {}
        self.rows: list[Row] = []
        self._places = []
        for row in (row for windows in by_text for row in windows):
            place = places.setdefault(row.key(), len(self.rows))
            if place == len(self.rows):
                self.rows.append(row)
            self._places.append(place)
        self._counts = np.array([len(windows) for windows in by_text])
        self._is_empty = np.array([not len(tokens) for tokens in texts])

    def logits(self, score: RowScorer, outputs: Outputs) -> np.ndarray:
        """Return [texts, classes]."""
        logits = score(self.rows)
        if not np.isfinite(logits).all():
            raise OffmaskError(
                "The model gave an answer that is not a number, so its weights are damaged or "
                "its training diverged. Copy it again, or retrain."
            )
        return outputs.pool(logits[self._places], self._counts, self._is_empty)


def text_logits(
    texts: Iterable[str],
    preprocessor: Preprocessor,
    score: RowScorer,
    outputs: Outputs,
    second_look: bool = False,
) -> np.ndarray:
    """Return [texts, classes] for any number of raw texts, holding few of their rows at once."""

    def scored(tokens: list[np.ndarray], windows: Windows) -> np.ndarray:
        logits = windows.logits(score, outputs)
        if second_look:
            _look_again(logits, tokens, preprocessor, score, outputs)
        return logits

    chunks = grouped(texts, len, OVERLAPPED_TEXTS, OVERLAPPED_CHARACTERS)
    prepared = ((x, Windows(preprocessor, x)) for x in map(preprocessor.read, chunks))
    if (first := next(prepared, None)) is None:
        return np.empty((0, outputs.width))
    if isinstance(texts, list) and len(first[0]) == len(texts):
        return scored(*first)
    # Cleaning uses one core, so the next texts are cleaned while the engine scores these.
    with ThreadPoolExecutor(1) as scoring:
        jobs = [scoring.submit(scored, *first)]
        for chunk in prepared:
            jobs.append(scoring.submit(scored, *chunk))
            if len(jobs) > MOST_WAITING_CHUNKS:
                jobs[-MOST_WAITING_CHUNKS].result()
        return np.concatenate([job.result() for job in jobs])


def _look_again(
    logits: np.ndarray,
    texts: Sequence[np.ndarray],
    preprocessor: Preprocessor,
    score: RowScorer,
    outputs: Outputs,
) -> None:
    """Give a text that passed the logits of its worst passage, if that is clearly offensive."""
    verdict, cutoff = outputs[0], outputs[0].rule.cutoff or 0.5

    def offence(found: np.ndarray) -> Any:
        return verdict.rule.offence(outputs.probabilities(found)[0].T)

    can_hide = [len(tokens) > SHORTEST_HIDING_TEXT for tokens in texts]
    if (passed := np.flatnonzero((offence(logits) < cutoff) & can_hide)).size:
        alone = Windows(preprocessor, [texts[x] for x in passed.tolist()], bare_passages=True)
        again = alone.logits(score, outputs.without_window_penalty())
        is_clear = offence(again) >= clear_cutoff(cutoff)
        logits[passed[is_clear]] = again[is_clear]
