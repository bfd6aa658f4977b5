"""Runs a worker's CPU work in three queues by cost, so that a comment never waits behind a document.

Scoring, the slowest work, has a fourth, so that no conversion waits behind it.
Each queue has one thread. More would only contend for the interpreter, and each would keep its own peak of memory.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from liyanna.web.errors import Refusal

Item = TypeVar("Item")
Result = TypeVar("Result")

SHORT_UNITS = 600
"""98% of real comments cost less, with their alternatives."""
LONG_UNITS = 4_500
"""All but one or two in 10,000 cost less. Anything dearer is bulk work."""
BULK_QUEUE = 32
"""Large requests that may be running or waiting in one worker."""
BULK_QUEUE_BYTES = 12_000_000
"""A waiting request holds its body in memory, so a few of the very largest also fill the queue."""
RETRY_SECONDS = 2
WORK_SECONDS, REST_SECONDS = 0.003, 0.0001
SWITCH_SECONDS = 0.0005
"""A short request gives up the interpreter dozens of times, and waits this long each time for a large one to yield."""


class Lanes:
    def __init__(self) -> None:
        # An executor starts its thread on first use, which is after the fork.
        self._short = ThreadPoolExecutor(1, "short")
        self._long = ThreadPoolExecutor(1, "long")
        self._bulk = ThreadPoolExecutor(1, "bulk")
        self._scoring = ThreadPoolExecutor(1, "scoring")
        self._queued: list[int] = []
        self._lock = threading.Lock()

    def run(self, units: int, job: Callable[[], Result], scoring: bool = False, body_bytes: int = 0) -> Result:
        if units <= LONG_UNITS:
            # Even the shortest score request may have to load a tokenizer.
            return (self._short if units <= SHORT_UNITS and not scoring else self._long).submit(job).result()
        with self._lock:
            if len(self._queued) >= BULK_QUEUE or sum(self._queued) >= BULK_QUEUE_BYTES:
                message = f"too many large requests are waiting; try again in {RETRY_SECONDS} s"
                raise Refusal(429, "busy", message, {"Retry-After": str(RETRY_SECONDS)})
            self._queued.append(body_bytes)
        try:
            return (self._scoring if scoring else self._bulk).submit(job).result()
        finally:
            with self._lock:
                self._queued.remove(body_bytes)


def with_rests(items: Iterable[Item]) -> Iterator[Item]:
    """Let other lanes run between items.

    NumPy and regex let go of the interpreter so often and so briefly that a waiting thread neither gets it nor asks
    for it. Without these rests, a comment can wait for seconds behind a score request.
    """
    rested = time.monotonic()
    for item in items:
        if time.monotonic() - rested > WORK_SECONDS:
            time.sleep(REST_SECONDS)
            rested = time.monotonic()
        yield item
