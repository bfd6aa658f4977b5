"""gunicorn's threaded worker, made safe from idle and slow connections.

The stock worker lets a connection hold a thread for as long as it likes, waits for closing clients in its main loop,
and logs the URL of a request that it cannot parse.
"""

import json
import socket
import struct
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from itertools import islice
from typing import Any

from gunicorn import util
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.gthread import TConn, ThreadWorker

from liyanna.web.errors import Refusal, internal_error

ARRIVAL_SECONDS = 60
"""The time a request has to arrive."""
ARRIVAL_SECONDS_WHEN_STOPPING = 3
ANSWER_SECONDS = 240
"""The time a request has to arrive and wait its turn."""
READING_SECONDS, READING_BYTES_PER_SECOND = 60, 8_000
"""The time a client has to read a reply, and the slowest connection for which a large one is given more."""
GRACE_SECONDS = 1
"""Time enough for a thread that is not waiting for its client to show it."""
LINGER_SECONDS = 2
LINGER_BYTES = 32 * 2**20
DRAINED_BYTES = 2**16
"""gunicorn skips this much of an unread body, and drops the connection if there is more."""

_OVERSIZED = {LimitRequestLine: 414, LimitRequestHeaders: 431}


@dataclass
class _Exchange:
    """A request and its reply, from when the connection asks for a thread."""

    started: float
    due: float
    hurried: float | None = None
    answered: float | None = None


class Worker(ThreadWorker):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Oldest first. Only the main thread adds and removes them.
        self._exchanges: dict[TConn, _Exchange] = {}
        self._current = threading.local()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        app: Any = self.wsgi  # type: ignore[has-type]

        def timed(environ: dict[str, Any], start_response: Any) -> Any:
            def start_reply(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
                exchange, size = self._current.exchange, int(dict(headers).get("Content-Length", 0))
                exchange.answered = time.monotonic()
                exchange.due = exchange.answered + READING_SECONDS + size / READING_BYTES_PER_SECOND
                return start_response(status, headers, *error)

            return app(environ, start_reply)

        self.wsgi = timed

    def enqueue_req(self, conn: TConn) -> None:
        conn.data_ready = True  # A silent connection waits in its thread, under the same deadlines as a slow one.
        self._exchanges[conn] = _Exchange(now := time.monotonic(), due=now + ANSWER_SECONDS)
        super().enqueue_req(conn)

    def finish_request(self, conn: TConn, fs: Any) -> None:
        del self._exchanges[conn]
        super().finish_request(conn, fs)

    def notify(self) -> None:
        """On each turn of the main loop, stop waiting for late clients, and for the oldest if threads run short."""
        super().notify()
        patience = ARRIVAL_SECONDS if self.alive else ARRIVAL_SECONDS_WHEN_STOPPING
        shortage = len(self._exchanges) - self.cfg.threads
        now = time.monotonic()
        for conn, exchange in islice(self._exchanges.items(), self.cfg.threads):
            answered = exchange.answered
            if now > exchange.due or (shortage > 0 and answered and now - answered > GRACE_SECONDS):
                _abort(conn.sock)
            elif not answered and (shortage > 0 or now - exchange.started > patience):
                # Closing only the reading side wakes a waiting thread, and does no harm to a request that has arrived.
                _shut(conn.sock, socket.SHUT_RD)
                exchange.hurried = exchange.hurried or now
                if now - exchange.hurried > GRACE_SECONDS:
                    continue  # It is waiting for its work, so another must make way.
            shortage -= 1

    def handle_quit(self, sig: int, frame: Any) -> None:
        for conn in self._exchanges:
            _shut(conn.sock, socket.SHUT_RDWR)
        super().handle_quit(sig, frame)

    def handle(self, conn: TConn) -> Any:
        self._current.exchange = self._exchanges[conn]
        keep_alive = super().handle(conn)
        if not keep_alive:
            _linger(conn.sock)
        return keep_alive

    def handle_request(self, req: Any, conn: TConn) -> bool:
        # A large body may be refused unread, so the reply must not promise to keep the connection.
        headers = dict(req.headers)
        if "TRANSFER-ENCODING" in headers or int(headers.get("CONTENT-LENGTH", 0)) >= DRAINED_BYTES:
            req.force_close()
        return super().handle_request(req, conn)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: Exception) -> None:
        if isinstance(exc, ParseException):
            self.log.info("Refused malformed HTTP: %s", type(exc).__name__)
            status = _OVERSIZED.get(type(exc), 400)
            code = "bad_request" if status == 400 else "too_large"
            refusal = Refusal(status, code, f"the request is not acceptable HTTP ({type(exc).__name__})")
        else:
            self.log.error("A request failed", exc_info=exc)
            refusal = internal_error()
        body = json.dumps(refusal.body)
        head = f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\nConnection: close\r\n"
        reply = f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        with suppress(OSError):
            util.write_nonblock(client, reply.encode())


def _shut(sock: socket.socket, how: int) -> None:
    with suppress(OSError):
        sock.shutdown(how)


def _abort(sock: socket.socket) -> None:
    """Wake its thread, and have the system drop what is unsent, which it would hold for minutes."""
    with suppress(OSError):
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    _shut(sock, socket.SHUT_RDWR)


def _linger(sock: socket.socket) -> None:
    """Discard what the client is still sending, lest a reset destroy the reply (RFC 9112, section 9.6)."""
    _shut(sock, socket.SHUT_WR)
    deadline, discarded = time.monotonic() + LINGER_SECONDS, 0
    with suppress(OSError):
        while discarded < LINGER_BYTES and (left := deadline - time.monotonic()) > 0:
            sock.settimeout(left)
            if not (data := sock.recv(2**16)):
                break
            discarded += len(data)
    _shut(sock, socket.SHUT_RDWR)
