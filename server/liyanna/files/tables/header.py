"""Finds a table's header and the chosen columns, from its first rows. No row is left out on a guess."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from liyanna.files.errors import SHOWN_NAMES, ColumnError, FileError, Note
from liyanna.files.layout import Layout
from liyanna.files.tables.rows import Row
from liyanna.files.tables.values import is_datum

SAMPLE_ROWS = 200
MAX_HEADER_ROW = 20

_SHOWN_CHARACTERS = 40
_LABEL_WORD = (
    "answer|author|baseline|body|caption|comment|content|date|description|email|english|feedback|hypothesis|id|input"
    "|label|message|name|note|output|phrase|post|question|rating|reference|remark|reply|replies|response|review|score"
    "|sentence|singlish|sinhala|source|target|text|timestamp|title|translation|tweet|typed|user|username|wanted|word"
)
_LABEL = re.compile(rf"(?:(?:{_LABEL_WORD})s? ?){{1,3}}\d?")


@dataclass(frozen=True)
class Heading:
    header: Row | None
    names: list[str]
    chosen: list[int]

    def is_data(self, row: Row) -> bool:
        return self.header is None or row.line > self.header.line

    def pick(self, row: Row) -> Row:
        return Row(row.line, [row.values[index] if index < len(row.values) else "" for index in self.chosen])

    def added_names(self) -> dict[int, str]:
        """The name of the new column for each chosen one."""
        added = {index: f"{self.names[index] or f'Column {index + 1}'} (Sinhala)" for index in self.chosen}
        taken = set(map(_key, self.names))
        for name in added.values():
            if _key(name) in taken:
                raise FileError("add_column", f"there would be two columns called {name!r}: rename or remove one")
            taken.add(_key(name))
        return added


def find_heading(rows: Sequence[Row], layout: Layout, note: Callable[[Note], None], unit: str) -> Heading:
    """`rows` are the first that are not blank. `unit` is what their numbers count: a line or a row."""
    if not layout.header:
        names = [str(number + 1) for number in range(max(len(row.names) for row in rows))]
        return Heading(None, names, _choose(names, layout.columns, None))
    given = named_header(rows, layout.columns) if layout.header_row is None else _row_at(rows, layout.header_row, unit)
    evident = None if given else _evident_header(rows)
    header = given or evident or next(iter(_wide_rows(rows)), rows[0])
    width = max(len(row.names) for row in rows if row.line >= header.line)
    names = header.names + [""] * (width - len(header.names))
    heading = Heading(header, names, _choose(names, layout.columns, header.line))
    if given:
        return heading

    skipped = [row for row in rows if row.line < header.line and heading.pick(row).names]
    if evident and not skipped:
        note(Note("header", f"{unit.title()} {header.line} is taken as the header.", "If it is data, use --no-header."))
        return heading
    first = skipped[0] if skipped else header
    cells = ", ".join(repr(name[:_SHOWN_CHARACTERS]) for name in first.names[:5])
    doubt = f"a title above {unit} {header.line}" if skipped else "the names of the columns"
    raise FileError(
        "header",
        f"the header is unclear: {unit} {first.line} ({cells}) could be data or {doubt}",
        "Give --column the column's name, or use --no-header to convert every row, or --header-row NUMBER.",
        columns=names,
        header_row=header.line,
    )


def named_header(rows: Sequence[Row], columns: tuple[str, ...]) -> Row | None:
    """The first row that has every chosen name. A title can be the same word, so a row with more names goes first."""
    wanted = {_key(column) for column in columns if not column.isdecimal()}
    found = [row for row in rows[:MAX_HEADER_ROW] if wanted and wanted <= set(map(_key, row.names))]
    header = min(found, key=lambda row: len(row.names) == 1, default=None)
    if header and len(header.names) == 1 and (evident := _evident_header(rows)) and len(evident.names) > 1:
        return None
    return header


def is_label(name: str) -> bool:
    """Whether it is what columns are commonly called."""
    return bool(_LABEL.fullmatch(_key(name)))


def _row_at(rows: Sequence[Row], number: int, unit: str) -> Row:
    for row in rows:
        if row.line == number:
            return row
    raise FileError(
        "header", f"{unit} {number} cannot be the header: it is blank, or not among the first {SAMPLE_ROWS}"
    )


def _wide_rows(rows: Sequence[Row]) -> list[Row]:
    """The rows at the top that are not a title in the first cell, over a table of several columns."""
    later = rows[len(rows) // 2 :]
    several = 2 * sum(len(row.names) > 1 for row in later) > len(later)
    return [row for row in rows[:MAX_HEADER_ROW] if len(row.names) > several]


def _evident_header(rows: Sequence[Row]) -> Row | None:
    """The first row that has no data, and a usual name or a word over a column of numbers, dates or addresses."""
    for row in _wide_rows(rows):
        names = row.names[:SHOWN_NAMES]
        if any(map(is_datum, names)):
            continue
        below = [other.values for other in rows[: 2 * MAX_HEADER_ROW] if other.line > row.line]
        for index, name in enumerate(names):
            column = [value for values in below if index < len(values) and (value := values[index].strip())]
            if is_label(name) or (name and column and all(map(is_datum, column))):
                return row
    return None


def _choose(names: list[str], columns: tuple[str, ...], header_row: int | None) -> list[int]:
    if not columns:
        if len(names) > 1:
            raise ColumnError("no column is chosen", names, header_row=header_row)
        return [0]
    places = defaultdict(list)
    for index, name in enumerate(names):
        places[_key(name)].append(index)
    return [_position(names, places, column) for column in columns]


def _position(names: list[str], places: dict[str, list[int]], column: str) -> int:
    if column.isdecimal():
        number = float(column)  # int() refuses very long numbers.
        found = [int(number) - 1] if 1 <= number <= len(names) else []
    else:
        alike = places.get(_key(column), [])
        found = [index for index in alike if names[index] == column] or alike
    if not found:
        hint = "Give a column's name, or its number from 1. If the cells are cut in the wrong places, set --delimiter."
        raise ColumnError(f"there is no column {column!r}", names, hint)
    if len(found) > 1:
        numbers = " or ".join(str(index + 1) for index in found[:SHOWN_NAMES])
        raise ColumnError(f"{len(found)} columns are called {column!r}", names, f"Give its number: {numbers}.")
    return found[0]


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())
