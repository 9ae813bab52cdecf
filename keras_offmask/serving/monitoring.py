"""Health, and counters in Prometheus's format. No label holds anything that a client wrote."""

from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from keras_offmask.serving.routing import Models

BY_MODEL: list[tuple[Any, str, str]] = [
    (CounterMetricFamily, "texts", "Texts scored."),
    (CounterMetricFamily, "batches", "Batches scored."),
    (GaugeMetricFamily, "waiting_work", "Characters in the queue."),
]


class Monitor:
    def __init__(self, models: Models) -> None:
        self._models, self._registry = models, CollectorRegistry()
        shared: dict[str, Any] = {"namespace": "offmask", "registry": self._registry}
        self._requests = Counter("requests", "Requests answered.", ["route", "status"], **shared)
        self._seconds = Histogram("request_seconds", "Time to answer.", ["route"], **shared)
        ProcessCollector(registry=self._registry)
        self._registry.register(self)

    def note(self, route: str, status: int | None, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        for kind, name, meaning in BY_MODEL:
            family = kind(f"offmask_{name}", meaning, labels=["language"])
            for language, model in self._models.by_language.items():
                family.add_metric([language], getattr(model, name))
            yield family

    def routes(self) -> APIRouter:
        router = APIRouter()

        @router.get("/health")
        async def health() -> dict[str, Any]:
            """Answers once the models are loaded."""
            return {"status": "ok", "languages": list(self._models.by_language)}

        @router.get("/metrics")
        async def metrics() -> Response:
            """Counters for Prometheus."""
            return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)

        return router
