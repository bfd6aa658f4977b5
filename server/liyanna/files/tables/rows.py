"""Cuts the lines of a table into rows and cells, and keeps how each was written."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from liyanna.files.errors import FileError

LONGEST_CELL = 2**24
"""Far above what a spreadsheet holds. It is what stops an unclosed quote from pulling a whole file into memory."""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    start: int
    end: int
    quoted: bool


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """The number of the line on which it starts, or of the row in a sheet."""
    values: list[str]

    @property
    def names(self) -> list[str]:
        """The cells without the spaces round them, and without the empty ones at the end."""
        names = [value.strip() for value in self.values]
        while names and not names[-1]:
            names.pop()
        return names


@dataclass(frozen=True, slots=True)
class WrittenRow(Row):
    raw: str
    cells: list[Cell]


def read_rows(lines: Iterable[str], delimiter: str, first_line: int = 1, strict: bool = True) -> Iterator[WrittenRow]:
    """Unless `strict`, a line whose quotes do not pair up is cut at every delimiter.

    Tab-separated files are never read strictly, as many are written without quoting and start a cell with a
    quotation mark that is simply part of the text.
    """
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    source = iter(lines)
    unread: deque[str] = deque()
    taken: list[str] = []

    def take() -> str | None:
        if taken and rereading:
            return None  # No line is read a third time.
        line = unread.popleft() if unread else next(source, None)
        if line is not None:
            taken.append(line)
        return line

    number = first_line
    while True:
        rereading = bool(unread)
        try:
            values = next(csv.reader(iter(take, None), delimiter=delimiter, skipinitialspace=True, strict=True), None)
            if values is None:
                return
            unquoted = delimiter == "\t" and any("\t" in value and "\n" in value for value in values)
        except csv.Error as error:
            if strict and delimiter != "\t":
                raise FileError(
                    "cells",
                    f"line {number} has a cell that opens with a quotation mark and does not end with one: "
                    'put the whole cell in quotes, and write each quotation mark inside it twice ("""hari"" kiyala")',
                    line=number,
                ) from error
            unquoted = True
        if unquoted:
            unread.extendleft(reversed(taken[1:]))
            del taken[1:]
            values = taken[0].rstrip("\r\n").split(delimiter)
        raw = "".join(taken)
        values = values or []
        yield WrittenRow(number, values, raw, _unquoted_cells(values) if unquoted else _cells(raw, values))
        number += len(taken)
        taken.clear()


def _cells(raw: str, values: list[str]) -> list[Cell]:
    """Find the values that `csv` read in the text that it read them from."""
    cells = []
    start = 0
    for value in values:
        while raw.startswith(" ", start):
            start += 1
        quoted = raw.startswith('"', start)
        end = start + len(value) + (value.count('"') + 2 if quoted else 0)
        cells.append(Cell(value, start, end, quoted))
        start = end + 1
    return cells


def _unquoted_cells(values: list[str]) -> list[Cell]:
    cells = []
    start = 0
    for value in values:
        cells.append(Cell(value, start, start + len(value), quoted=False))
        start += len(value) + 1
    return cells
