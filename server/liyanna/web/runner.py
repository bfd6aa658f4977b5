"""gunicorn's settings, which gunicorn.conf.py and `liyanna serve` share."""

import atexit
import os
import shutil
import sys
import tempfile
from functools import cache
from typing import Any

from gunicorn.app.base import BaseApplication

from liyanna.web import memory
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
        _share_metrics()
    return {
        "bind": _address(settings),
        "workers": settings.workers,
        "worker_class": "liyanna.web.worker.Worker",
        "logger_class": "liyanna.web.logs.Logger",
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


@cache
def _share_metrics() -> None:
    """Name the workers' folder before prometheus_client is imported, and only once: a reload keeps the counts."""
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="liyanna-metrics-")
    master = os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == master:  # Workers inherit this hook.
            shutil.rmtree(folder, ignore_errors=True)


def _before_fork(arbiter: Any, worker: Any) -> None:
    memory.settle()
    sys.setswitchinterval(SWITCH_SECONDS)


class Runner(BaseApplication):
    """gunicorn without a configuration file."""

    def load_config(self) -> None:
        for name, value in gunicorn_settings().items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from liyanna.web.app import app_from_environment

        return app_from_environment()
