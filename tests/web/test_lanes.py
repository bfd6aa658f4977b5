import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from liyanna.web.admission.lanes import BULK_QUEUE, BULK_QUEUE_BYTES, LONG_UNITS, SHORT_UNITS, Lanes
from liyanna.web.errors import Refusal

BULK = LONG_UNITS + 1


@pytest.mark.parametrize(("size", "room"), [(100, BULK_QUEUE), (BULK_QUEUE_BYTES // 2, 2)])
def test_a_full_bulk_queue_refuses_the_next_large_job_and_still_runs_short_ones(size, room):
    lanes, release = Lanes(), threading.Event()
    with ThreadPoolExecutor(room + 1) as clients:
        jobs = [clients.submit(lanes.run, BULK, release.wait, body_bytes=size) for _ in range(room + 1)]
        try:
            refusal = next(as_completed(jobs, timeout=60)).exception()
            assert lanes.run(SHORT_UNITS, lambda: "answered") == "answered"
            assert lanes.run(LONG_UNITS, lambda: "answered") == "answered"
        finally:
            release.set()
    assert isinstance(refusal, Refusal)
    assert (refusal.status, refusal.body["error"]["code"], refusal.headers) == (429, "busy", {"Retry-After": "2"})
    assert sum(job.exception() is None for job in jobs) == room
    assert lanes.run(BULK, lambda: "answered") == "answered"


def test_a_failed_job_frees_its_place():
    lanes = Lanes()
    with pytest.raises(ZeroDivisionError):
        lanes.run(BULK, lambda: 1 / 0, body_bytes=BULK_QUEUE_BYTES)
    assert lanes.run(BULK, lambda: "answered") == "answered"


def test_a_large_conversion_does_not_wait_for_scoring():
    lanes, started, release = Lanes(), threading.Event(), threading.Event()
    with ThreadPoolExecutor(2) as clients:
        clients.submit(lanes.run, BULK, lambda: started.set() or release.wait(), scoring=True)
        try:
            assert started.wait(60)
            assert clients.submit(lanes.run, BULK, lambda: "answered").result(60) == "answered"
        finally:
            release.set()
