"""Runs a worker's CPU work in three queues by size, so that a comment never waits behind a document.

Scoring, the slowest work, has a fourth, so that no conversion waits behind it.
Each queue has one thread. More would only contend for the interpreter, and each would keep its own peak of memory.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from flask import Flask, current_app

from liyanna.web.errors import Refusal

Item = TypeVar("Item")
Result = TypeVar("Result")

SHORT_CHARACTERS = 400
"""98% of real comments are shorter."""
LONG_CHARACTERS = 3_000
"""All but one or two in 10,000 are shorter. Anything longer is bulk work."""
BULK_QUEUE = 32
"""Large requests that may be running or waiting in one worker."""
BULK_QUEUE_CHARACTERS = 4_000_000
"""A waiting request holds its text in memory, so a few of the very largest also fill the queue."""
RETRY_SECONDS = 2
WORK_SECONDS, REST_SECONDS = 0.003, 0.0001


class Lanes:
    def __init__(self) -> None:
        # An executor starts its thread on first use, which is after the fork.
        self._short = ThreadPoolExecutor(1, "short")
        self._long = ThreadPoolExecutor(1, "long")
        self._bulk = ThreadPoolExecutor(1, "bulk")
        self._scoring = ThreadPoolExecutor(1, "scoring")
        self._queued: list[int] = []
        self._lock = threading.Lock()

    def run(self, characters: int, job: Callable[[], Result], scoring: bool = False) -> Result:
        if characters <= LONG_CHARACTERS:
            return (self._short if characters <= SHORT_CHARACTERS else self._long).submit(job).result()
        with self._lock:
            if len(self._queued) >= BULK_QUEUE or sum(self._queued) >= BULK_QUEUE_CHARACTERS:
                message = f"too many large requests are waiting; try again in {RETRY_SECONDS} s"
                raise Refusal(429, "busy", message, {"Retry-After": str(RETRY_SECONDS)})
            self._queued.append(characters)
        try:
            return (self._scoring if scoring else self._bulk).submit(job).result()
        finally:
            with self._lock:
                self._queued.remove(characters)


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


def install(app: Flask) -> None:
    app.extensions["liyanna.lanes"] = Lanes()


def in_turn(characters: int, job: Callable[[], Result], scoring: bool = False) -> Result:
    """Wait for `job` in the queue that suits its size. It runs in another thread, outside the request's context."""
    return current_app.extensions["liyanna.lanes"].run(characters, job, scoring)
