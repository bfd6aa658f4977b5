"""Reads CSV and TSV. Only the chosen cells are written anew, so the others keep even their quoting."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from liyanna.files.errors import FileError, Note
from liyanna.files.pieces import Piece, Slot
from liyanna.files.source import Source
from liyanna.files.tables.delimiter import DECLARED, DELIMITERS, ONE_COLUMN, filled_rows, find_delimiter, usual_width
from liyanna.files.tables.header import SAMPLE_ROWS, Heading, find_heading
from liyanna.files.tables.rows import Cell, Row, WrittenRow, read_rows
from liyanna.files.tables.values import is_formula, is_text

_READ_AS_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_CELL_REFERENCE = re.compile(r"\b[A-Za-z]{1,3}\$?\d+\b|\b[A-Z]:\$?[A-Z]\b")


class _Table(NamedTuple):
    above: list[str]
    """The lines before the header, or before the data if there is none."""
    delimiter: str
    heading: Heading
    rows: Iterator[WrittenRow]


def read(source: Source) -> Iterator[Piece]:
    above, delimiter, heading, rows = _open(source)
    if above and DECLARED.match(above[0]):
        source.note(
            Note("excel_encoding", "Excel may not show Sinhala in a file that starts with sep=. Remove that line.")
        )
    yield from above
    chosen = sorted(set(heading.chosen))
    if source.layout.add_column:
        yield from _with_added_columns(rows, delimiter, heading, chosen)
        return
    for row in rows:
        copied = 0
        for cell in (row.cells[index] for index in chosen if index < len(row.cells)):
            if heading.is_data(row) and is_text(cell.text):
                yield row.raw[copied : cell.start]
                yield Slot(cell.text, row.raw[cell.start : cell.end], partial(_encode, cell, delimiter))
                copied = cell.end
        yield row.raw[copied:]


def cells(source: Source) -> Iterator[Row]:
    table = _open(source)
    return (table.heading.pick(row) for row in table.rows if table.heading.is_data(row))


def _open(source: Source) -> _Table:
    rest = source.lines()
    sample: list[str] = []
    for line in rest:
        sample.append(line)
        if line.strip(DELIMITERS + " \r\n"):
            break
    sample += islice(rest, SAMPLE_ROWS)
    declared = DECLARED.match(sample[0]) if sample else None
    skipped = 1 if declared else 0
    delimiter = source.layout.delimiter or (declared and declared[1]) or find_delimiter(sample, source.layout)
    top = filled_rows(sample[skipped:], delimiter, 1 + skipped)
    if not top:
        return _Table([*sample, *rest], delimiter, Heading(None, [], []), iter(()))
    heading = find_heading(top, source.layout, source.note, "line")
    width = len(heading.header.values) if heading.header else usual_width(top)
    skipped = heading.header.line - 1 if heading.header else skipped
    rows = read_rows(chain(sample[skipped:], rest), delimiter, skipped + 1)
    return _Table(sample[:skipped], delimiter, heading, map(partial(_checked, width, delimiter), rows))


def _checked(width: int, delimiter: str, row: WrittenRow) -> WrittenRow:
    if len(row.cells) > width and len(row.names) > width:
        message = f"line {row.line} has {len(row.names)} cells, and the table has {width} columns"
        advice = f"put quotes round each cell that holds {delimiter!r}"
        raise FileError("cells", f"{message}: {advice}", "Or set another --delimiter.", line=row.line)
    return row


def _with_added_columns(
    rows: Iterator[WrittenRow], delimiter: str, heading: Heading, chosen: list[int]
) -> Iterator[Piece]:
    names = heading.added_names()
    between = "," if delimiter == ONE_COLUMN else delimiter
    for row in rows:
        if "=" in row.raw and any(is_formula(value) and _CELL_REFERENCE.search(value) for value in row.values):
            message = f"line {row.line} has a formula, and a new column would move its cells: save the table as .xlsx"
            raise FileError("add_column", message, line=row.line)
        copied = 0
        for index in (index for index in chosen if index < len(row.cells) and not row.raw.isspace()):
            cell = row.cells[index]
            raw = row.raw[cell.start : cell.end]
            if delimiter == ONE_COLUMN and any(special in raw for special in DELIMITERS) and not cell.quoted:
                cell = Cell(cell.text, cell.start, cell.end, quoted=True)
                raw = _encode(cell, between, cell.text)
            yield row.raw[copied : cell.start] + raw + between
            if not heading.is_data(row):
                yield _encode(cell, between, names[index])
            elif is_text(cell.text):
                yield Slot(cell.text, raw, partial(_encode, cell, between))
            elif not is_formula(cell.text):
                yield raw
            copied = cell.end
        yield row.raw[copied:]


def _encode(cell: Cell, delimiter: str, text: str) -> str:
    starts_anew = text.lstrip()[:1] != cell.text.lstrip()[:1] or is_formula(text)
    if starts_anew and _READ_AS_FORMULA.match(text):
        text = f"'{text}"
    specials = "\r\n" + (DELIMITERS if delimiter == ONE_COLUMN else delimiter) + '"'
    if cell.quoted or any(text.count(special) > cell.text.count(special) for special in specials):
        return '"' + text.replace('"', '""') + '"'
    return text
