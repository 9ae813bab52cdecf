import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

import keras_offmask
from keras_offmask import OffmaskError
from tests.helpers.server import KEY, serving
from tests.helpers.tiny_bert import comments


def predict(url, texts, key=KEY, **fields):
    headers = {"Authorization": f"Bearer {key}"}
    return requests.post(f"{url}/v1/predict", json={"texts": texts, **fields}, headers=headers)


def counter(url, name):
    lines = requests.get(f"{url}/metrics", {"key": KEY}).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_a_batch_gets_the_python_calls_answers_from_each_texts_model(server, joint):
    texts = ["dog idiot this that day", "@a_long_handle تو احمق", "the very good day", ""]
    results = predict(server, texts).json()["results"]
    assert [result["language"] for result in results] == ["english", "persian", *["english"] * 2]
    assert [result["prediction"] for result in results] == ["OFF", "OFF", "NOT", "NOT"]
    assert [result.get("prediction_c") for result in results] == ["GRP", None, None, None]
    expected = keras_offmask.load(joint).predict(texts[:1]).filter(like="p_").iloc[0]
    assert results[0]["probabilities"] == pytest.approx({k[2:]: p for k, p in expected.items()})
    assert (
        predict(server, texts[:1], language="persian").json()["results"][0]["language"] == "persian"
    )
    assert predict(server, []).json() == {"results": []}


def test_an_explanation_comes_on_request_even_with_half_an_emoji(server):
    (result,) = predict(server, ["\ud83d تو احمق"], explain=True).json()["results"]
    strongest = max(result["explanation"]["words"], key=lambda word: word["effect"])
    assert (strongest["word"], strongest["start"]) == ("احمق", 5)


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (b"{secret", 400, "Invalid JSON"),
        (b"\xff\xfe\xfd", 400, ""),
        (b"[" * 100_000, 400, ""),
        ({"texts": "secret"}, 400, "texts"),
        ({"texts": ["secret", None]}, 400, "texts.1"),
        ({"texts": ["secret"], "explian": True}, 400, "explian"),
        ({"texts": ["secret"], "language": "other"}, 400, "Choose from: english, persian"),
        ({"texts": ["secret"] * 1001}, 400, "at most 1000"),
        ({"texts": ["secret " * 30_000]}, 413, "limit is 200,000"),
        ({"texts": ["secret " * 100] * 5, "explain": True}, 413, "limit is 200,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_told_why_and_not_quoted(server, body, status, message):
    data = body if isinstance(body, bytes) else json.dumps(body)
    response = requests.post(f"{server}/v1/predict?key={KEY}", data)
    assert response.status_code == response.json()["error"]["code"] == status
    assert message in response.json()["error"]["message"]
    assert "secret" not in response.text


@pytest.mark.parametrize(("key", "size", "status"), [(KEY, 3 << 20, b"413"), ("", 9, b"403")])
def test_a_large_body_and_a_missing_key_are_refused_before_the_body_is_sent(
    server, key, size, status
):
    with socket.create_connection(("127.0.0.1", int(server.split(":")[-1])), 10) as client:
        head = f"POST /v1/predict?key={key} HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n"
        client.sendall(head.encode())
        assert client.recv(100).split()[1] == status


def test_only_pages_and_health_are_open_without_the_key(server):
    paths = ["/", "/docs", "/openapi.json", "/health", "/metrics", "/health/x"]
    assert [requests.get(server + path).status_code for path in paths] == [*[200] * 4, 403, 403]
    assert predict(server, ["a"], key="wrong").status_code == 403
    assert requests.get(f"{server}/metrics", {"key": "نه"}).status_code == 403


def test_concurrent_requests_share_batches_and_keep_their_own_answers(server):
    texts = comments(160, seed=3)[0]
    together = [result["p_offensive"] for result in predict(server, texts).json()["results"]]
    before = counter(server, "offmask_batches_total")
    with ThreadPoolExecutor(32) as clients:
        responses = list(clients.map(lambda text: predict(server, [text]).json(), texts))
    assert [r["results"][0]["p_offensive"] for r in responses] == pytest.approx(together, abs=1e-5)
    assert counter(server, "offmask_batches_total") - before < len(texts)
    assert counter(server, "offmask_waiting_work") == 0


def test_shutdown_finishes_an_accepted_request_and_the_log_holds_no_text_or_key(trained):
    with serving(trained) as server:
        foreign = requests.get(f"{server.url}/health", headers={"Host": "example.com"})
        assert foreign.status_code == 403
        requests.post(f"{server.url}/v1/predict?key=secret", b'{"texts": "secret')
        body = json.dumps({"texts": ["you secret idiot"]}).encode()
        with socket.create_connection(("127.0.0.1", int(server.url.split(":")[-1])), 30) as client:
            client.sendall(
                b"POST /v1/predict?key=secret HTTP/1.1\r\nHost: localhost\r\n"
                b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body)
            )
            assert b"100" in client.recv(100)
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(requests.ConnectionError):
                while True:
                    requests.get(f"{server.url}/health")
            client.sendall(body)
            assert b'"prediction":"OFF"' in client.makefile("rb").read()
        assert (server.process.wait(30), server.process.stdout.read()) == (0, "")


@pytest.mark.parametrize(
    ("flags", "key", "message"),
    [
        (["--host=0.0.0.0"], "", "Set OFFMASK_API_KEY"),
        (["--host="], "", "Set OFFMASK_API_KEY"),
        ([], "short", "16 or more"),
        (["--port=70000"], "", "another --port"),
    ],
)
def test_a_server_that_cannot_start_safely_does_not(
    command, trained, monkeypatch, flags, key, message
):
    monkeypatch.setenv("OFFMASK_API_KEY", key)
    with pytest.raises(OffmaskError, match=message):
        command("serve", trained, *flags)


def test_two_models_of_one_language_are_refused(command, trained):
    with pytest.raises(OffmaskError, match="same language"):
        command("serve", trained, trained, "--port=0")
