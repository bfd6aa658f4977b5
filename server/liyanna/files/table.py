"""Reads CSV and TSV. Only the chosen cells are written anew, so the others keep even their quoting."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from liyanna.files.errors import FileError
from liyanna.files.header import DELIMITERS, ONE_COLUMN, SAMPLE_LINES, find_shape
from liyanna.files.layout import Layout
from liyanna.files.pieces import Piece, Slot
from liyanna.files.rows import Cell, Row, read_rows

_FORMULA = re.compile(r"=[\s(+-]*(?:[A-Za-z][\w.]*\(|\$?[A-Z]{1,3}\$?\d|'[^']+'!|\w+!\$?[A-Z])")
_NOT_WORDS = re.compile(r"#[A-Z/0]+[!?]?|N/A|n/a|NaN|NULL|TRUE|FALSE")  # What programs write for other kinds of value.
_READ_AS_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


def read_table(lines: Iterable[str], layout: Layout, on_header: Callable[[Row], None] | None = None) -> Iterator[Piece]:
    rest = iter(lines)
    sample: list[str] = []
    for line in rest:
        sample.append(line)
        if line.strip(DELIMITERS + " \r\n"):
            break
    sample += islice(rest, SAMPLE_LINES)
    shape = find_shape(sample, layout)
    if shape is None:
        yield from chain(sample, rest)
        return
    if shape.header and on_header:
        on_header(shape.header)
    yield from sample[: shape.skipped_lines]
    for row in read_rows(chain(sample[shape.skipped_lines :], rest), shape.delimiter, shape.skipped_lines + 1):
        if len(row.cells) > shape.width and len(row.names) > shape.width:
            raise FileError(
                f"line {row.line} has {len(row.names)} cells, and the table has {shape.width} columns",
                f"Put quotes round each cell that holds {shape.delimiter!r}, or set another --delimiter.",
            )
        copied = 0
        for cell in (row.cells[index] for index in shape.chosen if index < len(row.cells)):
            if _is_text(cell.text):
                yield row.raw[copied : cell.start]
                yield Slot(cell.text, row.raw[cell.start : cell.end], partial(_encode, cell, shape.delimiter))
                copied = cell.end
        yield row.raw[copied:]


def _is_text(value: str) -> bool:
    return bool(value.strip()) and not _FORMULA.match(value) and not _NOT_WORDS.fullmatch(value)


def _encode(cell: Cell, delimiter: str, text: str) -> str:
    if _READ_AS_FORMULA.match(text) and text.lstrip()[:1] != cell.text.lstrip()[:1]:
        text = f"'{text}"
    specials = "\r\n" + (DELIMITERS if delimiter == ONE_COLUMN else delimiter) + '"'
    if cell.quoted or any(text.count(special) > cell.text.count(special) for special in specials):
        return '"' + text.replace('"', '""') + '"'
    return text
