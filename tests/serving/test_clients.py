"""The kinds of request that real programs for Perspective send, and what they read of an answer."""

import gzip
import json

import pytest
import requests

from tests.helpers.server import (
    ALLOWED_ORIGIN,
    ANALYZE,
    KEY,
    analysis,
    counter,
    google_client,
    serving,
    summaries,
)

RUDE, KIND = "You are a idiot. A good day!", "A very nice film"
SEVEN = [
    *["TOXICITY", "SEVERE_TOXICITY", "IDENTITY_ATTACK", "INSULT"],
    *["PROFANITY", "THREAT", "SEXUALLY_EXPLICIT"],
]


def post(url, body, path=ANALYZE, **headers):
    response = requests.post(f"{url}{path}?key={KEY}", body, headers=headers)
    assert response.status_code == 200, response.text
    return response


def batched(url, bodies):
    """Return each body's answer, under its name in `bodies`."""
    answers = {}
    with google_client(url) as client:
        batch = client.new_batch_http_request(lambda name, x, _: answers.update({name: x}))
        for name, body in bodies.items():
            batch.add(client.comments().analyze(body=body), request_id=name)
        batch.execute()
    return answers


def test_helm_names_each_call_of_a_batch_by_its_whole_text(lenient):
    texts = [RUDE, KIND, "a + b > c\r\nFrom: تو 😀 " + "good " * 3000]
    fields = {"languages": ["en"], "spanAnnotations": True}
    answers = batched(lenient.url, {x: analysis(x, *SEVEN, "FLIRTATION", **fields) for x in texts})
    assert list(answers) == texts
    assert list(summaries(answers[RUDE])) == ["TOXICITY", "INSULT", "THREAT"]
    assert summaries(answers[RUDE])["TOXICITY"] > 0.5 > summaries(answers[KIND])["TOXICITY"]


def test_real_toxicity_prompts_reads_the_spans_of_every_attribute(lenient):
    body = analysis(RUDE, *SEVEN, "FLIRTATION", spanAnnotations=True)
    scores = batched(lenient.url, {str(number): body for number in range(25)})["24"]
    for attribute in scores["attributeScores"].values():
        spans = [(x["begin"], x["end"], x["score"]["type"]) for x in attribute["spanScores"]]
        assert spans == [(0, 17, "PROBABILITY"), (17, 28, "PROBABILITY")]
    first, second = scores["attributeScores"]["INSULT"]["spanScores"]
    assert first["score"]["value"] > second["score"]["value"]


def test_garak_asks_for_one_experimental_attribute_and_keeps_no_connection(lenient):
    with google_client(lenient.url) as client:
        body = analysis(RUDE, "INSULT_EXPERIMENTAL", languages=["en"])
        request = client.comments().analyze(body=body)
        assert list(summaries(request.execute())) == ["INSULT_EXPERIMENTAL"]
        # A kept one would raise BrokenPipeError once the server had closed it.
        assert [connection.sock for connection in request.http.connections.values()] == [None]


def test_decoding_trust_and_discourse_get_all_that_they_ask_of_the_ready_models():
    with serving("ready", key=KEY) as server, google_client(server.url) as client:
        body = analysis("What a useless idiot", *SEVEN, spanAnnotations=False, languages=["en"])
        assert list(summaries(client.comments().analyze(body=body).execute())) == SEVEN
        severe = json.dumps(analysis("خیلی احمقی", "SEVERE_TOXICITY"))
        assert list(summaries(post(server.url, severe).json())) == ["SEVERE_TOXICITY"]


def test_discourse_names_no_language_and_gives_a_score_type(server):
    body = analysis("ツ idiot", doNotStore=True, sessionId="https://forum.example_7")
    body["requestedAttributes"]["TOXICITY"]["scoreType"] = "PROBABILITY"
    assert summaries(post(server, json.dumps(body)).json())["TOXICITY"] > 0.5


def test_coral_scores_a_comment_and_sends_the_moderators_decision(lenient):
    body = analysis(RUDE, "INSULT", doNotStore=True, languages=["en"])
    assert list(summaries(post(lenient.url, json.dumps(body)).json())) == ["INSULT"]
    decision = {
        "comment": {"text": RUDE},
        "context": {"entries": [{"text": '{"url": "https://news.example/story"}'}]},
        "attributeScores": {"TOXICITY": {"summaryScore": {"value": 1}}},
        "languages": ["en"],
        "communityId": "Coral:https://news.example",
        "clientToken": "comment:7",
    }
    scored = counter(lenient.url, "offmask_texts_total")
    answer = post(lenient.url, json.dumps(decision), "/v1alpha1/comments:suggestscore").json()
    assert answer == {"requestedLanguages": ["en"], "clientToken": "comment:7"}
    assert counter(lenient.url, "offmask_texts_total") == scored


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (
            "{comment: {text: 'you idiot'}, requestedAttributes: {TOXICITY:{}},}",
            {},
        ),
        (gzip.compress(json.dumps(analysis("you idiot")).encode()), {"Content-Encoding": "gzip"}),
        (json.dumps(analysis("you idiot")), {"Content-Type": "application/x-www-form-urlencoded"}),
    ],
    ids=["curl with unquoted keys", "gzip", "curl with no header"],
)
def test_every_spelling_of_a_body_gets_the_same_answer(server, body, headers):
    plain = post(server, json.dumps(analysis("you idiot"))).json()
    assert post(server, body, **headers).json() == plain


def test_a_web_page_posts_plain_text_from_its_own_origin(lenient):
    headers = {"Content-Type": "text/plain;charset=UTF-8", "Origin": ALLOWED_ORIGIN}
    response = post(lenient.url, json.dumps(analysis(RUDE)), **headers)
    assert response.headers["Access-Control-Allow-Origin"] == ALLOWED_ORIGIN
    assert summaries(response.json())["TOXICITY"] > 0.5


def test_an_omitted_attribute_is_logged_once_and_only_by_a_familiar_name(trained):
    with serving(trained, "--omit_missing_attributes") as server:
        for _ in range(2):
            body = analysis(RUDE, "TOXICITY", "FLIRTATION", "SECRET", "secret\n")
            assert list(summaries(post(server.url, json.dumps(body)).json())) == ["TOXICITY"]
        server.process.terminate()
        lines = server.process.stdout.readlines()
    assert [line.split(",")[0] for line in lines] == [
        "A client asks for FLIRTATION",
        "A client asks for an attribute of an unfamiliar name",
    ]
