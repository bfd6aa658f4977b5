"""Where `liyanna convert` writes, and the progress that it shows."""

import os
import signal
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click
from tqdm import tqdm

from liyanna.cli.common import STDIO
from liyanna.files.output import whole_file


def _file_status(file: BinaryIO) -> os.stat_result | None:
    """None for a pipe, a terminal or bytes in memory."""
    try:
        status = os.fstat(file.fileno())
    except OSError:
        return None
    return status if stat.S_ISREG(status.st_mode) else None


def refuse_to_replace(source: BinaryIO, output: Path) -> None:
    """Compares the files and not their names, so links and shell redirections count too."""
    reading = _file_status(source)
    writing = _file_status(sys.stdout.buffer) if output == STDIO else output.stat() if output.exists() else None
    if reading and writing and os.path.samestat(reading, writing):
        raise click.UsageError("The output is the input file. Choose another, or use --in-place to replace it.")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    if path == STDIO:
        yield sys.stdout.buffer
        return
    # Left to itself, SIGTERM ends the process at once, and the half-written draft would stay.
    previous = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        with whole_file(path) as file:
            yield file
    finally:
        signal.signal(signal.SIGTERM, previous)


def write_parts(parts: Iterable[str], source: BinaryIO, output: BinaryIO, quiet: bool) -> None:
    """Shows how much of `source` has been read, if there is a terminal that the result does not go to."""
    status = _file_status(source)
    hidden = quiet or not sys.stderr.isatty() or output.isatty()
    tqdm.monitor_interval = 0  # No second thread, as the workers are forked after this.
    unit = "B" if status else " lines"
    with tqdm(total=status and status.st_size, unit=unit, unit_scale=True, disable=hidden, miniters=1) as bar:
        for part in parts:
            output.write(part.encode())
            output.flush()
            bar.update(source.tell() - bar.n if status else part.count("\n"))
