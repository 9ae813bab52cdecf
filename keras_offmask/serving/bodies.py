"""Reads a request's body, whatever its content type claims, and writes an answer's."""

import asyncio
import gzip
import io
import json
import zlib
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import pyjson5
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from keras_offmask.serving.refusal import Refusal

MOST_BODY_BYTES = 2 << 20


class PlainRoute(APIRoute):
    """Its function takes the request and returns the response, which spares FastAPI's steps."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


@asynccontextmanager
async def body_of(request: Request) -> AsyncIterator[bytes]:
    """Give the unpacked body, and cancel the block's work if the client hangs up."""
    body = await _read(request)
    try:
        async with asyncio.timeout(None) as deadline:

            async def watch() -> None:
                while (await request.receive())["type"] != "http.disconnect":
                    pass
                deadline.reschedule(0)

            watching = asyncio.create_task(watch())
            try:
                yield body
            finally:
                watching.cancel()
    except TimeoutError:
        raise ClientDisconnect from None


def parsed[Model: BaseModel](body: bytes, model: type[Model]) -> Model:
    """A refusal names what is wrong, and never quotes a value."""
    try:
        return model.model_validate(_decoded(body))
    except ValidationError as error:
        first = error.errors(include_input=False, include_url=False)[0]
        place = ".".join(str(part)[:40] for part in ("body", *first["loc"]))
        raise Refusal(f"Invalid JSON payload received. {place}: {first['msg']}.") from None


def json_response(content: Any) -> Response:
    return Response(to_json(content), media_type="application/json")


async def _read(request: Request) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body))
    encoding = request.headers.get("content-encoding", "").lower()
    if encoding in ("br", "compress", "deflate", "zstd"):
        raise Refusal("Send the body as it is, or in gzip.", 415)
    # Any other name is taken for a mistake, such as the "utf-8" that some programs put here.
    return await asyncio.to_thread(_unzipped, body) if "gzip" in encoding else bytes(body)


def _unzipped(body: bytearray) -> bytes:
    try:
        # No further than the limit, as a small body can unpack to gigabytes.
        unzipped = gzip.GzipFile(fileobj=io.BytesIO(body)).read(MOST_BODY_BYTES + 1)
    except OSError, EOFError, zlib.error:
        raise Refusal("The body is not valid gzip.") from None
    _check_size(len(unzipped))
    return unzipped


def _check_size(size: int) -> None:
    if size > MOST_BODY_BYTES:
        raise Refusal(f"The limit on a request's body is {MOST_BODY_BYTES:,} bytes.", 413)


def _decoded(body: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(body)
    # Google's APIs also take unquoted keys, single quotes and trailing commas.
    with suppress(ValueError, pyjson5.Json5Exception):
        return pyjson5.decode(body.decode())
    raise Refusal("Invalid JSON payload received. The body does not parse.")
