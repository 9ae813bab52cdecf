"""Scores together the texts of all the requests that are waiting for one model."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.explanation import Explanation, explaining_work
from keras_offmask.serving.refusal import Refusal
from keras_offmask.support.grouping import grouped
from keras_offmask.tables.cells import plain_rows

# Work is counted in characters, and a tweet has about 125.
LEAST_WORK_A_TEXT = 50
BATCH_WORK = 16_000
MOST_WORK_A_REQUEST = 200_000
MOST_WAITING_WORK = 400_000

Prediction = dict[str, Any]  # A row of `Classifier.predict`.
Job = tuple[Sequence[str], asyncio.Future[list[Prediction]]]


def work_of(text: str) -> int:
    return max(len(text), LEAST_WORK_A_TEXT)


class Batcher:
    """Never waits for a batch to fill: a batch is whatever arrived while the last one ran."""

    def __init__(self, classifier: Classifier) -> None:
        self.classifier = classifier
        self.waiting_work = self.batches = self.texts = 0
        self._jobs: deque[Job] = deque()
        self._thread = ThreadPoolExecutor(1)
        # An explanation is a hundred scorings in one call, which batches must not wait behind.
        self._explaining = ThreadPoolExecutor(1)
        self._draining: asyncio.Task[None] | None = None

    @contextmanager
    def admitted(self, texts: Sequence[str], explain: bool = False) -> Iterator[None]:
        """Hold room in the queue for a request's texts, or refuse it at once."""
        work = sum(work_of(text) + (explaining_work(text) if explain else 0) for text in texts)
        if work > MOST_WORK_A_REQUEST:
            raise Refusal(
                f"This request needs {work:,} characters scored, and the limit is "
                f"{MOST_WORK_A_REQUEST:,}. Send fewer texts at a time.",
                413,
            )
        if self.waiting_work + work > MOST_WAITING_WORK:
            raise Refusal("Quota exceeded: the server's queue is full. Try again shortly.", 429)
        self.waiting_work += work
        try:
            yield
        finally:
            self.waiting_work -= work

    async def predict(self, texts: Sequence[str]) -> list[Prediction]:
        predictions: list[Prediction] = []
        # A part at a time, so that a large request lets small ones in between.
        for part in grouped(texts, work_of, len(texts), BATCH_WORK):
            future = asyncio.get_running_loop().create_future()
            self._jobs.append((part, future))
            if self._draining is None or self._draining.done():
                self._draining = asyncio.create_task(self._drain())
            predictions += await future
        return predictions

    async def explain(self, text: str) -> Explanation:
        return await asyncio.wrap_future(self._explaining.submit(self.classifier.explain, text))

    async def _drain(self) -> None:
        while self._jobs:
            batch, work = [], 0
            while self._jobs and work < BATCH_WORK:
                batch.append(self._jobs.popleft())
                work += sum(map(work_of, batch[-1][0]))
            await self._answer(batch)

    async def _answer(self, batch: Sequence[Job]) -> None:
        texts = [text for part, _ in batch for text in part]
        try:
            predictions = iter(await asyncio.wrap_future(self._thread.submit(self._score, texts)))
        except Exception as error:
            if len(batch) > 1:  # Only the request that caused it should fail.
                for job in batch:
                    await self._answer([job])
            elif not batch[0][1].done():
                batch[0][1].set_exception(error)
            return
        self.batches, self.texts = self.batches + 1, self.texts + len(texts)
        for part, future in batch:
            answers = [next(predictions) for _ in part]
            if not future.done():
                future.set_result(answers)

    def _score(self, texts: Sequence[str]) -> list[Prediction]:
        table = self.classifier.predict(texts)
        return [dict(zip(table.columns, row, strict=True)) for row in plain_rows(table)]
