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

from liyanna.cli.common import STDIO
from liyanna.files import Source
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
    # Left to themselves, these end the process at once, and the half-written draft would stay. nohup's choice stands.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)]
    caught = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, _exit)
    try:
        with whole_file(path) as file:
            yield file
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _exit(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # A closing terminal sends two, and the second would cut the clean-up short.
    sys.exit(128 + number)


def write_parts(parts: Iterable[str], source: Source, output: BinaryIO, quiet: bool) -> None:
    """Shows how far the work is, if there is a terminal that the result does not go to."""
    if not quiet and sys.stderr.isatty() and not output.isatty():
        parts = _with_progress(parts, source)
    for data in source.packed(parts):
        output.write(data)
        output.flush()


def _with_progress(parts: Iterable[str], source: Source) -> Iterator[str]:
    from tqdm import tqdm

    status = None if source.layout.is_zipped else _file_status(source.file)
    tqdm.monitor_interval = 0  # No second thread, as the workers are forked after this.
    unit = "B" if status else " characters"
    with tqdm(total=status and status.st_size, unit=unit, unit_scale=True, miniters=1) as bar:
        for part in parts:
            yield part
            bar.update(source.file.tell() - bar.n if status else len(part))
