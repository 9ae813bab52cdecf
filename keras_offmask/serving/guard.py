"""What stands around every request: the check of access, the answer to a failure, the counters."""

import time
from typing import Any

from fastapi import Request
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keras_offmask.serving.access import Access
from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.refusal import Refusal
from keras_offmask.support.progress import log

HUNG_UP = 499  # As nginx counts such requests.


class Guard:
    def __init__(self, app: ASGIApp, access: Access, monitor: Monitor) -> None:
        self._app, self._access, self._monitor = app, access, monitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, started, status = Request(scope), time.perf_counter(), None

        async def send_and_note(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                if _uses_httplib2(request):
                    message["headers"] = [*message["headers"], (b"connection", b"close")]
            await send(message)

        try:
            self._access.check(request)
            await self._app(scope, receive, send_and_note)
        except ClientDisconnect:
            status = HUNG_UP
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_and_note)
        except Exception as error:
            # Not its message or its traceback, which may quote the text.
            log.error(f"A request failed with {type(error).__name__}.")
            if status is None:
                failure = Refusal("The server failed on this request.", 500)
                await failure.response()(scope, receive, send_and_note)
        route: Any = scope.get("route")
        self._monitor.note_request(
            getattr(route, "path", ""), status, time.perf_counter() - started
        )


def _uses_httplib2(request: Request) -> bool:
    """Google's Python client does. It raises BrokenPipeError on a kept connection that has since
    closed, as at a restart, and shares one among forked workers. So it is told to keep none."""
    agent = request.headers.get("user-agent", "")
    return "httplib2" in agent or request.headers.get("x-goog-api-client", "").startswith("gdcl/")
