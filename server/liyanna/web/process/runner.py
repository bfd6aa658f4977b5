"""gunicorn's settings, which gunicorn.conf.py and `liyanna serve` share."""

import gc
import logging
import os
import sys
from typing import Any

from gunicorn import glogging
from gunicorn.app.base import BaseApplication

from liyanna.web.admission.lanes import SWITCH_SECONDS
from liyanna.web.scratch import shared_folder
from liyanna.web.settings import settings_or_exit

THREADS = 256
"""Threads only wait, for a client or for a lane, and start when needed."""
CONNECTIONS = 700
"""For each worker. With a file for each thread to send, that is under the usual limit of 1,024 open files."""


def gunicorn_settings() -> dict[str, Any]:
    settings = settings_or_exit()
    if settings.metrics_key:
        # Before prometheus_client is imported. A reload is given the same folder, and so keeps the counts.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(shared_folder("metrics"))
    return {
        "bind": settings.address,
        "workers": settings.workers,
        "worker_class": "liyanna.web.process.worker.Worker",
        "logger_class": "liyanna.web.process.runner.Logger",
        "threads": THREADS,
        "worker_connections": CONNECTIONS,
        "keepalive": 30,
        "preload_app": True,
        "pre_fork": _before_fork,
        "forwarded_allow_ips": ",".join(map(str, settings.trusted_proxies)),
        "forwarder_headers": "",
        "control_socket_disable": True,
    }


def _before_fork(arbiter: Any, worker: Any) -> None:
    gc.collect()
    gc.freeze()  # The collector would otherwise write to every object, and so copy the pages that workers share.
    sys.setswitchinterval(SWITCH_SECONDS)


class Logger(glogging.Logger):
    """Sends every library's log through gunicorn's error log."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        logging.getLogger().handlers = list(self.error_log.handlers)
        logging.getLogger("liyanna").setLevel(self.loglevel)


class Runner(BaseApplication):
    """gunicorn without a configuration file."""

    def load_config(self) -> None:
        for name, value in gunicorn_settings().items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from liyanna.web.app import app_from_environment

        return app_from_environment()
