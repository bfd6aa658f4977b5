"""The request log and the Prometheus metrics. Both name the route that matched, never the path that was asked for."""

import logging
import time
from http import HTTPMethod

from flask import Flask, Response, g, request

from liyanna.web.admission.access import POLLED_ROUTES
from liyanna.web.admission.keys import key_refusal, known_key
from liyanna.web.settings import Settings

log = logging.getLogger(__name__)


def install(app: Flask, settings: Settings) -> None:
    metrics = None
    if settings.metrics_key:
        from liyanna.web.process.metrics import Metrics

        metrics = Metrics()

    @app.before_request
    def start_clock() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        route = request.url_rule.rule if request.url_rule else "unmatched"
        status, seconds, characters = response.status_code, time.perf_counter() - g.started, g.get("characters", 0)
        if metrics:
            metrics.record(route, status, seconds, characters)
        if settings.request_log and not (route in POLLED_ROUTES and status == 200):
            method = request.method if request.method in HTTPMethod.__members__ else "OTHER"
            log.info("%s %s %d %.0f ms %d characters", method, route, status, seconds * 1000, characters)
        return response

    if metrics and (key := settings.metrics_key):

        @app.get("/metrics")
        def export() -> Response:
            if not known_key([key]):
                raise key_refusal()
            return metrics.export()
