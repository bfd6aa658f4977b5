"""The sheets of a workbook, and what their cells hold."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from liyanna.files.office.archive import Archive
from liyanna.files.office.xml import Element, Part
from liyanna.files.tables.header import SAMPLE_ROWS
from liyanna.files.tables.rows import Row

MAX_COLUMNS = 16_384
MAX_ROWS = 1_048_576

_SAMPLE_CELLS, _SAMPLE_CHARACTERS = 30_000, 1000
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")


class Styled(NamedTuple):
    text: str
    runs: tuple[tuple[str, str], ...] = ()
    """If parts of the text have their own formatting: the XML of that, and the part."""


class Area(NamedTuple):
    """Columns count from 0, and rows from 1."""

    left: int
    top: int
    right: int
    bottom: int

    def __str__(self) -> str:
        return f"{letters_of(self.left)}{self.top}:{letters_of(self.right)}{self.bottom}"


class Sheet:
    def __init__(self, archive: Archive, name: str, target: str, strings: list[Styled]) -> None:
        self.name = name
        self._archive, self._target, self._strings = archive, target, strings

    @cached_property
    def part(self) -> Part:
        return self._archive.part(self._target)

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows that are not blank."""
        rows: list[Row] = []
        room = _SAMPLE_CELLS
        for number, row in self.elements():
            values = {
                index: value
                for index, cell in self.cells(row).items()
                if (value := self.value(cell)[:_SAMPLE_CHARACTERS].strip())
            }
            if values:
                rows.append(Row(number, [values.get(index, "") for index in range(max(values) + 1)]))
                room -= max(values)
            if len(rows) == SAMPLE_ROWS or room < 0:
                break
        return rows

    @cached_property
    def tables(self) -> list[tuple[Part, Element]]:
        """The ranges that are formatted as tables."""
        parts = self._archive.linked(self.part.name, "table")
        return [(part, table) for part in parts for table in part.elements("table")]

    def elements(self, *others: str) -> Iterator[tuple[int, Element]]:
        """Each row with its number, and any `others`."""
        number = 0
        for element in self.part.elements("row", *others):
            if element.name == "row":
                number = self.number(element.get("r") or str(number + 1), MAX_ROWS)
            if element.name != "row" or element.children:
                yield number, element

    def cells(self, row: Element) -> dict[int, Element]:
        cells, index = {}, -1
        for cell in row.children:
            if cell.name == "c":
                place = cell.attributes.get("r")
                index = index_of(place.rstrip("0123456789")) if place else index + 1
                if not 0 <= index < MAX_COLUMNS:
                    raise self.part.damaged("a cell is outside the sheet")
                cells[index] = cell
        return cells

    def value(self, cell: Element) -> str:
        """A text, a number as it is stored, or a formula's last result."""
        if styled := self.styled(cell):
            return styled.text
        stored = cell.child("v")
        return _unescaped(stored.text) if stored else ""

    def styled(self, cell: Element) -> Styled | None:
        """None unless the cell holds text of its own."""
        kind = cell.attributes.get("t")
        if kind not in ("s", "inlineStr", "str") or cell.child("f"):
            return None
        if inline := cell.child("is"):
            return _styled(self.part, inline)
        if not (stored := cell.child("v")) or not stored.text:
            return None
        if kind == "s":
            return self._strings[self.number(stored.text, len(self._strings) - 1)]
        return None if self._has_array_formulas else Styled(_unescaped(stored.text))

    def number(self, text: str, most: int) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and int(text) <= most):
            raise self.part.damaged("a number is out of range")
        return int(text)

    def area(self, element: Element) -> Area:
        if not (corners := _REFERENCE.findall(element.get("ref"))):
            raise self.part.damaged("a range has no cells")
        (left, top), (right, bottom) = corners[0], corners[-1]
        return Area(index_of(left), int(top), index_of(right), int(bottom))

    @cached_property
    def _has_array_formulas(self) -> bool:
        """The cells that one fills are written as some programs write plain text."""
        return b't="array"' in self.part.data


def sheets_of(archive: Archive, workbook: Part) -> Iterator[tuple[Sheet, bool]]:
    """Each sheet of cells, and whether it is visible."""
    parts = archive.linked(workbook.name, "sharedStrings")
    strings = [_styled(part, item) for part in parts for item in part.elements("si")]
    links = archive.links(workbook.name)
    sheets = {links.get(sheet.get("id")): sheet for sheet in workbook.elements("sheet")}
    for link, sheet in sheets.items():
        if link and link.kind == "worksheet":
            yield Sheet(archive, sheet.get("name"), link.target, strings), sheet.get("state") in ("", "visible")


@lru_cache(MAX_COLUMNS)
def index_of(letters: str) -> int:
    index = 0
    for letter in letters[:4].upper():
        index = 26 * index + ord(letter) - ord("A") + 1
    return index - 1


def letters_of(index: int) -> str:
    before, last = divmod(index, 26)
    return (letters_of(before - 1) if before else "") + chr(ord("A") + last)


def stored_form(text: str) -> str:
    """Excel writes a control character as _x000D_, and so has to escape text that looks like that."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)|[\0-\x08\x0b-\x1f]", lambda found: f"_x{ord(found[0]):04X}_", text)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _styled(part: Part, item: Element) -> Styled:
    runs = []
    for child in item.children:
        text = child if child.name == "t" else child.child("t") if child.name == "r" else None
        if text:
            style = child.child("rPr")
            runs.append((part.raw(style) if style else "", _unescaped(text.text)))
    return Styled("".join(text for _, text in runs), tuple(runs) if any(style for style, _ in runs) else ())
