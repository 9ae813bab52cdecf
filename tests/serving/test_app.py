import gzip
import json
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

import keras_offmask
from keras_offmask import OffmaskError
from tests.helpers.server import ALLOWED_ORIGIN, KEY, connect, counter, predict, serving
from tests.helpers.tiny_bert import comments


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


def test_attributes_and_the_cutoff_stand_beside_the_labels(lenient, with_attributes):
    model = keras_offmask.load(with_attributes)
    expected = model.predict(["you idiot"]).iloc[0]
    (result,) = predict(lenient.url, ["you idiot"]).json()["results"]
    assert result == {
        "language": "english",
        "languages": ["english"],
        "prediction": "OFF",
        "p_offensive": pytest.approx(expected["p_OFF"]),
        "cutoff": model.cutoff,
        "probabilities": pytest.approx({"NOT": expected["p_NOT"], "OFF": expected["p_OFF"]}),
        "attributes": pytest.approx({x: expected[f"p_{x}"] for x in ("insult", "threat")}),
    }


def test_a_cutoff_holds_for_one_call(server):
    (strict,) = predict(server, ["a good day"], cutoff=1e-9, explain=True).json()["results"]
    assert (strict["prediction"], strict["cutoff"]) == ("OFF", 1e-9)
    assert "<b>OFF" in strict["explanation"]["html"]
    assert predict(server, ["a good day"]).json()["results"][0]["prediction"] == "NOT"


@pytest.mark.parametrize("text", ["Привет, как твои дела", "Das ist doch wirklich eine Frechheit"])
def test_an_unknown_language_is_not_called_harmless(server, text):
    (result,) = predict(server, [text], cutoff=0.999).json()["results"]
    assert (result["language"], result["prediction"]) == ("unknown", "UNKNOWN")
    (named,) = predict(server, [text], cutoff=0.999, language="english").json()["results"]
    assert (named["language"], named["prediction"]) == ("english", "NOT")


def test_a_mixed_text_is_explained_by_the_model_that_found_it_worse(lenient):
    text = "you are a very good dog and a very nice cat تو احمق"
    (result,) = predict(lenient.url, [text], explain=True).json()["results"]
    assert (result["languages"], result["prediction"]) == (["english", "persian"], "OFF")
    effects = {word["word"]: word["effect"] for word in result["explanation"]["words"]}
    assert (max(effects, key=effects.get), effects["dog"]) == ("احمق", pytest.approx(0, abs=1e-4))


def test_every_offending_passage_is_listed(lenient):
    harmless = "This film is very good. 😀 A very nice day. " * 30
    text = f"{harmless}You are a moron! {harmless}This stupid dog.\n{harmless}"
    (result,) = predict(lenient.url, [text], passages=True).json()["results"]
    marked = [text[passage["start"] : passage["end"]] for passage in result["passages"]]
    assert marked == ["You are a moron!", "This stupid dog."]
    assert (
        predict(lenient.url, ["a good day"], passages=True).json()["results"][0]["passages"] == []
    )


def test_a_comment_with_many_links_is_explained(server):
    text = "you idiot " + "a very good day " * 26 + f"https://example.com/{'page/' * 30} " * 8
    (result,) = predict(server, [text], explain=True).json()["results"]
    assert len(result["explanation"]["words"]) == 114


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
        ({"texts": ["secret " * 100] * 10, "explain": True}, 413, "limit is 500,000"),
        ({"texts": ["secret"], "cutoff": 1}, 400, "cutoff: Input should be less than 1"),
        (b'{texts: ["secret"], cutoff: NaN}', 400, "cutoff"),
        (dict.fromkeys(range(101), "secret"), 400, "limit is 100 names"),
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
    with connect(server) as client:
        head = f"POST /v1/predict?key={key} HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n"
        client.sendall(head.encode())
        assert client.recv(100).split()[1] == status


@pytest.mark.parametrize(
    ("body", "encoding", "status"),
    [
        (gzip.compress(b'{"texts": []}'), "gzip", 200),
        (b'{"texts": []}', "utf-8", 200),
        (b'{"texts": []}', "gzip", 400),
        (gzip.compress(b'{"texts": []}')[:-9], "gzip", 400),
        (gzip.compress(b" " * (3 << 20)), "gzip", 413),
        (iter([b" " * (1 << 20)] * 3), "identity", 413),
        (b"", "br", 415),
    ],
    ids=["gzip", "a mistaken name", "not gzip", "cut short", "bomb", "chunked", "brotli"],
)
def test_a_body_is_unpacked_within_the_limit(server, body, encoding, status):
    url, headers = f"{server}/v1/predict?key={KEY}", {"Content-Encoding": encoding}
    assert requests.post(url, body, headers=headers).status_code == status


def test_only_the_named_origins_may_read_answers(server, lenient):
    def allowed(url, origin):
        asking = {"Access-Control-Request-Method": "POST", "Origin": origin}
        answer = requests.options(f"{url}/v1/predict", headers=asking)
        return answer.headers.get("Access-Control-Allow-Origin")

    assert allowed(lenient.url, ALLOWED_ORIGIN) == ALLOWED_ORIGIN
    assert allowed(lenient.url, "https://other.example") is None
    assert allowed(server, ALLOWED_ORIGIN) is None
    refused = requests.post(f"{lenient.url}/v1/predict", headers={"Origin": ALLOWED_ORIGIN})
    assert refused.status_code == 403
    assert refused.headers["Access-Control-Allow-Origin"] == ALLOWED_ORIGIN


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
        for origin, status in ("https://a.example", 403), ("null", 403), (server.url, 200):
            page = requests.get(f"{server.url}/health", headers={"Origin": origin})
            assert page.status_code == status
        requests.post(f"{server.url}/v1/predict?key=secret", b'{"texts": "secret')
        body = json.dumps({"texts": ["you secret idiot"]}).encode()
        with connect(server.url) as client:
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
        (["--cors_origins=forum.example"], "", "such as https://example.com"),
        (["--workers=0"], "", "workers"),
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


def test_workers_share_the_port_and_the_counters_and_stop_together(trained, classifier):
    chance = classifier.predict(["you idiot"])["p_OFF"][0]
    with serving(trained, "--workers=2") as server:
        children = psutil.Process(server.process.pid).children()
        workers = [child for child in children if "spawn_main" in child.cmdline()[-2]]
        for paused in workers:  # So that the other must take the request.
            paused.suspend()
            (result,) = predict(server.url, ["you idiot"]).json()["results"]
            paused.resume()
            assert result["p_offensive"] == pytest.approx(chance, abs=1e-5)
        assert counter(server.url, "offmask_texts_total") == len(workers) == 2
        # This starts one more process, which must end too for the log to close.
        assert predict(server.url, ["a good day " * 2000]).status_code == 200
        server.process.terminate()
        assert (server.process.wait(30), server.process.stdout.read()) == (0, "")
        assert not any(worker.is_running() for worker in workers)


def test_with_no_model_it_serves_the_ready_ones():
    texts = ["What a useless idiot", "خیلی احمقی", "Thank you for the lovely photos"]
    with serving() as server:
        results = predict(server.url, texts).json()["results"]
    verdicts = [(result["language"], result["prediction"]) for result in results]
    assert verdicts == [("english", "OFF"), ("persian", "OFF"), ("english", "NOT")]
    assert results[0]["attributes"]["insult"] > results[0]["attributes"]["threat"]
