"""gunicorn's settings, which gunicorn.conf.py and `liyanna serve` share."""

import gc
import os
import sys
from typing import Any

from gunicorn.app.base import BaseApplication

from liyanna.web.scratch import shared_folder
from liyanna.web.settings import Settings, SettingsError, load_settings

THREADS = 256
"""Threads only wait, for a client or for a lane, and start when needed."""
CONNECTIONS = 900
"""For each worker; under the usual limit of 1,024 open files."""
SWITCH_SECONDS = 0.0005
"""A short request gives up the interpreter dozens of times, and waits this long each time for a large one to yield."""


def gunicorn_settings() -> dict[str, Any]:
    try:
        settings = load_settings()
    except SettingsError as error:
        raise SystemExit(f"Error: {error}") from error
    if settings.metrics_key:
        # Before prometheus_client is imported. A reload is given the same folder, and so keeps the counts.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(shared_folder("metrics"))
    return {
        "bind": _address(settings),
        "workers": settings.workers,
        "worker_class": "liyanna.web.process.worker.Worker",
        "logger_class": "liyanna.web.process.logs.Logger",
        "threads": THREADS,
        "worker_connections": CONNECTIONS,
        "keepalive": 30,
        "preload_app": True,
        "pre_fork": _before_fork,
        "pre_request": lambda worker, request: None,  # The stock hook logs the path when debugging.
        "forwarded_allow_ips": ",".join(map(str, settings.trusted_proxies)),
        "forwarder_headers": "",
        "control_socket_disable": True,
    }


def _address(settings: Settings) -> str:
    return f"[{settings.host}]:{settings.port}" if ":" in settings.host else f"{settings.host}:{settings.port}"


def _before_fork(arbiter: Any, worker: Any) -> None:
    gc.collect()
    gc.freeze()  # The collector would otherwise write to every object, and so copy the pages that workers share.
    sys.setswitchinterval(SWITCH_SECONDS)


class Runner(BaseApplication):
    """gunicorn without a configuration file."""

    def load_config(self) -> None:
        for name, value in gunicorn_settings().items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from liyanna.web.app import app_from_environment

        return app_from_environment()
