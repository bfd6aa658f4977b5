"""Serves from one process, through waitress, where there is no `fork` for gunicorn: on Windows."""

import logging
import sys

from waitress.server import create_server

from liyanna.web.admission.lanes import BULK_QUEUE, SWITCH_SECONDS
from liyanna.web.admission.limits import Limits
from liyanna.web.app import app_from_environment
from liyanna.web.settings import settings_or_exit

log = logging.getLogger(__name__)

CONNECTIONS = 400
"""Windows can watch at most 512 sockets at once."""
IDLE_SECONDS = 60


def run() -> None:
    settings, app = settings_or_exit(), app_from_environment()
    limits = Limits.of(settings)
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        server = create_server(
            app,
            host=settings.host,
            port=settings.port,
            threads=2 * BULK_QUEUE,
            connection_limit=CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            # waitress reads a whole body before the app can refuse it, so it needs a bound of its own.
            max_request_body_size=2 * max(limits.body_bytes, limits.score_body_bytes),
            # Past these it would put users' text in temporary files.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
            clear_untrusted_proxy_headers=False,  # The app decides which proxies to believe.
        )
    except (OSError, ValueError) as error:
        raise SystemExit(f"Error: cannot listen at {settings.address}: {error}") from error
    log.info("Listening at: http://%s", settings.address)
    server.run()
