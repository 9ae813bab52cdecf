"""How much work a request is, which lane it takes, and whether there is room for it."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from prometheus_client import Gauge

from keras_offmask.serving.refusal import Refusal

CORES = os.process_cpu_count() or 1
# Limits are in characters, which a client can count. A tweet has about 125.
LEAST_CHARACTERS_A_TEXT = 50
MOST_CHARACTERS = 200_000
MOST_EXPLAINING_CHARACTERS = 500_000
# A lane holds as much as this many of the largest requests.
WAITING_REQUESTS = 2
# The most tokens of a whole request in the quick lane, and of one text in the bulk lane.
QUICK_TOKENS, BULK_TOKENS = 1024, 20_480


class Lane(StrEnum):
    """Each lane has its own queue and thread, so a request waits only for those of its own size."""

    QUICK = "quick"
    BULK = "bulk"
    LONG = "long"
    EXPLAINING = "explaining"


_PREPARING = {lane: ThreadPoolExecutor(1) for lane in Lane}


def most_tokens(text: str) -> int:
    """Bound a text's tokens without reading it. A byte makes about one at worst, as in an emoji."""
    return len(text.encode())


def is_long(text: str) -> bool:
    return most_tokens(text) > BULK_TOKENS


def characters(texts: Sequence[str]) -> int:
    return sum(max(len(text), LEAST_CHARACTERS_A_TEXT) for text in texts)


def lane_of(texts: Sequence[str]) -> Lane:
    if max(sum(map(most_tokens, texts)), characters(texts)) <= QUICK_TOKENS:
        return Lane.QUICK
    return Lane.LONG if any(map(is_long, texts)) else Lane.BULK


async def prepared[Result](lane: Lane, function: Callable[..., Result], *args: Any) -> Result:
    """Call a function whose time grows with the request. Only a quick one may hold up the loop."""
    if lane is Lane.QUICK:
        return function(*args)
    return await asyncio.wrap_future(_PREPARING[lane].submit(function, *args))


class Room:
    """Counts the characters that wait in each lane, and shows them on `gauge`."""

    def __init__(self, gauge: Gauge) -> None:
        self._waiting: Counter[Lane] = Counter()
        self._gauges = {lane: gauge.labels(lane) for lane in Lane}

    @contextmanager
    def held(self, lane: Lane, work: int) -> Iterator[None]:
        """Hold room for a request's characters, or refuse it at once."""
        if lane is Lane.EXPLAINING:
            most, advice = MOST_EXPLAINING_CHARACTERS, "Explain less at a time, or ask for passages"
        else:
            most, advice = MOST_CHARACTERS, "Send less text at a time"
        if work > most:
            raise Refusal(
                f"This request needs {work:,} characters scored, and the limit is {most:,}. "
                f"{advice}.",
                413,
            )
        if self._waiting[lane] + work > WAITING_REQUESTS * most:
            raise Refusal("Quota exceeded: the server's queue is full. Try again shortly.", 429)
        self._add(lane, work)
        try:
            yield
        finally:
            self._add(lane, -work)

    def _add(self, lane: Lane, work: int) -> None:
        self._waiting[lane] += work
        self._gauges[lane].set(self._waiting[lane])
