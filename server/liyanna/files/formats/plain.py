"""Reads plain text, a line at a time."""

from collections.abc import Iterator

from liyanna.files.cutting import LONGEST_TEXT, cut_lines
from liyanna.files.pieces import Piece
from liyanna.files.source import Source


def read(source: Source) -> Iterator[Piece]:
    return cut_lines(source.lines(LONGEST_TEXT))
