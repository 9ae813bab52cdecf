"""Through Google's own client, as a program written for Perspective would call it."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
import requests
from googleapiclient.errors import HttpError

import keras_offmask
from keras_offmask.serving.analysis import MOST_SPANS
from tests.helpers.server import ANALYZE, KEY, analysis, google_client, predict, summaries


@pytest.fixture
def analyze(server):
    def analyze(text, key=KEY, toxicity=(), **fields):
        body = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": dict(toxicity)}}
        with google_client(server, key) as client:
            return client.comments().analyze(body=body | fields).execute()

    return analyze


def test_toxicity_is_the_probability_of_offence(analyze, joint):
    chance = keras_offmask.load(joint).predict(["you idiot a day"])["p_OFF"][0]
    score = {"value": pytest.approx(chance), "type": "PROBABILITY"}
    assert analyze("you idiot a day", clientToken="7", doNotStore="true", sessionId="s") == {
        "attributeScores": {
            "TOXICITY": {
                "spanScores": [{"begin": 0, "end": 15, "score": score}],
                "summaryScore": score,
            }
        },
        "clientToken": "7",
        "languages": ["en"],
        "detectedLanguages": ["en"],
    }


@pytest.mark.parametrize("languages", [None, "fa", ["fa-IR"], ["en", "fa"]])
def test_persian_goes_to_the_persian_model(analyze, classifier, languages):
    response = analyze("تو احمق", languages=languages)
    assert response["detectedLanguages"] == ["fa"]
    value = response["attributeScores"]["TOXICITY"]["summaryScore"]["value"]
    assert value == pytest.approx(classifier.predict(["تو احمق"])["p_OFF"][0])


def test_spans_are_sentences_in_utf_16_and_the_threshold_drops_low_ones(analyze):
    text = "تو خوب 😀! تو احمق."
    spans = analyze(text, spanAnnotations=True)["attributeScores"]["TOXICITY"]["spanScores"]
    assert [(span["begin"], span["end"]) for span in spans] == [(0, 11), (11, 19)]
    high = analyze(text, spanAnnotations=True, toxicity={"scoreThreshold": 0.5})
    assert high["attributeScores"]["TOXICITY"]["spanScores"] == spans[1:]
    assert "attributeScores" not in analyze("تو خوب", toxicity={"scoreThreshold": 0.5})


@pytest.mark.parametrize(
    ("text", "fields", "kind", "message"),
    [
        ("", {}, "COMMENT_EMPTY", "Comment must be non-empty"),
        ("ت" * 10_241, {}, "COMMENT_TOO_LONG", "(20482) exceeded limit (20480)"),
        ("a", {"requestedAttributes": {}}, "NO_REQUESTED_ATTRIBUTES", "Missing"),
        ("a", {"requestedAttributes": {"TOXICITY": {}, "THREAT": {}}}, "INVALID_REQUEST", "THREAT"),
        ("a", {"languages": ["en", "fr"]}, "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE", "languages: fr"),
        ("a", {"languages": ["en"] * 101}, "INVALID_REQUEST", "limit is 100 names"),
        ("привет", {}, "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE", "languages: und"),
        ("a", {"toxicity": {"scoreType": "RAW"}}, "INVALID_REQUEST", "score type RAW"),
        ("a", {"comment": {"text": "a", "type": "HTML"}}, "INVALID_REQUEST", "PLAIN_TEXT"),
        ("a", {"spanAnotations": True}, "INVALID_REQUEST", "spanAnotations"),
        ("a", {"key": "wrong"}, "INVALID_REQUEST", "API key not valid"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_have_perspectives_shape(analyze, text, fields, kind, message):
    with pytest.raises(HttpError) as caught:
        analyze(text, **fields)
    assert (caught.value.status_code, caught.value.error_details[0]["errorType"]) == (400, kind)
    assert message in caught.value.reason


def test_a_comment_at_the_limit_is_scored_sentence_by_sentence(analyze):
    scores = analyze("a. " * 6826 + "ab", spanAnnotations=True)["attributeScores"]["TOXICITY"]
    assert scores["spanScores"][-1]["end"] == 20_480
    assert 100 < len(scores["spanScores"]) <= MOST_SPANS


def test_unsupported_attributes_can_be_dropped_in_a_snake_case_request(server):
    body = {
        "comment": {"text": "you idiot"},
        "requested_attributes": {"THREAT": {}, "TOXICITY": None},
        "drop_unsupported_attributes": True,
    }
    response = requests.post(f"{server}/v1alpha1/comments:analyze?key={KEY}", json.dumps(body))
    assert list(response.json()["attributeScores"]) == ["TOXICITY"]


def test_behind_a_proxy_on_another_address_clients_are_sent_to_https(server):
    port = int(server.rsplit(":", 1)[1])
    with closing(HTTPConnection("127.0.0.1", port, source_address=("127.0.0.2", 0))) as proxy:
        headers = {"Host": "example.org", "X-Forwarded-Proto": "https"}
        proxy.request("GET", "/$discovery/rest", headers=headers)
        assert json.load(proxy.getresponse())["rootUrl"] == "https://example.org/"


@pytest.mark.parametrize(
    "text", ["ツ idiot", "you іdіоt", "you are a idiot تو خوب", "a good day تو احمق", "😀"]
)
def test_both_endpoints_score_a_text_alike(server, analyze, text):
    (result,) = predict(server, [text]).json()["results"]
    response = analyze(text)
    assert summaries(response) == {"TOXICITY": pytest.approx(result["p_offensive"])}
    assert response["languages"] == [
        {"english": "en", "persian": "fa"}[x] for x in result["languages"]
    ]
    assert result["prediction"] == ("NOT" if text == "😀" else "OFF")


def test_each_attribute_has_its_own_score_under_both_its_names(lenient, with_attributes):
    expected = keras_offmask.load(with_attributes).predict(["you idiot"]).iloc[0]
    columns = {"TOXICITY": "p_OFF", "INSULT": "p_insult", "THREAT": "p_threat"}
    scores = {
        name + end: expected[x] for name, x in columns.items() for end in ("", "_EXPERIMENTAL")
    }
    with google_client(lenient.url) as client:
        response = client.comments().analyze(body=analysis("you idiot", *scores)).execute()
    assert summaries(response) == pytest.approx(scores)


def test_fields_picks_the_parts_of_the_answer(server):
    with google_client(server) as client:
        fields = "languages,attributeScores/*/summaryScore(type)"
        assert client.comments().analyze(body=analysis("a"), fields=fields).execute() == {
            "attributeScores": {"TOXICITY": {"summaryScore": {"type": "PROBABILITY"}}},
            "languages": ["en"],
        }


def test_each_call_of_a_batch_gets_its_own_answer_or_error(server):
    answers = {}
    with google_client(server) as client:
        batch = client.new_batch_http_request(lambda name, *answer: answers.update({name: answer}))
        comments = client.comments()
        batch.add(comments.analyze(body=analysis("a", clientToken="تو"), fields="clientToken"))
        batch.add(comments.analyze(body=analysis("")))
        batch.add(comments.suggestscore(body={"clientToken": "3"}))
        batch.execute()
    assert answers["1"] == ({"clientToken": "تو"}, None)
    assert answers["2"][1].reason == "Comment must be non-empty."
    assert answers["3"] == ({"clientToken": "3"}, None)


def test_a_batch_larger_than_the_queue_is_answered_in_full(server):
    errors = []
    with google_client(server) as client:
        batch = client.new_batch_http_request(lambda name, answer, error: errors.append(error))
        for _ in range(450):
            batch.add(client.comments().analyze(body=analysis("good " + " " * 1000)))
        batch.execute()
    assert errors == [None] * 450


@pytest.mark.parametrize(
    ("part", "status", "message"),
    [
        (f"\nPOST {ANALYZE} HTTP/1.1\n\n{{}}", 403, "Give the API key"),
        (f"\nPOST {ANALYZE}?key=wrong HTTP/1.1\n\n{{}}", 400, "API key not valid"),
        (f"\nnonsense?key={KEY}", 400, "an HTTP request in each part"),
        (f"\nPOST //[?key={KEY}", 400, "an HTTP request in each part"),
        (f"\nGET /?key={KEY}" + "\n--b\n\nGET /" * 1000, 400, "at most 1,000 calls"),
        (f"\nPOST /batch?key={KEY} HTTP/1.1\n\n", 200, "HTTP/1.1 404 Not Found"),
        (f"Content-ID: <a\n X: é>\n\nGET /?key={KEY}", 200, "Content-ID: <response-a X:>\r\n"),
    ],
    ids=["no key", "wrong key", "no request", "bad URL", "too many", "nested", "folded name"],
)
def test_a_bad_batch_is_told_why(server, part, status, message):
    headers = {"Content-Type": "multipart/mixed; boundary=b"}
    response = requests.post(f"{server}/batch", f"--b\n{part}\n--b--".encode(), headers=headers)
    assert response.status_code == status
    assert message in response.text
