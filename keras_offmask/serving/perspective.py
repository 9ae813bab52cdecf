"""`comments:analyze`, as Google's Perspective API documents it. Error messages are Perspective's
own, because its users' programs match on them."""

from typing import Annotated, Any

import regex
from fastapi import APIRouter, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict
from pydantic.alias_generators import to_camel

from keras_offmask.serving.batcher import Batcher
from keras_offmask.serving.discovery import ANALYZE_PATH, discovery_document
from keras_offmask.serving.predictions import offence_of
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models
from keras_offmask.serving.schema import Text

TOXICITY = "TOXICITY"
MOST_BYTES = 20_480
# Past this, neighbouring sentences share a span.
MOST_SPANS = 500
SENTENCE = regex.compile(r"\S.*?(?:[.!?؟…]++[\"'”»)]*+(?=\s)|$)\s*", regex.MULTILINE)


class Message(BaseModel):
    """Google's APIs take each name in camel case or snake case, and refuse unknown ones."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, extra="forbid")


class TextEntry(Message):
    text: Text | None = None
    type: str | None = None


class AttributeParameters(Message):
    score_type: str | None = None
    score_threshold: float | None = None


class AnalyzeCommentRequest(Message):
    comment: TextEntry = TextEntry()
    requested_attributes: dict[Text, AttributeParameters | None] | None = None
    languages: Annotated[
        list[Text] | None,
        BeforeValidator(lambda codes: [codes] if isinstance(codes, str) else codes),
    ] = None
    span_annotations: bool | None = None
    drop_unsupported_attributes: bool | None = None
    client_token: Text | None = None
    # Accepted and unused: nothing is stored, and a model reads the comment alone.
    context: dict[str, Any] | None = None
    do_not_store: bool | None = None
    session_id: str | None = None
    community_id: str | None = None


def routes(models: Models) -> APIRouter:
    router = APIRouter()

    @router.get("/$discovery/rest")
    @router.get("/discovery/v1/apis/commentanalyzer/v1alpha1/rest", include_in_schema=False)
    async def discovery(request: Request) -> dict[str, Any]:
        """What Google's client libraries build their methods from."""
        return discovery_document(str(request.base_url))

    @router.post(f"/{ANALYZE_PATH}")
    async def analyze(request: AnalyzeCommentRequest) -> dict[str, Any]:
        """Score one comment. TOXICITY is the model's probability of offence."""
        text, wanted = _checked_text(request.comment), _toxicity_parameters(request)
        detected = models.detect(text)
        response = {"languages": request.languages or [detected], "detectedLanguages": [detected]}
        model = _model_for(request, detected, models)
        scores = wanted and model and await _scores(text, wanted, request.span_annotations, model)
        optional = {
            "attributeScores": scores and {TOXICITY: scores},
            "clientToken": request.client_token,
        }
        return {name: value for name, value in optional.items() if value} | response

    return router


def _checked_text(comment: TextEntry) -> str:
    if not comment.text:
        raise Refusal("Comment must be non-empty.", kind="COMMENT_EMPTY")
    if comment.type not in (None, "PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED"):
        raise Refusal("Currently, only 'PLAIN_TEXT' comments are supported")
    if (size := len(comment.text.encode())) > MOST_BYTES:
        raise Refusal(
            f"Comment text was too many bytes. Value ({size}) exceeded limit ({MOST_BYTES}).",
            kind="COMMENT_TOO_LONG",
        )
    return comment.text


def _toxicity_parameters(request: AnalyzeCommentRequest) -> AttributeParameters | None:
    """None if only attributes that are to be dropped were asked for."""
    if not (attributes := request.requested_attributes):
        raise Refusal("Missing requested_attributes", kind="NO_REQUESTED_ATTRIBUTES")
    lacking = [name for name in attributes if name != TOXICITY]
    if lacking and not request.drop_unsupported_attributes:
        raise Refusal(f"Unknown requested attribute: {lacking[0]}. This server has {TOXICITY}.")
    if TOXICITY not in attributes:
        return None
    parameters = attributes[TOXICITY] or AttributeParameters()
    if (kind := parameters.score_type) not in (None, "PROBABILITY", "SCORE_TYPE_UNSPECIFIED"):
        raise Refusal(f"Requested score type {kind} is not supported by attribute {TOXICITY}")
    return parameters


def _model_for(request: AnalyzeCommentRequest, detected: str, models: Models) -> Batcher | None:
    named = {code: models.for_code(code) for code in request.languages or [detected]}
    lacking = [
        code for code, m in named.items() if not (m and m.classifier.outputs[0].judges_offence)
    ]
    if not lacking:
        # Of several named languages, the text's own.
        own = models.for_code(detected)
        return own if own in named.values() else next(iter(named.values()))
    if request.drop_unsupported_attributes:
        return None
    source = "requestedLanguages" if request.languages else "detectedLanguages"
    raise Refusal(
        f"Attribute {TOXICITY} does not support request languages: {', '.join(lacking)}",
        kind="LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
        languageNotSupportedByAttributeError={source: lacking, "attribute": TOXICITY},
    )


async def _scores(
    text: str, wanted: AttributeParameters, by_sentence: bool | None, model: Batcher
) -> dict[str, Any]:
    """The summary and the spans, less any that fall under the threshold."""
    pieces = sentences(text) if by_sentence else [text]
    distinct = list(dict.fromkeys([text, *pieces]))
    with model.admitted(distinct):
        values = [
            offence_of(prediction, model) or 0 for prediction in await model.predict(distinct)
        ]
    score_of = {
        piece: {"value": value, "type": "PROBABILITY"}
        for piece, value in zip(distinct, values, strict=True)
        if value >= (wanted.score_threshold or 0)
    }
    spans, end = [], 0
    for piece in pieces:
        begin, end = end, end + len(piece.encode("utf-16-le")) // 2
        if piece in score_of:
            spans.append({"begin": begin, "end": end, "score": score_of[piece]})
    scores = {"spanScores": spans, "summaryScore": score_of.get(text)}
    return {name: value for name, value in scores.items() if value}


def sentences(text: str) -> list[str]:
    """Cut a text into pieces that join up to it."""
    later = [match.start() for match in SENTENCE.finditer(text)][1:]
    step = len(later) // MOST_SPANS + 1
    starts = [0, *later[step - 1 :: step]]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
