"""Reads plain text, a line at a time."""

import re
from collections.abc import Iterable, Iterator

from liyanna.files.pieces import Piece, Slot

LONGEST_TEXT = 4000
"""A longer line is converted in parts, so that a file without line breaks needs no more memory than another."""

_UP_TO_LAST_SENTENCE = re.compile(r".*[.?!]\s", re.DOTALL)
_UP_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)


def read_plain(chunks: Iterable[str]) -> Iterator[Piece]:
    """`chunks` are lines, of which the long ones come in parts of `LONGEST_TEXT` characters."""
    held: list[str] = []
    for chunk in chunks:
        if chunk.endswith(("\n", "\r")):
            end = len(chunk)
        elif head := _UP_TO_LAST_SENTENCE.match(chunk) or _UP_TO_LAST_SPACE.match(chunk):
            end = head.end() if len(chunk) >= LONGEST_TEXT else 0
        else:
            end = 0
        if end:
            yield from _pieces("".join(held) + chunk[:end])
            held = []
        held.append(chunk[end:])
    yield from _pieces("".join(held))


def _pieces(line: str) -> Iterator[Piece]:
    text = line.rstrip()
    if text:
        yield Slot(text, text)
    yield line[len(text) :]
