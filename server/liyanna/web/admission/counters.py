"""Rate-limit counters in memory that forked workers share, so that a limit holds for the server without Redis."""

import fcntl
import mmap
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from limits.storage import Storage

SLOTS = 2**16
_SLOT = np.dtype([("owner", "i8"), ("count", "i8"), ("expiry", "f8")])


class SharedCounters(Storage):
    """A hash table of fixed size. Two clients that meet in a slot restart each other's count, so neither is wronged.

    Make it before the fork. Workers inherit the mapping, and the secret that seeds `hash`.
    """

    STORAGE_SCHEME = ["forked"]  # noqa: RUF012

    def __init__(self, uri: str | None = None, **options: Any) -> None:
        super().__init__(uri, **options)
        self._slots = np.frombuffer(mmap.mmap(-1, SLOTS * _SLOT.itemsize), _SLOT)
        self._thread_lock = threading.Lock()
        # The kernel frees a file lock when its holder dies, so a killed worker cannot block the others.
        self._lock_file = tempfile.TemporaryFile()  # noqa: SIM115

    @contextmanager
    def _slot(self, key: str) -> Iterator[np.void]:
        with self._thread_lock:
            fcntl.lockf(self._lock_file, fcntl.LOCK_EX)
            try:
                index, now = hash(key) % SLOTS, time.time()
                if self._slots[index]["owner"] != hash(key) or self._slots[index]["expiry"] <= now:
                    self._slots[index] = (hash(key), 0, now)
                yield self._slots[index]
            finally:
                fcntl.lockf(self._lock_file, fcntl.LOCK_UN)

    @property
    def base_exceptions(self) -> type[Exception]:
        return OSError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._slot(key) as slot:
            if not slot["count"]:
                slot["expiry"] += expiry
            slot["count"] += amount
            return int(slot["count"])

    def get(self, key: str) -> int:
        with self._slot(key) as slot:
            return int(slot["count"])

    def get_expiry(self, key: str) -> float:
        with self._slot(key) as slot:
            return float(slot["expiry"])

    def clear(self, key: str) -> None:
        with self._slot(key) as slot:
            slot["expiry"] = 0

    def reset(self) -> None:
        self._slots["expiry"] = 0

    def check(self) -> bool:
        return True
