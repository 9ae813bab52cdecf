"""Counters in Prometheus's format. No label holds anything that a client wrote."""

import os
from typing import Any

from fastapi import Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

# Where this variable names a folder, Prometheus's library keeps the counters of all workers there.
SHARED_COUNTERS = "PROMETHEUS_MULTIPROC_DIR"


class Monitor:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        shared: dict[str, Any] = {"namespace": "offmask", "registry": self._registry}
        if SHARED_COUNTERS in os.environ:
            MultiProcessCollector(self._registry)
            shared["registry"] = None
        self._requests = Counter("requests", "Requests answered.", ["route", "status"], **shared)
        self._seconds = Histogram("request_seconds", "Time to answer.", ["route"], **shared)
        self._texts = Counter("texts", "Texts scored.", ["language"], **shared)
        self._batches = Counter("batches", "Batches scored.", ["language"], **shared)
        self.waiting_work = Gauge(
            "waiting_work", "Characters in the queue.", ["lane"], multiprocess_mode="sum", **shared
        )

    def note_request(self, route: str, status: int | None, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def note_batch(self, language: str, texts: int) -> None:
        self._batches.labels(language).inc()
        self._texts.labels(language).inc(texts)

    def response(self) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
