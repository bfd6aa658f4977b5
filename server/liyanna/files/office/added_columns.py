"""Adds columns to a sheet. They follow the last one in use, so no formula, chart or filter has to move."""

from collections.abc import Iterator

from liyanna.files.errors import FileError, Note
from liyanna.files.office.cells import cell_slot, text_cell
from liyanna.files.office.sheets import MAX_COLUMNS, Sheet, Styled, letters_of, stored_form
from liyanna.files.office.xml import Edit, Element, Part, escaped
from liyanna.files.pieces import Piece
from liyanna.files.source import Source
from liyanna.files.tables.header import Heading
from liyanna.files.tables.values import is_text


class AddedColumns:
    def __init__(self, sheet: Sheet, heading: Heading) -> None:
        self._sheet, self._part = sheet, sheet.part
        self._header_row = heading.header.line if heading.header else 0
        self._names = heading.added_names()
        self._first = 1 + max([*self._last_columns(), *self._names])
        self._places = {index: place for place, index in enumerate(sorted(self._names), self._first)}
        self._last = max(self._places.values())
        if self._last >= MAX_COLUMNS:
            raise FileError("add_column", f"the sheet {sheet.name!r} has no free column")

    def read(self, source: Source) -> Iterator[Piece]:
        letters = " and ".join(map(letters_of, self._places.values()))
        source.note(Note("added_column", f"The Sinhala is in column {letters} of the sheet {self._sheet.name!r}."))
        yield from source.archive.edited(self._part, self._sheet_edits())
        for part, table in self._sheet.tables:
            if self._ends_beside(table) and table.get("headerRowCount") != "0":
                yield from source.archive.edited(part, self._table_edits(part, table))

    def _last_columns(self) -> Iterator[int]:
        for _, element in self._sheet.elements("mergeCell"):
            if element.name == "row":
                yield max((index for index, cell in self._sheet.cells(element).items() if cell.children), default=0)
            elif (area := self._sheet.area(element)).bottom >= self._header_row:
                yield area.right

    def _ends_beside(self, element: Element) -> bool:
        """A filter or table that ends there takes the new columns in, or sorting it would part them from their rows."""
        area = self._sheet.area(element) if element.get("ref") else None
        return bool(area and area.top == self._header_row and area.right == self._first - 1)

    def _widened(self, part: Part, element: Element) -> Edit:
        area = self._sheet.area(element)
        return part.retagged(element, ref=area._replace(right=max(area.right, self._last)))

    def _sheet_edits(self) -> Iterator[Edit]:
        for number, element in self._sheet.elements("dimension", "cols", "autoFilter"):
            if element.name == "row":
                yield from self._row_edits(number, element) if number >= self._header_row else ()
            elif element.name == "cols":
                yield from self._width_edits(element)
            elif element.name == "dimension" or self._ends_beside(element):
                yield self._widened(self._part, element)

    def _row_edits(self, number: int, row: Element) -> Iterator[Edit]:
        cells = self._sheet.cells(row)
        if "spans" in row.attributes:
            yield self._part.retagged(row, spans=None)
        for index, place in self._places.items():
            cell = cells.get(index)
            style, name = cell.get("s") if cell else "", f"{letters_of(place)}{number}"
            new: Piece
            if number == self._header_row:
                new = text_cell(row.prefix, name, style, Styled(self._names[index]))
            elif cell and (styled := self._sheet.styled(cell)):
                slot = cell_slot(row.prefix, name, style, styled, None)
                new = slot if is_text(styled.text) else slot.raw
            elif cell and cell.children and not cell.child("f"):
                copy = [self._part.retagged(cell, r=name)]
                new = "".join(map(str, self._part.spliced(copy, cell.start, self._part.end(cell))))
            else:
                continue
            # Empty cells that only have a style may lie there and beyond.
            later = [other for at, other in cells.items() if at >= place]
            start = later[0].start if later else self._part.end(list(cells.values())[-1])
            yield Edit(start, self._part.end(cells[place]) if place in cells else start, new)

    def _width_edits(self, columns: Element) -> Iterator[Edit]:
        """Each new column is as wide as its original."""
        widths = []
        for column in columns.children:
            low, high = (self._sheet.number(column.get(edge), 2 * MAX_COLUMNS) - 1 for edge in ("min", "max"))
            kept = [(low, min(high, self._first - 1)), (max(low, self._last + 1), high)]
            copies = [(place, place) for index, place in self._places.items() if low <= index <= high]
            for start, end in kept + copies:
                if start <= end:
                    shown = {"hidden": None} if (start, end) in copies else {}
                    tag = str(self._part.retagged(column, min=start + 1, max=end + 1, **shown).new)
                    widths.append((start, tag + self._part.text(self._part.inside(column), self._part.end(column))))
        ordered = "".join(tag for _, tag in sorted(widths))
        yield Edit(
            columns.start,
            self._part.end(columns),
            ordered and f"<{columns.prefix}cols>{ordered}</{columns.prefix}cols>",
        )

    def _table_edits(self, part: Part, table: Element) -> Iterator[Edit]:
        yield self._widened(part, table)
        for child in table.children:
            if child.name == "autoFilter" and child.get("ref"):
                yield self._widened(part, child)
            elif child.name == "tableColumns":
                yield part.retagged(child, count=len(child.children) + len(self._places))
                last = max((self._sheet.number(column.get("id"), 2**32) for column in child.children), default=0)
                for number, index in enumerate(self._places, last + 1):
                    name = escaped(stored_form(self._names[index])).replace("\n", "_x000a_").replace("\t", "_x0009_")
                    yield Edit(child.close, child.close, f'<{child.prefix}tableColumn id="{number}" name="{name}"/>')
