"""The web application: its routes, and what stands around them."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, HTMLResponse
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from keras_offmask.inference.classifier import Classifier
from keras_offmask.serving import perspective, predictions
from keras_offmask.serving.access import Access
from keras_offmask.serving.analysis import AnalyzeCommentRequest, SuggestCommentScoreRequest
from keras_offmask.serving.guard import Guard
from keras_offmask.serving.monitoring import Monitor
from keras_offmask.serving.refusal import Refusal
from keras_offmask.serving.routing import Models
from keras_offmask.serving.schema import describe

STATIC = Path(__file__).with_name("static")
PAGE_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'"
LOOPBACK_ONLY = Access()


def create_app(
    classifiers: Sequence[Classifier],
    access: Access = LOOPBACK_ONLY,
    omit_missing_attributes: bool = False,
) -> FastAPI:
    monitor = Monitor()
    models = Models(classifiers, monitor)
    app = FastAPIOffline(
        title="keras-offmask",
        version=version("keras-offmask"),
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={HTTPException: _refuse},
    )
    # First, as a request tries each route in turn.
    app.router.routes[:0] = [
        *predictions.routes(models).routes,
        *perspective.routes(models, access, omit_missing_attributes).routes,
    ]
    bodies = predictions.Batch, AnalyzeCommentRequest, SuggestCommentScoreRequest
    describe(app, bodies, needs_key=bool(access.api_key))
    app.add_middleware(Guard, access=access, monitor=monitor)
    if access.origins:  # Outside the guard, as a browser's first question carries no key.
        app.add_middleware(
            CORSMiddleware,
            allow_origins=access.origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            expose_headers=["Retry-After"],
        )

    html = (STATIC / "try.html").read_text(encoding="utf-8")
    if access.api_key:
        html = html.replace('id="key-field" hidden', 'id="key-field"')

    @app.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(html, headers={"Content-Security-Policy": PAGE_POLICY})

    @app.get("/try.js", include_in_schema=False)
    async def script() -> FileResponse:
        # Or after an upgrade, a browser would run its old script on the new page.
        return FileResponse(STATIC / "try.js", headers={"Cache-Control": "no-cache"})

    @app.get("/health")
    async def health() -> dict[str, Any]:
        """Answers once the models are loaded."""
        return {"status": "ok", "languages": list(models.by_language)}

    @app.get("/metrics")
    async def metrics() -> Response:
        """Counters for Prometheus."""
        return monitor.response()

    return app


async def _refuse(request: Request, error: Any) -> Response:
    return Refusal(error.detail, error.status_code).response()
