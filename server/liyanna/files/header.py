"""Finds a table's delimiter, its header row and the chosen columns, from its first lines."""

import re
from collections import defaultdict
from dataclasses import dataclass
from statistics import multimode

from liyanna.files.errors import SHOWN_COLUMNS, ColumnError
from liyanna.files.layout import Layout
from liyanna.files.rows import Row, read_rows

SAMPLE_LINES = 200
MAX_HEADER_ROW = 20
DELIMITERS = ",;\t|"
DECLARABLE_DELIMITERS = DELIMITERS + ":^~"
ONE_COLUMN = "\x1f"
"""Stands in for the delimiter of a one-column table, whose cells may hold any of the usual ones without quotes."""

# Excel reads this from the first line.
_DECLARED_DELIMITER = re.compile(rf"sep=([{DECLARABLE_DELIMITERS}])\s*\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Shape:
    delimiter: str
    header: Row | None
    skipped_lines: int
    """How many lines come before the first row of data."""
    width: int
    chosen: list[int]


def find_shape(sample: list[str], layout: Layout) -> Shape | None:
    """None for a file without any cell."""
    declared = _DECLARED_DELIMITER.match(sample[0]) if sample else None
    skipped = 1 if declared else 0
    delimiter = layout.delimiter or (declared and declared[1]) or _find_delimiter(sample, layout)
    rows = _filled_rows(sample[skipped:], delimiter, 1 + skipped)
    if not rows:
        return None
    if not layout.header:
        names = [str(number + 1) for number in range(max(len(row.names) for row in rows))]
        return Shape(delimiter, None, skipped, _usual_width(rows), _choose(names, layout.columns))
    header = _named_header(rows, layout.columns) or _likely_header(rows)
    lines = len(re.findall(r"\r\n?|\n|[^\r\n]\Z", header.raw))
    names = [cell.text.strip() for cell in header.cells]
    used = max(len(row.names) for row in rows if row.line >= header.line)
    return Shape(delimiter, header, header.line + lines - 1, len(names), _choose(names[:used], layout.columns))


def _filled_rows(lines: list[str], delimiter: str, first_line: int = 1) -> list[Row]:
    return [row for row in read_rows(lines, delimiter, first_line, strict=False) if row.names]


def _usual_width(rows: list[Row]) -> int:
    """Titles and notes are above the table, so the later rows decide."""
    return max(multimode(len(row.cells) for row in rows[len(rows) // 2 :]), default=0)


def _find_delimiter(sample: list[str], layout: Layout) -> str:
    """The delimiter under which the header has the chosen names, and then the most rows have the same width."""
    if layout.format == "tsv":
        return "\t"
    fits = {}
    for delimiter in DELIMITERS:
        rows = _filled_rows(sample, delimiter)
        width = _usual_width(rows)
        header = _named_header(rows, layout.columns)
        even = sum(len(row.cells) == width for row in rows)
        if header and len(header.cells) > 1:
            fits[delimiter] = (True, even if width > 1 else 0)
        elif width > 1 and even > len(rows) // 2 - 1:
            fits[delimiter] = (False, even)
    return max(fits, key=fits.__getitem__, default=ONE_COLUMN)


def _named_header(rows: list[Row], columns: tuple[str, ...]) -> Row | None:
    """The first row that has every chosen name. A title can be the same word, so a row with more names goes first."""
    wanted = {_key(column) for column in columns if not column.isdecimal()}
    found = [row for row in rows[:MAX_HEADER_ROW] if wanted and wanted <= set(map(_key, row.names))]
    if _usual_width(rows) > 1:
        found = [row for row in found if len(row.cells) > 1]
    return min(found, key=lambda row: len(row.names) == 1, default=None)


def _likely_header(rows: list[Row]) -> Row:
    """The first row that reaches well across the table. Excel pads a title with empty cells, so those do not count.

    Some of a header's names can be blank, so a row that reaches the last column need only be half as full as any.
    """
    width = _usual_width(rows)
    top = [row.names[:width] for row in rows[:MAX_HEADER_ROW]]
    filled = [sum(map(bool, names[1:])) for names in top]
    most = max(filled)
    for row, names, count in zip(rows, top, filled, strict=False):
        if 2 * count > most or (len(names) == width and 2 * (count + 1) > most):
            return row
    return rows[0]


def _choose(names: list[str], columns: tuple[str, ...]) -> list[int]:
    if not columns:
        if len(names) > 1:
            raise ColumnError("no column is chosen", names)
        return [0]
    places = defaultdict(list)
    for index, name in enumerate(names):
        places[_key(name)].append(index)
    return sorted({_position(names, places, column) for column in columns})


def _position(names: list[str], places: dict[str, list[int]], column: str) -> int:
    if column.isdecimal():
        number = float(column)  # int() refuses very long numbers.
        found = [int(number) - 1] if 1 <= number <= len(names) else []
    else:
        alike = places.get(_key(column), [])
        found = [index for index in alike if names[index] == column] or alike
    if not found:
        hint = "Give --column a name, or a number from 1. If the cells are cut in the wrong places, set --delimiter."
        raise ColumnError(f"there is no column {column!r}", names, hint)
    if len(found) > 1:
        numbers = " or ".join(str(index + 1) for index in found[:SHOWN_COLUMNS])
        raise ColumnError(f"{len(found)} columns are called {column!r}", names, f"Use --column {numbers}.")
    return found[0]


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())
