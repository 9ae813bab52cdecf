"""Contenders take turns, each in its own process, so that a noisy minute costs them all alike."""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

# Loads a model, and returns the function to time.
Contender = Callable[[], Callable[[Any], Any]]
RunOf = Callable[[str], Path]
Table = Iterator[dict[str, Any]]

_loaded: list[Callable[[Any], Any]] = []


def _load(contender: Contender) -> None:
    _loaded.append(contender())


def _time(job: Any) -> tuple[float, Any]:
    time.sleep(0.2)  # The last contender's threads spin for a moment.
    started = time.perf_counter()
    result = _loaded[0](job)
    return time.perf_counter() - started, result


@contextmanager
def started(
    contenders: Mapping[str, Contender],
) -> Iterator[Callable[[str, Any], tuple[float, Any]]]:
    """Yield a function that gives one contender a job, and returns its seconds and its result."""
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pools = {name: stack.enter_context(ProcessPoolExecutor(1, context)) for name in contenders}
        for name, contender in contenders.items():
            pools[name].submit(_load, contender).result()
        yield lambda name, job: pools[name].submit(_time, job).result()


def race(
    turn: Callable[[str, Any], tuple[float, Any]], rounds: Sequence[Mapping[str, Any]]
) -> dict[str, list[float]]:
    """Return each contender's seconds in every round but the first, which warms it up."""
    seconds = [{name: turn(name, job)[0] for name, job in jobs.items()} for jobs in rounds]
    return {name: [times[name] for times in seconds[1:]] for name in rounds[0]}


def ratio(theirs: Sequence[float], ours: Sequence[float]) -> str:
    """How many times faster we were: the median over rounds, and the range."""
    ratios = [their / our for their, our in zip(theirs, ours, strict=True)]
    return f"{statistics.median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
