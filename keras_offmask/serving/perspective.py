"""The routes of Google's Perspective API."""

import asyncio
import re
from typing import Any
from urllib.parse import unquote, unquote_plus

from fastapi import APIRouter, Request, Response
from starlette.datastructures import QueryParams

from keras_offmask.serving import analysis
from keras_offmask.serving.access import Access, key_in
from keras_offmask.serving.analysis import AnalyzeCommentRequest, SuggestCommentScoreRequest
from keras_offmask.serving.attributes import TOXICITY, Attributes
from keras_offmask.serving.batcher import BATCH_WORK
from keras_offmask.serving.bodies import PlainRoute, body_of, json_response, parsed
from keras_offmask.serving.discovery import (
    ANALYZE_PATH,
    BATCH_PATH,
    SUGGEST_PATH,
    discovery_document,
)
from keras_offmask.serving.fields import paths_of, selected
from keras_offmask.serving.multipart import Call, batch_response, calls_of
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models
from keras_offmask.serving.schema import takes
from keras_offmask.serving.work import Lane, prepared
from keras_offmask.support.grouping import grouped

# Google's Python client gives the key only in the URLs of a batch's calls.
KEY_IN_BATCH = re.compile(rb"[?&]key=([^&\s]*)")
CALLS_AT_ONCE = 64


def routes(models: Models, access: Access, omit_missing_attributes: bool) -> APIRouter:
    router = APIRouter(route_class=PlainRoute)
    attributes = Attributes(models.by_language.values(), omit_missing_attributes)
    first_language = analysis.CODES.get(next(iter(models.by_language)), analysis.UNDETERMINED)
    comment = {
        "comment": {"text": "What a useless idiot"},
        "languages": [first_language],
    }
    analyze_example: dict[str, Any] = comment | {"requestedAttributes": {TOXICITY: {}}}
    suggest_example = comment | {"attributeScores": {TOXICITY: {"summaryScore": {"value": 1}}}}

    async def answer(
        path: str, query: QueryParams, body: bytes, lane: Lane | None = None
    ) -> Response:
        paths = paths_of(query.get("fields") or query.get("$fields", ""))
        if path == ANALYZE_PATH:
            request = parsed(body, AnalyzeCommentRequest)
            content = await analysis.analyze(request, models, attributes, lane)
        else:
            content = analysis.acknowledge(parsed(body, SuggestCommentScoreRequest))
        return json_response(selected(content, paths))

    async def answer_call(call: Call) -> Response:
        path = unquote(call.url.path).removeprefix("/")
        try:
            if call.method != "POST" or path not in (ANALYZE_PATH, SUGGEST_PATH):
                raise Refusal("Not Found", 404)
            return await answer(path, QueryParams(call.url.query), call.body, Lane.BULK)
        except Refusal as refusal:
            return refusal.response()

    @router.post(f"/{ANALYZE_PATH}", openapi_extra=takes(AnalyzeCommentRequest, analyze_example))
    async def analyze(request: Request) -> Response:
        """Score one comment. TOXICITY is the model's probability of offence."""
        async with body_of(request) as body:
            return await answer(ANALYZE_PATH, request.query_params, body)

    @router.post(
        f"/{SUGGEST_PATH}", openapi_extra=takes(SuggestCommentScoreRequest, suggest_example)
    )
    async def suggest_score(request: Request) -> Response:
        """Acknowledge a correction. Nothing is stored or learned."""
        async with body_of(request) as body:
            return await answer(SUGGEST_PATH, request.query_params, body)

    @router.post(f"/{BATCH_PATH}", include_in_schema=False)
    async def batch(request: Request) -> Response:
        async with body_of(request) as body:
            inner = KEY_IN_BATCH.search(body)
            key = key_in(request) or (unquote_plus(inner[1].decode("latin-1")) if inner else "")
            access.check_key(key, as_google=True)
            content_type = request.headers.get("content-type", "")
            calls = await prepared(Lane.BULK, calls_of, body, content_type)
            answers: list[Response] = []
            # Enough at once to share the model's batches, and too few to fill its queue.
            for group in grouped(calls, lambda call: len(call.body), CALLS_AT_ONCE, BATCH_WORK):
                answers += await asyncio.gather(*map(answer_call, group))
            return await prepared(Lane.BULK, batch_response, calls, answers)

    @router.get("/$discovery/rest")
    @router.get("/discovery/v1/apis/commentanalyzer/v1alpha1/rest", include_in_schema=False)
    async def discovery(request: Request) -> Response:
        """What Google's client libraries build their methods from."""
        return json_response(discovery_document(str(request.base_url)))

    return router
