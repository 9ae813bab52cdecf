import asyncio
import json
import threading
from dataclasses import replace

import httpx
import numpy as np
import pytest

import keras_offmask
from keras_offmask.inference.classifier import Classifier
from keras_offmask.serving import batcher, pacing, work
from keras_offmask.serving.app import create_app
from keras_offmask.serving.batcher import Batcher
from keras_offmask.serving.pacing import PacedClassifier
from tests.helpers.server import KEY, connect, counter
from tests.helpers.tiny_bert import comments

LONG = " ".join(comments(1500, seed=5)[0])


class Echo:
    """Predicts each text itself, and fails on one of them."""

    def __init__(self):
        self.batches = []

    def answers(self, texts, cutoff):
        self.batches.append(texts)
        if "poison" in texts:
            raise ValueError("poison")
        return {"prediction": np.array(texts), "cutoff": np.full(len(texts), cutoff or np.nan)}


@pytest.fixture
def echo(monkeypatch):
    monkeypatch.setattr(batcher, "PacedClassifier", lambda classifier, _: classifier)
    return Echo()


def answers(model, *requests):
    """Each request is the arguments of one call to `predict`."""

    async def together():
        queue = Batcher(model, lambda _: None)
        return await asyncio.gather(*(queue.predict(*x) for x in requests), return_exceptions=True)

    return asyncio.run(together())


def test_a_text_that_fails_fails_only_its_own_request(echo):
    first, bad, last = answers(echo, [["a", "b"]], [["poison"]], [["c"]])
    assert echo.batches[0] == ["a", "b", "poison", "c"]
    assert (first, last) == ([{"prediction": "a"}, {"prediction": "b"}], [{"prediction": "c"}])
    assert isinstance(bad, ValueError)


def test_requests_that_wait_together_keep_their_own_cutoffs(echo):
    found = answers(echo, [["a"], 0.2], [["b"]], [["c"], 0.2])
    assert [row.get("cutoff") for (row,) in found] == [0.2, None, 0.2]
    assert echo.batches == [["a", "c"], ["b"]]


def test_a_large_request_lets_another_in_between(echo):
    large = [str(number) for number in range(1000)]
    many, _ = answers(echo, [large], [["small"]])
    assert [row["prediction"] for row in many] == large
    assert "small" in echo.batches[1]
    assert len(echo.batches) > 2


def test_a_request_that_is_cancelled_in_the_queue_is_not_scored(echo):
    async def together():
        queue = Batcher(echo, lambda _: None)
        gone, kept = (asyncio.create_task(queue.predict([text])) for text in ("gone", "kept"))
        await asyncio.sleep(0)
        gone.cancel()
        await kept

    asyncio.run(together())
    assert echo.batches == [["kept"]]


@pytest.fixture
def held(trained, monkeypatch):
    """A model that counts its engine's turns, and holds up the first until `released` is set."""
    monkeypatch.setattr(pacing, "TURN_TOKENS", 128)
    model = keras_offmask.load(trained)
    model.turns, model.entered, model.released = [], threading.Event(), threading.Event()
    engine = model.scorer.engine

    def counted(rows):
        model.turns.append(sum(len(row.ids) for row in rows))
        if not model.entered.is_set():
            model.entered.set()
            assert model.released.wait(30)
        return engine(rows)

    model.scorer = replace(model.scorer, engine=counted, gate=None)
    return model


def test_turns_are_short_and_change_no_answer(held):
    held.released.set()
    paced = PacedClassifier(held, lambda: True).predict([LONG, "you idiot"])
    assert len(held.turns) > 5
    assert max(held.turns) <= pacing.TURN_TOKENS
    assert paced["p_OFF"].tolist() == pytest.approx(held.predict([LONG, "you idiot"])["p_OFF"])


def client_of(classifier):
    transport = httpx.ASGITransport(create_app([classifier]))
    return httpx.AsyncClient(transport=transport, base_url="http://localhost")


@pytest.mark.parametrize("large", [[LONG], LONG.split()[:1000]], ids=["long", "many"])
def test_a_small_request_is_answered_while_a_large_one_is_scored(held, large):
    async def together():
        async with client_of(held) as client:
            first = asyncio.create_task(client.post("/v1/predict", json={"texts": large}))
            await asyncio.to_thread(held.entered.wait, 30)
            small = await client.post("/v1/predict", json={"texts": ["you idiot"]})
            held.released.set()
            return small.status_code, (await first).status_code

    assert asyncio.run(together()) == (200, 200)


def test_a_prediction_does_not_wait_for_an_explanation(classifier, monkeypatch):
    entered, predicted, explain = threading.Event(), threading.Event(), Classifier.explain

    def slow(self, *args):
        entered.set()
        assert predicted.wait(30)
        return explain(self, *args)

    async def together():
        async with client_of(classifier) as client:
            body = {"texts": ["you idiot"]}
            first = asyncio.create_task(client.post("/v1/predict", json=body | {"explain": True}))
            await asyncio.to_thread(entered.wait, 30)
            await client.post("/v1/predict", json=body)
            predicted.set()
            return await first

    monkeypatch.setattr(Classifier, "explain", slow)
    assert asyncio.run(together()).status_code == 200


def test_scoring_stops_at_the_next_turn_once_its_request_is_cancelled(held):
    async def together():
        queue = Batcher(held, lambda _: None)
        gone = asyncio.create_task(queue.predict([LONG]))
        await asyncio.to_thread(held.entered.wait, 30)
        gone.cancel()
        held.released.set()
        await queue.predict(["a"])

    asyncio.run(together())
    assert held.turns[1:] == [3]  # The one letter, between its two marks.


def test_a_client_that_hangs_up_frees_its_room_and_gets_nothing_scored(server):
    hung_up = 'offmask_requests_total{route="/v1/predict",status="499"}'
    before = counter(server, hung_up), counter(server, "offmask_texts_total")
    body = json.dumps({"texts": [LONG]}).encode()
    with connect(server) as client:
        head = f"POST /v1/predict?key={KEY} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
        client.sendall(f"{head}\r\n\r\n".encode() + body)
    assert any(counter(server, hung_up) > before[0] for _ in range(1000))
    assert counter(server, "offmask_waiting_work") == 0
    assert counter(server, "offmask_texts_total") == before[1]


def posted(classifier, *bodies):
    async def together():
        async with client_of(classifier) as client:
            return await asyncio.gather(*(client.post("/v1/predict", json=x) for x in bodies))

    return asyncio.run(together())


def test_a_full_lane_refuses_at_once_and_leaves_the_others_open(classifier, monkeypatch):
    monkeypatch.setattr(work, "MOST_CHARACTERS", 2000)
    *large, small = posted(classifier, *[{"texts": ["good " * 400]}] * 3, {"texts": ["a"]})
    assert [response.status_code for response in (*large, small)] == [200, 200, 429, 200]
    assert large[-1].headers["Retry-After"] == "1"
    assert large[-1].json()["error"]["status"] == "RESOURCE_EXHAUSTED"


@pytest.mark.parametrize("explain", [False, True])
def test_a_failure_is_logged_without_its_text(classifier, monkeypatch, caplog, explain):
    def fail(self, text, *_):
        raise ValueError(text)

    monkeypatch.setattr(Classifier, "explain" if explain else "answers", fail)
    (response,) = posted(classifier, {"texts": ["secret"], "explain": explain})
    assert response.status_code == 500
    assert "ValueError" in caplog.text
    assert "secret" not in caplog.text + response.text
