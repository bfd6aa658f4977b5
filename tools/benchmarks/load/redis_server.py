"""Runs a throwaway `redis-server` on loopback."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.benchmarks.load.server import HOST, running, wait_until
from tools.programs import program


def redis_url(port: int) -> str:
    return f"redis://{HOST}:{port}"


@contextmanager
def running_redis(port: int) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.TemporaryDirectory(prefix="liyanna-redis-") as folder:
        log = Path(folder, "redis.log")
        command = [program("redis-server"), "--bind", HOST, "--port", str(port), "--save", "", "--dir", folder]
        with running(command, log) as process:
            wait_until(lambda: "Ready to accept connections" in log.read_text(), "Redis to start")
            yield process
