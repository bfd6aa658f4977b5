"""Breaks things under load. The tests run these same steps."""

import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle

from tools.benchmarks.load.client import Crowd, crowd, post
from tools.benchmarks.load.redis_server import redis_url, running_redis
from tools.benchmarks.load.report import UNLIMITED, Figure, Plan
from tools.benchmarks.load.server import HOST, Server, free_port, running_server, wait_until

_HEAD = f"POST /v1/convert HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
STALLS = {
    "idle": "",
    "stalled in the headers": _HEAD,
    "stalled in the body": _HEAD + 'Content-Length: 100\r\n\r\n{"text": "',
    "never closing": f"GET /healthz HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\n\r\n",
    # More replies than the system will buffer.
    "not reading": f"GET /embed.js HTTP/1.1\r\nHost: {HOST}\r\n\r\n" * 100,
}
"""What each kind of stalled connection sends before it falls silent."""


def _pids(server: Server) -> set[int]:
    return {worker.pid for worker in server.workers()}


def kill_a_worker(server: Server, load: Crowd, answers: int) -> float:
    """Wait for the worker to be replaced, and give the time by which it was seen to be dead."""
    load.wait_for_more(answers)
    workers = server.workers()
    workers[0].kill()
    wait_until(lambda: workers[0].pid not in _pids(server), "the worker to die")
    dead = time.monotonic()
    wait_until(lambda: len(_pids(server)) == len(workers), "a new worker")
    load.wait_for_more(answers)
    return dead


def restart_gracefully(server: Server, load: Crowd, answers: int) -> None:
    load.wait_for_more(answers)
    old = _pids(server)
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: not old & _pids(server), "the old workers to leave")
    load.wait_for_more(answers)


def freeze_then_kill(redis: subprocess.Popen[bytes], load: Crowd, answers: int) -> None:
    """A frozen Redis is the harder case: it takes connections, and never answers."""
    for fault in signal.SIGSTOP, signal.SIGKILL:
        load.wait_for_more(answers)
        redis.send_signal(fault)
    load.wait_for_more(answers)


@contextmanager
def stalled_connections(port: int, count: int, sent: str) -> Iterator[list[socket.socket]]:
    with ExitStack() as stack:
        sockets = []
        for _ in range(count):
            sockets.append(stack.enter_context(socket.socket()))
            sockets[-1].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # Loopback's would buffer megabytes.
            sockets[-1].connect((HOST, port))
            sockets[-1].sendall(sent.encode())
        yield sockets


def faults(plan: Plan) -> Iterator[Figure]:
    answers, comments = plan.scaled(500), plan.comments
    with running_server(UNLIMITED) as server:
        with crowd(server.port, cycle(comments), plan.clients, keep_alive=False) as load:
            dead = kill_a_worker(server, load, answers)
        yield Figure(f"worker killed: failures of {len(load.exchanges):,}", len(load.failures()), at_most=plan.clients)
        late = sum(failure.started > dead for failure in load.failures())
        yield Figure("worker killed: failures sent after its death", late, at_most=0)

        with crowd(server.port, cycle(comments), plan.clients) as load:
            restart_gracefully(server, load, answers)
        yield Figure(f"graceful restart: failures of {len(load.exchanges):,}", len(load.failures()), at_most=0)

        for kind, sent in STALLS.items():
            for count in 100, 800:
                with stalled_connections(server.port, count, sent):
                    exchanges = [post(server.port, body) for body in comments[:20]]
                slowest = max(one.seconds if one.status == 200 else float("inf") for one in exchanges)
                yield Figure(f"{count} connections {kind}: slowest comment", slowest, "s", at_most=1)

    port = free_port()
    # The limiter is on, but out of reach of this load.
    settings = {"LIYANNA_REDIS_URL": redis_url(port), "LIYANNA_RATE_LIMIT": str(10**9)}
    with (
        running_redis(port) as redis,
        running_server(settings) as server,
        crowd(server.port, cycle(comments), plan.clients) as load,
    ):
        freeze_then_kill(redis, load, answers)
    yield Figure(f"Redis frozen, then killed: failures of {len(load.exchanges):,}", len(load.failures()), at_most=0)
    yield Figure("Redis frozen, then killed: slowest comment", max(one.seconds for one in load.exchanges), "s")
