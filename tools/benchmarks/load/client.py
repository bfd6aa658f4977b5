"""A light HTTP client, so that making the load costs little beside serving it."""

import json
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from typing import Any

from tools.benchmarks.load.server import HOST, wait_until

TIMEOUT_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and what came of it. The status is 0 if the connection failed."""

    body: bytes
    status: int
    answer: bytes
    started: float
    seconds: float


def encode(**fields: Any) -> bytes:
    return json.dumps(fields).encode()


def _exchange(connection: HTTPConnection, path: str, body: bytes) -> Exchange:
    started = time.monotonic()
    try:
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        status, answer = reply.status, reply.read()
    except (OSError, HTTPException):
        connection.close()
        status, answer = 0, b""
    return Exchange(body, status, answer, started, time.monotonic() - started)


def post(port: int, body: bytes, path: str = "/v1/convert") -> Exchange:
    with closing(HTTPConnection(HOST, port, TIMEOUT_SECONDS)) as connection:
        return _exchange(connection, path, body)


class Crowd:
    """Clients that share out `bodies`, each sending its next as soon as its last is answered."""

    def __init__(self, port: int, bodies: Iterable[bytes], clients: int, keep_alive: bool) -> None:
        self.exchanges: list[Exchange] = []
        self._bodies = iter(bodies)
        self._lock = threading.Lock()
        self._threads = [threading.Thread(target=self._send, args=(port, keep_alive)) for _ in range(clients)]
        for thread in self._threads:
            thread.start()

    def _next_body(self) -> bytes | None:
        with self._lock:
            return next(self._bodies, None)

    def _send(self, port: int, keep_alive: bool) -> None:
        with closing(HTTPConnection(HOST, port, TIMEOUT_SECONDS)) as connection:
            for body in iter(self._next_body, None):
                self.exchanges.append(_exchange(connection, "/v1/convert", body))
                if not keep_alive:
                    connection.close()

    def wait_for_more(self, count: int) -> None:
        goal = len(self.exchanges) + count
        wait_until(lambda: len(self.exchanges) >= goal, f"{count} more answers")

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def stop(self) -> None:
        with self._lock:
            self._bodies = iter(())
        self.join()

    def failures(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.status != 200]


@contextmanager
def crowd(port: int, bodies: Iterable[bytes], clients: int, keep_alive: bool = True) -> Iterator[Crowd]:
    started = Crowd(port, bodies, clients, keep_alive)
    try:
        yield started
    finally:
        started.stop()
