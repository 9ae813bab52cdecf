"""Through Google's own client, as a program written for Perspective would call it."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
import requests
from googleapiclient import discovery
from googleapiclient.errors import HttpError
from hypothesis import given
from hypothesis import strategies as st

import keras_offmask
from keras_offmask.serving.perspective import MOST_SPANS, sentences
from tests.helpers.server import KEY


@pytest.fixture
def analyze(server):
    def analyze(text, key=KEY, toxicity=(), **fields):
        body = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": dict(toxicity)}}
        with discovery.build(
            "commentanalyzer",
            "v1alpha1",
            developerKey=key,
            discoveryServiceUrl=f"{server}/$discovery/rest?version=v1alpha1",
            static_discovery=False,
            cache_discovery=False,
        ) as client:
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


@given(st.text('ab .!؟\n\r"😀', min_size=1))
def test_sentences_join_up_to_their_text(text):
    assert "".join(sentences(text)) == text
    assert all(sentences(text))


def test_behind_a_proxy_on_another_address_clients_are_sent_to_https(server):
    port = int(server.rsplit(":", 1)[1])
    with closing(HTTPConnection("127.0.0.1", port, source_address=("127.0.0.2", 0))) as proxy:
        headers = {"Host": "example.org", "X-Forwarded-Proto": "https"}
        proxy.request("GET", "/$discovery/rest", headers=headers)
        assert json.load(proxy.getresponse())["rootUrl"] == "https://example.org/"


def test_json_under_another_content_type_gets_a_message_that_names_it(server):
    url, headers = f"{server}/v1alpha1/comments:analyze?key={KEY}", {"Content-Type": "text/plain"}
    assert "Content-Type: application/json" in requests.post(url, "{}", headers=headers).text
