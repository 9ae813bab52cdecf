"""What stands before every request, and before its body is read: the API key, and the counters."""

import hmac
import ipaddress
import re
import time
from typing import Any

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.refusal import Refusal
from keras_offmask.support.progress import log

# Pages, descriptions and the health check, which a browser or a probe fetches with no key.
OPEN_PATHS = re.compile(
    r"/(try\.js|health|docs|openapi\.json|(static-offline-docs|\$?discovery)/.*)?"
)


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, api_key: str | None, monitor: Monitor) -> None:
        self._app, self._api_key, self._monitor = app, api_key, monitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.perf_counter(), None

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            refusal = self._refusal(Request(scope))
            await (refusal.response() if refusal else self._app)(scope, receive, send_and_note)
        except Exception as error:
            # Not its message or its traceback, which may quote the text.
            log.error(f"A request failed with {type(error).__name__}.")
            if status is None:
                failure = Refusal("The server failed on this request.", 500)
                await failure.response()(scope, receive, send_and_note)
        route: Any = scope.get("route")
        self._monitor.note(getattr(route, "path", ""), status, time.perf_counter() - started)

    def _refusal(self, request: Request) -> Refusal | None:
        if self._api_key is None:
            # Another name means a proxy, or a web page that has pointed its own name here.
            if is_loopback(request.url.hostname):
                return None
            return Refusal("Without OFFMASK_API_KEY set, this server answers only localhost.", 403)
        path = request.scope["path"]
        if OPEN_PATHS.fullmatch(path):
            return None
        given = (
            request.query_params.get("key")
            or request.headers.get("x-goog-api-key")
            or request.headers.get("authorization", "").partition(" ")[2]
        )
        if not given:
            return Refusal("Give the API key, as ?key= or as a bearer token.", 403)
        if hmac.compare_digest(given.encode(), self._api_key.encode()):
            return None
        code = 400 if path.startswith("/v1alpha1") else 403  # As Perspective answers.
        return Refusal("API key not valid. Please pass a valid API key.", code)
