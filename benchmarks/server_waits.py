"""How long a tweet waits while the server works on the largest requests that it accepts."""

import json
import random
import string
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median

import emoji

from benchmarks.race import RunOf, Table
from benchmarks.server_load import ANALYZE, SERVED, analysis_of, ask, connected, serving
from keras_offmask import read_corpus
from keras_offmask.serving.analysis import MOST_BYTES
from keras_offmask.serving.multipart import MOST_CALLS
from keras_offmask.serving.predictions import MOST_TEXTS
from keras_offmask.serving.work import MOST_CHARACTERS, QUICK_TOKENS

PAUSE_SECONDS = 0.02


def behind_the_largest(_: RunOf) -> Table:
    tweets = read_corpus("hateval").train["text"].tolist()
    small = cycle(reversed(tweets))
    with (
        serving(SERVED.value) as (port, _),
        connected(port) as connection,
        ThreadPoolExecutor(1) as other_client,
    ):
        for name, path, body in _largest(tweets):
            started, waits = time.perf_counter(), []
            large = other_client.submit(_post, port, path, body)
            while not waits or not large.done():
                time.sleep(PAUSE_SECONDS if waits else 0.002)
                answer = ask(connection, next(small))
                assert answer.is_scored
                waits.append(answer.seconds)
            yield {
                "Behind": name,
                "Its status": large.result(),
                "Its seconds": round(time.perf_counter() - started, 1),
                "Median wait, ms": round(1000 * median(waits)),
                "Longest wait, ms": round(1000 * max(waits)),
            }


def _largest(tweets: list[str]) -> Iterator[tuple[str, str, bytes]]:
    rng, prose = random.Random(0), " ".join(tweets)[:MOST_CHARACTERS]
    pictures = [sign for sign in emoji.EMOJI_DATA if len(sign) == 1]

    def drawn(signs: str | list[str], count: int = MOST_CHARACTERS) -> str:
        return "".join(rng.choices(signs, k=count))

    def predict(name: str, *texts: str, **options: bool) -> tuple[str, str, bytes]:
        body = {"texts": texts, "language": "english", **options}
        return name, "/v1/predict", json.dumps(body, ensure_ascii=False).encode()

    def spans(name: str, text: str) -> tuple[str, str, bytes]:
        return name, ANALYZE, json.dumps(analysis_of(text) | {"spanAnnotations": True}).encode()

    yield predict("200,000 characters of prose", prose)
    yield predict("The same, with passages", prose, passages=True)
    yield predict("200,000 random letters and spaces", drawn(string.ascii_lowercase + "    "))
    yield predict("200,000 random signs", drawn(string.punctuation))
    yield predict("200,000 dots", "." * MOST_CHARACTERS)
    yield predict("One hashtag of 200,000", "#" + drawn(string.ascii_lowercase)[1:])
    yield predict("200,000 ligatures of 18 letters", "\ufdfa" * MOST_CHARACTERS)
    yield predict("20,000 emoji", drawn(pictures, 20_000))
    yield predict("200,000 emoji", drawn(pictures))
    yield predict("The most emoji that count as small", drawn(pictures, QUICK_TOKENS // 4))
    yield predict("1,000 tweets", *(tweet[:200] for tweet in tweets[:MOST_TEXTS]))
    yield predict("Explaining 100 words", " ".join(prose.split()[:100]), explain=True)
    yield spans(
        "Spans of 20,480 bytes of prose", prose.encode()[:MOST_BYTES].decode(errors="ignore")
    )
    yield spans("Spans of 20,480 dots", "." * (MOST_BYTES - 1) + "a")
    calls = (
        f"--b\n\nPOST {ANALYZE} HTTP/1.1\n\n{json.dumps(analysis_of(tweet))}\n"
        for tweet in tweets[-MOST_CALLS:]
    )
    yield "Google's batch of 1,000 calls", "/batch", f"{''.join(calls)}--b--\n".encode()


def _post(port: int, path: str, body: bytes) -> int:
    kind = "multipart/mixed; boundary=b" if path == "/batch" else "application/json"
    with connected(port) as connection:
        connection.request("POST", path, body, {"Content-Type": kind})
        response = connection.getresponse()
        response.read()
        return response.status
