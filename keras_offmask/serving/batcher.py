"""Scores together the texts of all the requests that wait in one lane for one model."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.explanation import Explanation
from keras_offmask.serving.pacing import PacedClassifier
from keras_offmask.serving.work import LEAST_CHARACTERS_A_TEXT, most_tokens
from keras_offmask.support.grouping import grouped

BATCH_WORK = 16_000

Prediction = dict[str, Any]  # A row of `Classifier.predict`, without its blanks.


class Job(NamedTuple):
    texts: Sequence[str]
    cutoff: float | None
    future: asyncio.Future[list[Prediction]]  # Cancelled when its client hangs up.


class Batcher:
    """Never waits for a batch to fill: a batch is whatever arrived while the last one ran.

    `note_batch` is told how many texts each batch had.
    """

    def __init__(self, classifier: Classifier, note_batch: Callable[[int], None]) -> None:
        self._classifier, self._note_batch = classifier, note_batch
        self._jobs: deque[Job] = deque()
        self._thread = ThreadPoolExecutor(1)
        self._draining: asyncio.Task[None] | None = None

    async def predict(self, texts: Sequence[str], cutoff: float | None = None) -> list[Prediction]:
        predictions: list[Prediction] = []
        # A part at a time, so that a large request lets others in between.
        for part in grouped(texts, _work, len(texts), BATCH_WORK):
            self._jobs.append(job := Job(part, cutoff, asyncio.get_running_loop().create_future()))
            if self._draining is None or self._draining.done():
                self._draining = asyncio.create_task(self._drain())
            predictions += await job.future
        return predictions

    async def explain(self, text: str, own_part: Callable[[str], str]) -> Explanation:
        paced = PacedClassifier(self._classifier, lambda: not future.cancelled())
        # The thread starts only once `future` is there for it to look at.
        future: asyncio.Task[Explanation] = asyncio.create_task(
            self._run(paced.explain, text, own_part)
        )
        return await future

    async def _drain(self) -> None:
        while self._jobs:
            by_cutoff: dict[float | None, list[Job]] = {}
            work = 0
            while self._jobs and work < BATCH_WORK:
                if not (job := self._jobs.popleft()).future.done():
                    by_cutoff.setdefault(job.cutoff, []).append(job)
                    work += sum(map(_work, job.texts))
            for batch in by_cutoff.values():
                await self._answer(batch)

    async def _answer(self, batch: Sequence[Job]) -> None:
        try:
            predictions = await self._run(self._score, batch)
        except Exception as error:
            waiting = [job for job in batch if not job.future.done()]
            if len(batch) > 1:  # Only the request that caused it should fail.
                for job in waiting:
                    await self._answer([job])
            elif waiting:
                waiting[0].future.set_exception(error)
            return
        self._note_batch(len(predictions))
        in_order = iter(predictions)
        for job in batch:
            answers = [next(in_order) for _ in job.texts]
            if not job.future.done():
                job.future.set_result(answers)

    async def _run(self, function: Callable[..., Any], *args: Any) -> Any:
        return await asyncio.wrap_future(self._thread.submit(function, *args))

    def _score(self, batch: Sequence[Job]) -> list[Prediction]:
        paced = PacedClassifier(self._classifier, lambda: any(not x.future.done() for x in batch))
        columns = paced.answers([text for job in batch for text in job.texts], batch[0].cutoff)
        rows = zip(*(column.tolist() for column in columns.values()), strict=True)
        # A blank is None among labels, and among numbers NaN, which does not equal itself.
        return [
            {name: x for name, x in zip(columns, row, strict=True) if x is not None and x == x}
            for row in rows
        ]


def _work(text: str) -> int:
    return max(most_tokens(text), LEAST_CHARACTERS_A_TEXT)
