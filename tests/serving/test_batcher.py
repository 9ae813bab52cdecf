import asyncio
import json
import threading

import httpx
import pandas as pd
import pytest

from keras_offmask.serving import batcher
from keras_offmask.serving.app import create_app
from keras_offmask.serving.batcher import Batcher


class Echo:
    """Predicts each text itself, and fails on one of them."""

    def __init__(self):
        self.batches = []

    def predict(self, texts):
        self.batches.append(texts)
        if "poison" in texts:
            raise ValueError("poison")
        return pd.DataFrame({"prediction": texts})


def answers(model, *requests):
    async def together():
        queue = Batcher(model)
        return await asyncio.gather(*map(queue.predict, requests), return_exceptions=True)

    return asyncio.run(together())


def test_a_text_that_fails_fails_only_its_own_request():
    model = Echo()
    first, bad, last = answers(model, ["a", "b"], ["poison"], ["c"])
    assert model.batches[0] == ["a", "b", "poison", "c"]
    assert (first, last) == ([{"prediction": "a"}, {"prediction": "b"}], [{"prediction": "c"}])
    assert isinstance(bad, ValueError)


def test_a_large_request_lets_a_small_one_in_between():
    model, large = Echo(), [str(number) for number in range(1000)]
    many, _ = answers(model, large, ["small"])
    assert [row["prediction"] for row in many] == large
    assert "small" in model.batches[1]
    assert len(model.batches) > 2


def test_a_prediction_does_not_wait_for_an_explanation():
    model, predicted = Echo(), threading.Event()
    model.explain = lambda text: predicted.wait(10)

    async def together():
        queue = Batcher(model)
        explaining = asyncio.create_task(queue.explain("long"))
        await asyncio.sleep(0)
        await queue.predict(["short"])
        predicted.set()
        return await explaining

    assert asyncio.run(together())


def posted(classifier, *bodies):
    async def together():
        transport = httpx.ASGITransport(create_app([classifier]))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            posts = (client.post("/v1/predict", content=json.dumps(body)) for body in bodies)
            return await asyncio.gather(*posts)

    return asyncio.run(together())


def test_a_full_queue_refuses_at_once(classifier, monkeypatch):
    monkeypatch.setattr(batcher, "MOST_WAITING_WORK", 3 * batcher.LEAST_WORK_A_TEXT)
    responses = posted(classifier, *[{"texts": ["you idiot"]}] * 20)
    assert {response.status_code for response in responses} == {200, 429}
    refused = next(response for response in responses if response.status_code == 429)
    assert refused.headers["Retry-After"] == "1"
    assert refused.json()["error"]["status"] == "RESOURCE_EXHAUSTED"


@pytest.mark.parametrize("explain", [False, True])
def test_a_failure_is_logged_without_its_text(classifier, monkeypatch, caplog, explain):
    def fail(text):
        raise ValueError(text)

    monkeypatch.setattr(classifier, "explain" if explain else "predict", fail)
    (response,) = posted(classifier, {"texts": ["secret"], "explain": explain})
    assert response.status_code == 500
    assert "ValueError" in caplog.text
    assert "secret" not in caplog.text + response.text
