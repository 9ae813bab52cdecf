"""A server on loopback, and clients that load it."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from absl import flags

CLIENTS = 32
ANALYZE = "/v1alpha1/comments:analyze"
SERVED = flags.DEFINE_string(
    "served", "ready-english", "The English model of the server_, soak and perspective_ suites."
)


class Running(NamedTuple):
    port: int
    process: psutil.Process


class Answer(NamedTuple):
    is_scored: bool  # Whether this very text was.
    seconds: float


def serving(model: str | Path) -> AbstractContextManager[Running]:
    return running("keras_offmask", "serve", str(model), "--port=0")


@contextmanager
def running(module: str, *arguments: str) -> Iterator[Running]:
    """Run a module that writes "Serving" and its address to standard error."""
    command = [sys.executable, "-m", module, *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stderr if line.startswith(("Serving", "Error")))
            if line.startswith("Error"):
                sys.exit(line)
            yield Running(int(line.rsplit(":", 1)[1]), psutil.Process(server.pid))
        finally:
            server.terminate()


def connected(port: int) -> AbstractContextManager[HTTPConnection]:
    return closing(HTTPConnection("127.0.0.1", port, timeout=300))


def under_load(port: int, texts: Iterable[str]) -> list[Answer]:
    """Each client sends one text a request, and its next as soon as it has the answer."""
    waiting = iter(texts)

    def client(_: int) -> list[Answer]:
        with connected(port) as connection:
            return [ask(connection, text) for text in waiting]

    with ThreadPoolExecutor(CLIENTS) as pool:
        return [answer for answers in pool.map(client, range(CLIENTS)) for answer in answers]


def analysis_of(text: str) -> dict[str, object]:
    body = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}}
    return body | {"languages": ["en"]}


def ask(connection: HTTPConnection, text: str) -> Answer:
    body = json.dumps(analysis_of(text) | {"clientToken": text}).encode()
    started = time.perf_counter()
    try:
        connection.request("POST", ANALYZE, body, {"Content-Type": "application/json"})
        answer = json.loads(connection.getresponse().read())
    except HTTPException, OSError, ValueError:
        connection.close()
        answer = {}
    is_scored = "attributeScores" in answer and answer["clientToken"] == text
    return Answer(is_scored, time.perf_counter() - started)


def percentiles(seconds: Iterable[float]) -> dict[str, int]:
    p50, p99 = np.percentile(list(seconds), [50, 99])
    return {"p50, ms": round(1000 * p50), "p99, ms": round(1000 * p99)}
