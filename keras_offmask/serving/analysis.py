"""`comments:analyze`, as Google's Perspective API documents it. Error messages are Perspective's
own, because its users' programs match on them."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict
from pydantic.alias_generators import to_camel

from keras_offmask.languages import LANGUAGES
from keras_offmask.serving.attributes import TOXICITY, Attributes, plain_name, scores_of
from keras_offmask.serving.passages import sentences
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import OTHER, Models
from keras_offmask.serving.schema import Body, Text, few_names
from keras_offmask.serving.work import Lane, characters, lane_of

MOST_BYTES = 20_480
# Past this, neighbouring sentences share a span.
MOST_SPANS = 500
CODES = {name: language.code for name, language in LANGUAGES.items() if language.code}
BY_CODE = {code: name for name, code in CODES.items()}
UNDETERMINED = "und"

Scores = dict[str, float]


class Message(Body):
    """Google's APIs take each name in camel case or snake case, and refuse unknown ones."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class TextEntry(Message):
    text: Text | None = None
    type: str | None = None


class AttributeParameters(Message):
    score_type: Text | None = None
    score_threshold: float | None = None


class CommentRequest(Message):
    comment: TextEntry = TextEntry()
    languages: Annotated[
        list[Text] | None,
        BeforeValidator(lambda codes: [codes] if isinstance(codes, str) else few_names(codes)),
    ] = None
    client_token: Text | None = None
    # Accepted and unused: nothing is stored, and a model reads the comment alone.
    context: dict[str, Any] | None = None
    do_not_store: bool | None = None
    session_id: str | None = None
    community_id: str | None = None


class AnalyzeCommentRequest(CommentRequest):
    requested_attributes: Annotated[
        dict[Text, AttributeParameters | None] | None, BeforeValidator(few_names)
    ] = None
    span_annotations: bool | None = None
    drop_unsupported_attributes: bool | None = None


class SuggestCommentScoreRequest(CommentRequest):
    attribute_scores: dict[str, Any] | None = None


async def analyze(
    request: AnalyzeCommentRequest, models: Models, attributes: Attributes, lane: Lane | None = None
) -> dict[str, Any]:
    """Without a `lane`, the comment's size picks one."""
    text, wanted = _checked_text(request.comment), _wanted(request, attributes)
    may_drop = request.drop_unsupported_attributes
    named = {code: models.reader_of(_language_of(code)) for code in request.languages or ()}
    readers = [reader for reader in dict.fromkeys(named.values()) if reader]
    if (lacking := [code for code, reader in named.items() if not reader]) and not may_drop:
        raise _unsupported_language(next(iter(wanted), TOXICITY), lacking, request)

    pieces = sentences(text, MOST_SPANS) if request.span_annotations else [text]
    others = list(dict.fromkeys(pieces)) if len(pieces) > 1 else []
    lane = lane or lane_of([text, *others])
    with models.room.held(lane, characters([text, *others])):
        (whole,) = await models.judge([text], lane, readers)
        found = await models.judge(others, lane, whole.route.readers) if others else []
    summary = {} if lacking or whole.is_unknown else scores_of(whole)
    by_piece = {text: summary} | dict(zip(others, map(scores_of, found), strict=True))

    read_as = [CODES.get(language, UNDETERMINED) for language in whole.route.parts]
    detected = [CODES.get(language, UNDETERMINED) for language in whole.route.detected] or read_as
    if not whole.route.is_known:
        detected = detected[:1]  # Any others only share its script.
    scores = {}
    for name, parameters in wanted.items():
        if plain_name(name) in summary:
            scores[name] = _scores(plain_name(name), parameters, summary, pieces, by_piece)
        elif not may_drop and not (summary and attributes.omits(name)):
            raise _unsupported_language(name, request.languages or detected, request)
    response = {
        "attributeScores": {name: value for name, value in scores.items() if value},
        "languages": request.languages or read_as,
        "detectedLanguages": detected,
        "clientToken": request.client_token,
    }
    return {name: value for name, value in response.items() if value}


def acknowledge(request: SuggestCommentScoreRequest) -> dict[str, Any]:
    """Answer `comments:suggestscore`, and keep nothing of it."""
    response = {"requestedLanguages": request.languages, "clientToken": request.client_token}
    return {name: value for name, value in response.items() if value}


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


def _wanted(
    request: AnalyzeCommentRequest, attributes: Attributes
) -> dict[str, AttributeParameters]:
    """Return the requested attributes that a served model has."""
    if not request.requested_attributes:
        raise Refusal("Missing requested_attributes", kind="NO_REQUESTED_ATTRIBUTES")
    wanted = {
        name: parameters or AttributeParameters()
        for name, parameters in request.requested_attributes.items()
        if attributes.check(name, bool(request.drop_unsupported_attributes))
    }
    for name, parameters in wanted.items():
        if (kind := parameters.score_type) not in (None, "PROBABILITY", "SCORE_TYPE_UNSPECIFIED"):
            raise Refusal(f"Requested score type {kind} is not supported by attribute {name}")
    return wanted


def _language_of(code: str) -> str:
    """Takes a code such as "en" or "fa-IR"."""
    return BY_CODE.get(re.split("[-_]", code.lower(), maxsplit=1)[0], OTHER)


def _unsupported_language(name: str, codes: Sequence[str], request: CommentRequest) -> Refusal:
    source = "requestedLanguages" if request.languages else "detectedLanguages"
    return Refusal(
        f"Attribute {name} does not support request languages: {', '.join(codes)}",
        kind="LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
        languageNotSupportedByAttributeError={source: codes, "attribute": name},
    )


def _scores(
    name: str,
    parameters: AttributeParameters,
    summary: Scores,
    pieces: Sequence[str],
    by_piece: dict[str, Scores],
) -> dict[str, Any]:
    """Return one attribute's summary and spans, less any that fall under the threshold."""

    def score(found: Scores) -> dict[str, Any] | None:
        is_kept = name in found and found[name] >= (parameters.score_threshold or 0)
        return {"value": found[name], "type": "PROBABILITY"} if is_kept else None

    edges = accumulate((len(piece.encode("utf-16-le")) // 2 for piece in pieces), initial=0)
    spans = [
        {"begin": begin, "end": end, "score": kept}
        for piece, (begin, end) in zip(pieces, pairwise(edges), strict=True)
        if (kept := score(by_piece[piece]))
    ]
    scores = {"spanScores": spans, "summaryScore": score(summary)}
    return {field: value for field, value in scores.items() if value}
