"""Converts a stream of pieces in batches, on one core or several, in order and in flat memory."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from liyanna.files.pieces import Piece, Slot, fill, texts_of

Convert = Callable[[list[str]], list[str]]

BATCH_TEXT = 8_000
"""Characters to convert at once: enough to batch the networks, and few enough that the cores finish together."""
BATCH_COPIED = 1_000_000
BATCH_PIECES = 10_000
BATCHES_AHEAD = 3
"""For each job, so that one slow batch does not leave the other cores idle."""

_worker_convert: Convert


def convert_pieces(
    pieces: Iterable[Piece], convert: Convert, jobs: int = 1, eager: bool = False
) -> Generator[str, None, None]:
    """The new file, a part at a time. The batches, and so the result, do not depend on `jobs`.

    With more than one job, `convert` must be picklable. `eager` answers each line before reading the next.
    """
    batches = _batches(pieces, eager)
    if jobs == 1:
        for batch in batches:
            yield fill(batch, convert(texts_of(batch)))
        return
    # Forked workers share the models that are already loaded. Elsewhere than on Linux, forking is not safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(convert,))
    waiting: deque[tuple[list[Piece], Future[list[str]]]] = deque()
    try:
        for batch in batches:
            waiting.append((batch, pool.submit(_work, texts_of(batch))))
            while waiting and (eager or len(waiting) >= BATCHES_AHEAD * jobs):
                oldest, texts = waiting.popleft()
                yield fill(oldest, texts.result())
        for batch, texts in waiting:
            yield fill(batch, texts.result())
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(pieces: Iterable[Piece], eager: bool) -> Iterator[list[Piece]]:
    batch: list[Piece] = []
    text = copied = 0
    for piece in pieces:
        batch.append(piece)
        if isinstance(piece, Slot):
            text += len(piece.text)
            continue
        copied += len(piece)
        full = text >= BATCH_TEXT or copied >= BATCH_COPIED or len(batch) >= BATCH_PIECES
        if full or (eager and piece.endswith("\n")):
            yield batch
            batch = []
            text = copied = 0
    if batch:
        yield batch


def _start_worker(convert: Convert) -> None:
    global _worker_convert
    _worker_convert = convert
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process; the parent deals with it.
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):  # A forked worker has the handlers with which the parent cleans up.
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(texts: list[str]) -> list[str]:
    return _worker_convert(texts)
