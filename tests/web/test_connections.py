import json
import select
import socket
import sys

import pytest
import requests

from liyanna.web.process.runner import THREADS
from liyanna.web.process.worker import READING_SECONDS
from tests.support.server import running_server, wait_until
from tools.benchmarks.load.client import encode, post
from tools.benchmarks.load.extremes import ENDLESS_BYTES, send_endless_body
from tools.benchmarks.load.faults import STALLS, stalled_connections

COMMENT = encode(text="mama gedara yanawa")


def was_reset(sock):
    poll = select.poll()
    poll.register(sock, select.POLLHUP)
    return bool(poll.poll(0))


def is_open(sock):
    try:
        return sock.recv(1, socket.MSG_DONTWAIT) != b""
    except BlockingIOError:
        return True


@pytest.mark.parametrize("kind", STALLS)
def test_a_hundred_stalled_connections_do_not_block_others(server, kind):
    with stalled_connections(server.port, 100, STALLS[kind]) as sockets:
        assert [post(server.port, COMMENT).status for _ in range(5)] == [200] * 5
        assert all(map(is_open, sockets)), "the comments were answered only after the stalled connections timed out"


def test_when_threads_run_short_the_oldest_stalled_connections_make_way(server):
    with stalled_connections(server.port, 2 * THREADS + 100, STALLS["stalled in the headers"]) as sockets:
        assert [post(server.port, COMMENT).status for _ in range(5)] == [200] * 5
        assert is_open(sockets[-1])


def test_when_threads_run_short_the_oldest_slow_readers_make_way(server):
    with stalled_connections(server.port, 2 * THREADS + 100, STALLS["not reading"]) as sockets:
        wait_until(lambda: any(map(was_reset, sockets)), "a slow reader to be cut off", READING_SECONDS - 10)
        assert [post(server.port, COMMENT).status for _ in range(5)] == [200] * 5
        assert not all(map(was_reset, sockets)), "the comments were answered only after every reply had timed out"


@pytest.mark.slow
def test_a_reply_has_a_deadline():
    start = (
        "from liyanna.web.process import runner, worker;"
        "worker.READING_SECONDS, worker.READING_BYTES_PER_SECOND = 2, 10**9; runner.Runner().run()"
    )
    with running_server({"LIYANNA_WORKERS": "1"}, [sys.executable, "-c", start]) as server:
        with stalled_connections(server.port, 1, STALLS["not reading"]) as [sock]:
            wait_until(lambda: was_reset(sock), "the slow reader to be cut off")
        assert post(server.port, COMMENT).status == 200
        assert "ERROR" not in server.log()


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("path", ["/v1/convert", "/v1/score"])
def test_an_endless_body_is_refused_before_it_ends(server, path, chunked):
    status, sent = send_endless_body(server.port, path, chunked)
    assert status == 413
    assert sent < ENDLESS_BYTES / 2


def test_a_client_that_reads_only_after_sending_still_gets_its_refusal(server):
    exchange = post(server.port, encode(text="a" * 10_000_000))
    assert (exchange.status, json.loads(exchange.answer)["error"]["code"]) == (413, "too_large")


def test_a_session_goes_on_after_an_unread_body(server):
    with requests.Session() as session:
        for size in 10, 60_000, 500_000:
            assert session.post(f"{server.url}/v1/convert", data=b"a" * size).status_code == 415
            assert session.get(f"{server.url}/healthz").json() == {"status": "ok"}


@pytest.mark.parametrize(
    "sent",
    [
        "nonsense\r\n\r\n",
        STALLS["stalled in the body"],
        STALLS["stalled in the headers"] + "Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        STALLS["stalled in the headers"] + "Transfer-Encoding: chunked\r\n\r\n10\r\n{",
        STALLS["stalled in the headers"] + "Transfer-Encoding: rot13\r\n\r\n",
    ],
)
def test_broken_http_gets_a_400_in_json(server, sent):
    with stalled_connections(server.port, 1, sent) as [sock]:
        sock.shutdown(socket.SHUT_WR)
        head, _, body = sock.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400")
    assert json.loads(body)["error"]["code"] in ("bad_request", "malformed_json")
