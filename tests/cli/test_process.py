"""What shows only when the command is a process of its own: imports, workers, signals, pipes and terminals."""

import os
import pty
import signal
import subprocess
import sys
import termios
from contextlib import suppress

import psutil
import pytest

from tests.support.server import wait_until

LIYANNA = [sys.executable, "-m", "liyanna"]
TIMEOUT = 300


@pytest.mark.parametrize("arguments", [["--help"], ["convert", "--help"], ["score", "--text", "හරි", "හරි"]])
def test_help_and_scoring_do_not_import_torch(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "liyanna", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "liyanna.cli" in imported
    assert not imported & {"torch", "numba", "flask", "liyanna.files.office"}


def test_two_jobs_keep_the_order_and_show_progress_on_a_terminal(tmp_path):
    source, output = tmp_path / "in.txt", tmp_path / "out.txt"
    source.write_text("".join(f"mama gedara yanawa {number}\n" for number in range(2000)))
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen([*LIYANNA, "convert", "-i", source, "-o", output, "-j", "2"], stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux reports that the other end of a terminal is closed.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert process.returncode == 0
    assert b"100%" in shown
    assert output.read_text("utf-8").splitlines() == [f"මම ගෙදර යනවා {number}" for number in range(2000)]


def test_line_buffered_answers_each_line_and_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    ascii_locale = {**os.environ, "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen([*LIYANNA, "convert", "--line-buffered"], bufsize=0, env=ascii_locale, **pipes) as process:
        process.stdin.write(b"mama gedara yanawa\n")
        assert process.stdout.readline().decode() == "මම ගෙදර යනවා\n"
        process.stdout.close()
        process.stdin.write(b"mama\n")
        assert process.stderr.read() == b""


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_stopped_run_leaves_no_output_and_no_workers(tmp_path, stop):
    command = [*LIYANNA, "convert", "-o", tmp_path / "out.txt", "-j", "2", "--line-buffered"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, preexec_fn=hear_hangups) as process:
        process.stdin.write(b"mama gedara yanawa\n")
        wait_until(lambda: any(file.stat().st_size for file in tmp_path.iterdir()), "the first line")
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
        process.wait(TIMEOUT)
    assert len(workers) >= 2
    wait_until(lambda: not any(map(is_alive, workers)), "the workers to end")
    assert [file.suffix for file in tmp_path.iterdir()] == ([".part"] if stop == signal.SIGKILL else [])


def hear_hangups():
    """The tests themselves may run under nohup."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_shell_redirection_cannot_append_to_the_input(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("mama\n")
    with path.open() as stdin, path.open("a") as stdout:
        result = subprocess.run([*LIYANNA, "convert"], stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, text=True)
    assert "The output is the input file" in result.stderr
    assert path.read_text() == "mama\n"
