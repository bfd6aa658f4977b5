"""`liyanna serve` with two workers, under load and faults."""

import json
import signal
import sys
from itertools import cycle, islice
from pathlib import Path

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import free_port, running_server, wait_until
from tools.benchmarks.load.client import crowd, encode, post
from tools.benchmarks.load.faults import STALLS, kill_a_worker, restart_gracefully, stalled_connections

pytestmark = pytest.mark.slow

METRICS_KEY = "metrics-0123456789"
CLIENTS = 8
TEXTS = ["mama gedara yanawa", "oya kohomada?", "hari lassanai 😍", "api heta hospital ekata yamu", "zorvik enawa"]
COMMENTS = [encode(text=text, alternatives=2) for text in TEXTS]


def liyanna_serve(**settings):
    port = str(free_port())
    command = [str(Path(sys.executable).with_name("liyanna")), "serve", "--host", "127.0.0.1", "--port", port]
    return running_server({"LIYANNA_METRICS_KEY": METRICS_KEY, "LIYANNA_PORT": port, **settings}, command)


@pytest.fixture(scope="module")
def served():
    with liyanna_serve(LIYANNA_RATE_LIMIT="off") as server:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        yield server


def conversions_counted(server):
    text = requests.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {METRICS_KEY}"}).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return sum(one.value for one in samples if one.labels == {"route": "/v1/convert", "status": "200"})


def each_worker_alone(server):
    """Freeze all workers but one, in turn, so that what is sent meanwhile is sure to reach that one."""
    workers = server.workers()
    for chosen in workers:
        others = [worker for worker in workers if worker != chosen]
        for worker in others:
            worker.suspend()
            wait_until(lambda worker=worker: worker.status() == "stopped", "a worker to freeze")
        try:
            yield
        finally:
            for worker in others:
                worker.resume()


def test_answers_under_load_equal_the_librarys(served, converter):
    with crowd(served.port, islice(cycle(COMMENTS), 200), CLIENTS) as load:
        load.join()
    expected = {
        body: converter.convert(text, alternatives=2).as_dict() for body, text in zip(COMMENTS, TEXTS, strict=True)
    }
    assert len(load.exchanges) == 200
    assert all(json.loads(exchange.answer) == expected[exchange.body] for exchange in load.exchanges)


def test_every_worker_reports_the_sum_of_all_workers(served):
    before = conversions_counted(served)
    assert [post(served.port, COMMENTS[0]).status for _ in each_worker_alone(served)] == [200, 200]
    assert [conversions_counted(served) for _ in each_worker_alone(served)] == [before + 2] * 2


def test_a_killed_worker_is_replaced_and_only_its_requests_in_flight_fail(served):
    with crowd(served.port, cycle(COMMENTS), CLIENTS, keep_alive=False) as load:
        dead = kill_a_worker(served, load, answers=50)
    assert len(load.failures()) <= CLIENTS
    assert all(failure.started < dead for failure in load.failures())


@pytest.mark.parametrize("keep_alive", [True, False])
def test_a_graceful_restart_drops_no_request_and_no_count(served, keep_alive):
    before = conversions_counted(served)
    with crowd(served.port, cycle(COMMENTS), CLIENTS, keep_alive) as load:
        restart_gracefully(served, load, answers=50)
    assert load.failures() == []
    assert conversions_counted(served) == before + len(load.exchanges)


def test_workers_share_one_allowance_without_redis_and_shut_down_cleanly():
    with liyanna_serve(LIYANNA_RATE_LIMIT="1000", LIYANNA_TRUSTED_PROXIES="127.0.0.1") as server:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        request = {"json": {"text": "." * 600}, "headers": {"X-Forwarded-For": "192.0.2.1"}}
        replies = [requests.post(f"{server.url}/v1/convert", **request) for _ in each_worker_alone(server)]
        assert [reply.status_code for reply in replies] == [200, 429]

        head = STALLS["stalled in the headers"] + f"Content-Length: {len(COMMENTS[0])}\r\nExpect: 100-continue\r\n\r\n"
        with stalled_connections(server.port, 5, ""), stalled_connections(server.port, 1, head) as [in_flight]:
            assert in_flight.recv(100).startswith(b"HTTP/1.1 100")
            server.process.send_signal(signal.SIGTERM)
            in_flight.sendall(COMMENTS[0])
            assert in_flight.recv(100).startswith(b"HTTP/1.1 200")
            assert server.process.wait(60) == 0
        assert server.log().count("Worker exiting") == 2
        assert "ERROR" not in server.log()
        assert not list(server.folder.glob("liyanna-*"))
