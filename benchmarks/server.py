"""The server on loopback: its speed beside the same model without it, and a long load."""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import chain, cycle, takewhile
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from benchmarks.race import RunOf, Table
from benchmarks.scale import recombined, small_model
from keras_offmask import load, read_corpus
from keras_offmask.cli.predict import score_table
from keras_offmask.tables import open_table

CLIENTS = 32
TEXTS_A_ROUND = 500
LONE_TEXTS = 100
SOAK_MINUTES = 10


def speed(run_of: RunOf) -> Table:
    rows = read_corpus("hateval").train.sample(frac=1, random_state=1)
    classifier = load(run_of("english"))
    ratios, rates, waits = [], [], []
    with _serving(run_of("english")) as (port, _), tempfile.TemporaryDirectory() as scratch:
        for number in range(4):
            texts = rows["text"][number * TEXTS_A_ROUND :][:TEXTS_A_ROUND]
            texts.to_csv(file := Path(scratch, "in.csv"))
            started = time.perf_counter()
            score_table(classifier, open_table(file), Path(scratch, "out.csv"))
            between = time.perf_counter()
            answers = _load(port, texts.tolist(), CLIENTS)
            if number:  # The first round warms both up.
                rates.append(len(texts) / (time.perf_counter() - between))
                ratios.append(rates[-1] * (between - started) / len(texts))
                waits += [seconds for _, seconds in answers]
        yield _row(
            CLIENTS,
            median(rates),
            waits,
            f"{median(ratios):.0%} of a file's rate ({min(ratios):.0%} to {max(ratios):.0%})",
        )

        called, served = [], []
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            for text in rows["text"][-LONE_TEXTS:].tolist() * 2:
                started = time.perf_counter()
                classifier.predict([text])
                called.append(time.perf_counter() - started)
                time.sleep(0.02)  # Each side's threads spin for a moment.
                served.append(_ask(connection, text)[1])
                time.sleep(0.02)
        called, served = called[LONE_TEXTS:], served[LONE_TEXTS:]
        extra = 1000 * median(np.subtract(served, called))
        yield _row(1, len(served) / sum(served), served, f"{extra:+.1f} ms on the Python call")


def soak(_: RunOf) -> Table:
    """A cut-down encoder stands in, so that a leak has many more requests to show in."""
    texts = cycle(recombined("olid", 200_000)["text"].tolist())
    with tempfile.TemporaryDirectory() as scratch, _serving(small_model(Path(scratch))) as served:
        port, process = served

        def row(when: object, answers: Iterable[tuple[bool, float]] = ()) -> dict[str, object]:
            outcomes = Counter(is_scored for is_scored, _ in answers)
            memory = process.memory_info().rss >> 20
            return {"When": when, "Scored": outcomes[True], "Lost": outcomes[False], "MiB": memory}

        yield row("At the start")
        _send_every_shape(port)
        yield row("Every shape of batch seen")
        for minute in range(1, SOAK_MINUTES + 1):
            end = time.monotonic() + 60
            in_time = takewhile(lambda _, end=end: time.monotonic() < end, texts)
            yield row(f"Minute {minute}", _load(port, in_time, CLIENTS))


def _send_every_shape(port: int) -> None:
    """The runtime keeps compiled code for each shape. That has a bound, and a leak would not."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for count in [*range(1, 11)] * 3:
            by_length = [[f"{'a ' * words}{n}" for n in range(count)] for words in range(62)]
            for texts in [*by_length, list(chain.from_iterable(by_length))]:
                connection.request("POST", "/v1/predict", json.dumps({"texts": texts}).encode())
                json.loads(connection.getresponse().read())["results"]


def _row(clients: int, rate: float, waits: list[float], beside: str) -> dict[str, object]:
    p50, p99 = (round(1000 * seconds) for seconds in np.percentile(waits, [50, 99]))
    return {
        "Clients": clients,
        "Texts/s": round(rate),
        "p50, ms": p50,
        "p99, ms": p99,
        "Is": beside,
    }


@contextmanager
def _serving(model: Path) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "keras_offmask", "serve", str(model), "--port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stderr if line.startswith("Serving"))
            yield int(line.rsplit(":", 1)[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


def _load(port: int, texts: Iterable[str], clients: int) -> list[tuple[bool, float]]:
    """Each client sends one text a request, and its next as soon as it has the answer."""
    waiting = iter(texts)

    def client(_: int) -> list[tuple[bool, float]]:
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            return [_ask(connection, text) for text in waiting]

    with ThreadPoolExecutor(clients) as pool:
        return [answer for answers in pool.map(client, range(clients)) for answer in answers]


def _ask(connection: HTTPConnection, text: str) -> tuple[bool, float]:
    """Whether this very text was scored, and the seconds that it took."""
    body = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}}
    body |= {"languages": ["en"], "clientToken": text}
    started = time.perf_counter()
    try:
        connection.request("POST", "/v1alpha1/comments:analyze", json.dumps(body).encode())
        answer = json.loads(connection.getresponse().read())
    except (HTTPException, OSError, ValueError):
        connection.close()
        answer = {}
    is_scored = "attributeScores" in answer and answer["clientToken"] == text
    return is_scored, time.perf_counter() - started
