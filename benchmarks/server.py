"""The server on loopback: its speed beside the same model without it, and a long load."""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from itertools import chain, cycle, takewhile
from pathlib import Path
from statistics import median

import numpy as np
from absl import flags

from benchmarks.race import RunOf, Table
from benchmarks.scale import recombined
from benchmarks.server_load import (
    CLIENTS,
    SERVED,
    Answer,
    ask,
    connected,
    percentiles,
    serving,
    under_load,
)
from keras_offmask import load, read_corpus
from keras_offmask.cli.predict import score_table
from keras_offmask.tables import open_table

TEXTS_A_ROUND = 500
LONE_TEXTS = 100
SOAK_ROWS = 10
SOAK_MINUTES = flags.DEFINE_float("soak_minutes", 10, "How long the soak lasts.", lower_bound=0)


def speed(run_of: RunOf) -> Table:
    rows = read_corpus("hateval").train.sample(frac=1, random_state=1)
    classifier = load(run_of("english"))
    ratios, rates, waits = [], [], []
    with serving(run_of("english")) as (port, _), tempfile.TemporaryDirectory() as scratch:
        for number in range(4):
            texts = rows["text"][number * TEXTS_A_ROUND :][:TEXTS_A_ROUND]
            texts.to_csv(file := Path(scratch, "in.csv"))
            started = time.perf_counter()
            score_table(classifier, open_table(file), Path(scratch, "out.csv"))
            between = time.perf_counter()
            answers = under_load(port, texts.tolist())
            if number:  # The first round warms both up.
                rates.append(len(texts) / (time.perf_counter() - between))
                ratios.append(rates[-1] * (between - started) / len(texts))
                waits += [answer.seconds for answer in answers]
        yield _row(
            CLIENTS,
            median(rates),
            waits,
            f"{median(ratios):.0%} of a file's rate ({min(ratios):.0%} to {max(ratios):.0%})",
        )

        called, served = [], []
        with connected(port) as connection:
            for text in rows["text"][-LONE_TEXTS:].tolist() * 2:
                started = time.perf_counter()
                classifier.predict([text])
                called.append(time.perf_counter() - started)
                time.sleep(0.02)  # Each side's threads spin for a moment.
                served.append(ask(connection, text).seconds)
                time.sleep(0.02)
        called, served = called[LONE_TEXTS:], served[LONE_TEXTS:]
        extra = 1000 * median(np.subtract(served, called))
        yield _row(1, len(served) / sum(served), served, f"{extra:+.1f} ms on the Python call")


def soak(_: RunOf) -> Table:
    texts = cycle(recombined("olid", 200_000)["text"].tolist())
    with serving(SERVED.value) as (port, process):

        def row(when: object, answers: Iterable[Answer] = ()) -> dict[str, object]:
            outcomes = Counter(answer.is_scored for answer in answers)
            memory = process.memory_info().rss >> 20
            return {"When": when, "Scored": outcomes[True], "Lost": outcomes[False], "MiB": memory}

        yield row("At the start")
        if SOAK_MINUTES.value >= 1:  # It would take longer than a mere trial.
            _send_every_shape(port)
            yield row("Every shape of batch seen")
        minutes = SOAK_MINUTES.value / SOAK_ROWS
        for number in range(1, SOAK_ROWS + 1):
            end = time.monotonic() + 60 * minutes
            in_time = takewhile(lambda _, end=end: time.monotonic() < end, texts)
            yield row(f"Minute {number * minutes:g}", under_load(port, in_time))


def _send_every_shape(port: int) -> None:
    """The runtime keeps compiled code for each shape. That has a bound, and a leak would not."""
    with connected(port) as connection:
        for count in [*range(1, 11)] * 3:
            by_length = [[f"{'a ' * words}{n}" for n in range(count)] for words in range(62)]
            for texts in [*by_length, list(chain.from_iterable(by_length))]:
                connection.request("POST", "/v1/predict", json.dumps({"texts": texts}).encode())
                json.loads(connection.getresponse().read())["results"]


def _row(clients: int, rate: float, waits: list[float], beside: str) -> dict[str, object]:
    return {"Clients": clients, "Texts/s": round(rate), **percentiles(waits), "Is": beside}
