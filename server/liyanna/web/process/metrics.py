"""The Prometheus metrics."""

import os

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SECONDS_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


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

    def export(self) -> Response:
        """Under gunicorn each worker counts in a file, and whichever is asked adds them up, dead workers' too."""
        counts = MultiProcessCollector(None) if "PROMETHEUS_MULTIPROC_DIR" in os.environ else self._registry
        return Response(generate_latest(counts), content_type=CONTENT_TYPE_LATEST)
