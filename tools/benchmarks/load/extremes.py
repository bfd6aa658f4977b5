"""Times the dearest requests inside the limits, and the refusal of requests past them."""

import select
import socket
import time
from collections.abc import Iterator
from itertools import chain, cycle

import requests

from tools.benchmarks.load.client import TIMEOUT_SECONDS, crowd, post
from tools.benchmarks.load.hard_requests import conversions, files, past_the_limits, scores
from tools.benchmarks.load.report import UNLIMITED, Figure, Plan
from tools.benchmarks.load.server import HOST, running_server
from tools.benchmarks.load.steady import megabytes

CHUNK_BYTES = 2**16
ENDLESS_BYTES = 2**28


def worst(plan: Plan) -> Iterator[Figure]:
    """One worker, so that the other user is sure to share it."""
    with running_server({**UNLIMITED, "LIYANNA_WORKERS": "1"}) as server:
        offer = requests.get(f"{server.url}/v1/models", timeout=TIMEOUT_SECONDS).json()
        comments, waits, failures = cycle(plan.comments), [], 0
        for name, path, body in chain(conversions(offer, plan), scores(offer["limits"], plan), files(plan)):
            with crowd(server.port, _paced(comments), clients=1) as other_user:
                exchange = post(server.port, body, path)
            waits += [comment.seconds for comment in other_user.exchanges]
            failures += len(other_user.failures()) + (exchange.status != 200)
            slowest = max((comment.seconds for comment in other_user.exchanges), default=0)
            yield Figure(f"{name} (a comment meanwhile: {slowest:.2f} s)", exchange.seconds, "s", at_most=5)
        yield Figure(f"the slowest of {len(waits):,} comments meanwhile", max(waits), "s", at_most=1)
        yield Figure("failed requests", failures, at_most=0)
        yield Figure("memory of the one-worker server afterwards (PSS)", megabytes(server), "MB")


def _paced(bodies: Iterator[bytes]) -> Iterator[bytes]:
    """Ten a second, like a fast typist."""
    for body in bodies:
        yield body
        time.sleep(0.1)


def send_endless_body(port: int, path: str, chunked: bool) -> tuple[int, int]:
    """Send until the server answers. Gives its status, and the bytes sent by then."""
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {ENDLESS_BYTES}"
    piece = b"%x\r\n%b\r\n" % (CHUNK_BYTES, b" " * CHUNK_BYTES) if chunked else b" " * CHUNK_BYTES
    with socket.create_connection((HOST, port), TIMEOUT_SECONDS) as sock:
        sock.sendall(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n{framing}\r\n\r\n".encode()
        )
        sent = 0
        while sent < ENDLESS_BYTES and not select.select([sock], [sock], [], TIMEOUT_SECONDS)[0]:
            sock.sendall(piece)
            sent += CHUNK_BYTES
        return int(sock.recv(len("HTTP/1.1 413")).split()[1]), sent


def refusals(plan: Plan) -> Iterator[Figure]:
    statuses = []
    with running_server(UNLIMITED) as server:
        for name, path, body in past_the_limits():
            exchange = post(server.port, body, path)
            statuses.append(exchange.status)
            yield Figure(f"refusing {name}", 1000 * exchange.seconds, "ms", at_most=100)
        for path in "/v1/convert", "/v1/score", "/page/files/split", "/page/files/join":
            for name, chunked in ("a stated", False), ("a chunked", True):
                started = time.monotonic()
                status, sent = send_endless_body(server.port, path, chunked)
                statuses.append(status)
                elapsed = 1000 * (time.monotonic() - started)
                yield Figure(f"refusing {name} 268 MB at {path}, after {sent / 1e6:.1f} MB", elapsed, "ms", at_most=100)
    yield Figure("answers other than 413", sum(status != 413 for status in statuses), at_most=0)
