"""Turns an open file of any format into pieces."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO, TextIO

from liyanna.files.errors import FileError
from liyanna.files.json_lines import read_json_lines
from liyanna.files.layout import Layout
from liyanna.files.pieces import Piece
from liyanna.files.plain import LONGEST_TEXT, read_plain
from liyanna.files.rows import Row
from liyanna.files.subtitles import read_subtitles
from liyanna.files.table import read_table

BOM = "\ufeff"

# Bytes that did not decode, and the NUL beside every Latin letter of UTF-16 or UTF-32 that is read as UTF-8.
_NOT_TEXT = re.compile("[\udc80-\udcff]|\0.\0|\0\0", re.DOTALL)
_ENCODING_HINT = "Or name its encoding: --encoding utf-16 for Notepad's and Excel's “Unicode”, cp1252 for “ANSI”."


def read_pieces(
    file: BinaryIO,
    layout: Layout,
    encoding: str = "utf-8",
    bom: bool = False,
    on_header: Callable[[Row], None] | None = None,
) -> Iterator[Piece]:
    """Pieces that join back to the file. They start with a byte-order mark if the file does, or if `bom`."""
    lines = _decode(file, encoding, LONGEST_TEXT if layout.format == "text" else -1)
    first = next(lines, "")
    if bom or first.startswith(BOM):
        yield BOM
    yield from _read(chain([first.removeprefix(BOM)], lines), layout, on_header)


def read_lines(file: BinaryIO, encoding: str = "utf-8") -> Iterator[str]:
    """Whole lines with their line ends, and without a byte-order mark."""
    for index, line in enumerate(_decode(file, encoding, -1)):
        yield line if index else line.removeprefix(BOM)


def _read(lines: Iterable[str], layout: Layout, on_header: Callable[[Row], None] | None) -> Iterator[Piece]:
    match layout.format:
        case "text":
            return read_plain(lines)
        case "srt":
            return read_subtitles(lines)
        case "csv" | "tsv":
            return read_table(lines, layout, on_header)
        case "jsonl":
            return read_json_lines(lines, layout.columns)


def _decode(file: BinaryIO, encoding: str, longest: int) -> Iterator[str]:
    text: TextIO = _Borrowed(file, encoding, errors="surrogateescape", newline="")
    number = 1
    try:
        for line in iter(partial(text.readline, longest), ""):
            if _NOT_TEXT.search(line):
                raise UnicodeError
            yield line
            number += line.endswith(("\n", "\r"))
    except UnicodeError as error:
        raise FileError(
            f"line {number} is not {encoding.upper()} text: save the file as UTF-8 (in Excel, as “CSV UTF-8”)",
            _ENCODING_HINT,
        ) from error


class _Borrowed(io.TextIOWrapper):
    """Leaves the caller's file open."""

    def close(self) -> None:
        pass
