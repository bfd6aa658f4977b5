"""What each client has spent in its current minute, counted for a whole server or for all its replicas."""

import logging
import mmap
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import numpy as np

log = logging.getLogger(__name__)

SLOTS = 2**16
REDIS_TIMEOUT_SECONDS = 0.5
REDIS_RETRY_SECONDS = 5

_SLOT = np.dtype([("owner", "i8"), ("count", "i8"), ("expiry", "f8")])
_ADD = """
local amount, ceiling, milliseconds = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local count = tonumber(redis.call("GET", KEYS[1]) or 0)
if amount >= 0 and count + amount > ceiling then return math.max(redis.call("PTTL", KEYS[1]), 1) end
if count + amount <= 0 then redis.call("DEL", KEYS[1]) return 0 end
redis.call("INCRBY", KEYS[1], amount)
if count == 0 then redis.call("PEXPIRE", KEYS[1], milliseconds) end
return 0
"""


class Counters(Protocol):
    def add(self, name: str, amount: int, ceiling: int, seconds: float) -> float:
        """Add to a count, which lasts `seconds` from its start, and give 0. A negative amount gives some back.

        If the count would pass `ceiling`, leave it as it is and give the seconds that it has left.
        """


class SharedCounters:
    """A hash table of fixed size. Two clients that meet in a slot restart each other's count, so neither is wronged.

    Make it before the fork. Workers inherit the mapping, and the secret that seeds `hash`.
    """

    def __init__(self) -> None:
        self._slots = np.frombuffer(mmap.mmap(-1, SLOTS * _SLOT.itemsize), _SLOT)
        self._thread_lock = threading.Lock()
        # The kernel frees a file lock when its holder dies, so a killed worker cannot block the others.
        self._lock_file = tempfile.TemporaryFile() if hasattr(os, "fork") else None  # noqa: SIM115

    def add(self, name: str, amount: int, ceiling: int, seconds: float) -> float:
        index = hash(name) % SLOTS
        with self._thread_lock, self._workers_lock():
            owner, count, expiry = self._slots[index].item()
            if owner != hash(name) or expiry <= time.time() or not count:
                count, expiry = 0, time.time() + seconds
            if amount >= 0 and count + amount > ceiling:
                return max(expiry - time.time(), 0.001)
            self._slots[index] = (hash(name), max(count + amount, 0), expiry)
        return 0

    @contextmanager
    def _workers_lock(self) -> Iterator[None]:
        if self._lock_file:
            os.lockf(self._lock_file.fileno(), os.F_LOCK, 0)
        try:
            yield
        finally:
            if self._lock_file:
                os.lockf(self._lock_file.fileno(), os.F_ULOCK, 0)


class RedisCounters:
    """While Redis is down each server counts by itself, and conversion goes on."""

    def __init__(self, url: str) -> None:
        import redis  # It takes memory that most servers can keep.

        timeout = REDIS_TIMEOUT_SECONDS
        self._add = redis.from_url(url, socket_timeout=timeout, socket_connect_timeout=timeout).register_script(_ADD)
        self._failure = redis.RedisError
        self._meanwhile = SharedCounters()
        self._down_until = 0.0

    def add(self, name: str, amount: int, ceiling: int, seconds: float) -> float:
        if time.monotonic() >= self._down_until:
            try:
                return self._add([f"liyanna:{name}"], [amount, ceiling, round(seconds * 1000)]) / 1000
            except self._failure as error:
                self._down_until = time.monotonic() + REDIS_RETRY_SECONDS
                log.warning("Redis failed (%s), so this server counts by itself for now", type(error).__name__)
        return self._meanwhile.add(name, amount, ceiling, seconds)
