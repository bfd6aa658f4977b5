"""The request log and the Prometheus metrics. Both name the route that matched, never the path that was asked for."""

import logging
import os
import time
from http import HTTPMethod

from flask import Flask, Response, g, request
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from liyanna.web.admission.access import require_key
from liyanna.web.settings import Settings

log = logging.getLogger(__name__)

SECONDS_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_POLLED_ROUTES = {"/healthz", "/metrics"}


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._requests = Counter("liyanna_requests", "Requests answered.", ["route", "status"], registry=registry)
        self._characters = Counter("liyanna_characters", "Characters of text taken in.", ["route"], registry=registry)
        self._seconds = Histogram(
            "liyanna_request_seconds", "Time to answer.", ["route"], buckets=SECONDS_BUCKETS, registry=registry
        )

    def record(self, route: str, status: int, seconds: float, characters: int) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)
        if characters:
            self._characters.labels(route).inc(characters)

    def export(self) -> bytes:
        """Under gunicorn each worker counts in a file, and whichever is asked adds them up, dead workers' too."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        return generate_latest(MultiProcessCollector(None))


def note_characters(characters: int) -> None:
    g.characters = characters


def install(app: Flask, settings: Settings) -> None:
    metrics = Metrics() if settings.metrics_key else None

    @app.before_request
    def start_clock() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        route = request.url_rule.rule if request.url_rule else "unmatched"
        status, seconds, characters = response.status_code, time.perf_counter() - g.started, g.get("characters", 0)
        if metrics:
            metrics.record(route, status, seconds, characters)
        if settings.request_log and not (route in _POLLED_ROUTES and status == 200):
            method = request.method if request.method in HTTPMethod.__members__ else "OTHER"
            log.info("%s %s %d %.0f ms %d characters", method, route, status, seconds * 1000, characters)
        return response

    if metrics and (key := settings.metrics_key):

        @app.get("/metrics")
        def export() -> Response:
            require_key([key])
            return Response(metrics.export(), content_type=CONTENT_TYPE_LATEST)
