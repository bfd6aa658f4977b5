"""Runs `gunicorn wsgi:app` on a free loopback port."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import requests

ROOT = Path(__file__).resolve().parents[3]
HOST = "127.0.0.1"
# A first start compiles the numba kernels, and the machine may be busy.
START_SECONDS = 300


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what} after {seconds} s")
        time.sleep(0.05)


@contextmanager
def running(command: list[str], log: Path, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program with its output in `log`, and leave none of its processes behind."""
    with log.open("ab") as output:
        process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=output, stderr=output, start_new_session=True)
    try:
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(20)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@dataclass
class Server:
    port: int
    process: subprocess.Popen[bytes]
    folder: Path
    """Holds the log, and is the server's home and temporary folder."""

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def log(self) -> str:
        return (self.folder / "server.log").read_text("utf-8")

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    def answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server stopped with status {self.process.returncode}:\n{self.log()}")
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        return False


@contextmanager
def running_server(env: dict[str, str] | None = None, command: list[str] | None = None) -> Iterator[Server]:
    """A server with two workers, and default settings apart from those in `env`."""
    settings = {"LIYANNA_HOST": HOST, "LIYANNA_PORT": str(free_port()), "LIYANNA_WORKERS": "2", **(env or {})}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("LIYANNA_")}
    with tempfile.TemporaryDirectory(prefix="liyanna-") as folder:
        environment = {**inherited, "HOME": folder, "TMPDIR": folder, **settings}
        command = command or [sys.executable, "-m", "gunicorn", "wsgi:app"]
        with running(command, Path(folder, "server.log"), environment) as process:
            server = Server(int(settings["LIYANNA_PORT"]), process, Path(folder))
            wait_until(server.answers, "the server to start", START_SECONDS)
            yield server
