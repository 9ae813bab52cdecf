"""The web application, and the server that runs it."""

import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.serving import perspective, predictions
from keras_offmask.serving.guard import Guard, is_loopback
from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models
from keras_offmask.support.progress import log

STATIC = Path(__file__).with_name("static")
PAGE_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'"
MOST_BODY_BYTES = 2 << 20
MOST_CONNECTIONS = 512
# Longer than a full queue takes. Only a client that never finishes its body is cut off.
SHUTDOWN_SECONDS = 600
SHORTEST_KEY = 16


def create_app(classifiers: Sequence[Classifier], api_key: str | None = None) -> FastAPI:
    models = Models(classifiers)
    monitor = Monitor(models)
    app = FastAPIOffline(
        title="keras-offmask",
        version=version("keras-offmask"),
        redoc_url=None,
        max_body_size=MOST_BODY_BYTES,
        # Many programs for Perspective send their JSON with no content type.
        strict_content_type=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=dict.fromkeys([Refusal, RequestValidationError, HTTPException], _refuse),
    )
    # The guard checks the key. This only puts a field for it on the OpenAPI page.
    key_field = [Depends(HTTPBearer(auto_error=False))] if api_key else []
    for routes in predictions.routes(models), perspective.routes(models), monitor.routes():
        app.include_router(routes, dependencies=key_field)
    app.add_middleware(Guard, api_key=api_key, monitor=monitor)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "try.html", headers={"Content-Security-Policy": PAGE_POLICY})

    @app.get("/try.js", include_in_schema=False)
    async def script() -> FileResponse:
        return FileResponse(STATIC / "try.js")

    return app


def api_key_for(host: str) -> str | None:
    """From the environment, as a flag would show in the list of processes."""
    key = os.environ.get("OFFMASK_API_KEY", "").strip() or None
    if key is None and not is_loopback(host):
        raise OffmaskError(f"Other machines can reach --host={host}. Set OFFMASK_API_KEY first.")
    if key is not None and (len(key) < SHORTEST_KEY or not key.isascii()):
        raise OffmaskError(f"OFFMASK_API_KEY needs {SHORTEST_KEY} or more ASCII characters.")
    return key


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise OffmaskError(
            f"Cannot listen on {host}:{port}: {error}. Try another --port."
        ) from None
    # Or an answer's body would wait 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until SIGINT or SIGTERM, and then finish the requests that were accepted."""
    config = uvicorn.Config(
        app,
        access_log=False,  # Its lines would hold ?key=.
        log_level="error",
        ws="none",
        # For the proxy's https in the discovery document. Nothing uses the client's address.
        forwarded_allow_ips="*",
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    host, port = listener.getsockname()[:2]
    log.info(f"Serving at http://{f'[{host}]' if ':' in host else host}:{port}")
    with suppress(KeyboardInterrupt):  # uvicorn raises the signal again once it has finished.
        uvicorn.Server(config).run([listener])


async def _refuse(request: Request, error: Any) -> Response:
    if isinstance(error, RequestValidationError):
        # Not FastAPI's own answer, which sends the whole input back.
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"])
        is_unparsed = isinstance(first.get("input"), bytes)
        cause = "Send Content-Type: application/json" if is_unparsed else f"{place}: {first['msg']}"
        error = Refusal(f"Invalid JSON payload received. {cause}.")
    elif isinstance(error, HTTPException):
        error = Refusal(error.detail, error.status_code)
    return error.response()
