"""Reads Excel workbooks (.xlsx). Only the chosen cells are written anew."""

from collections.abc import Iterator

from liyanna.files.errors import SHOWN_NAMES, FileError, listed
from liyanna.files.office.added_columns import AddedColumns
from liyanna.files.office.cells import cell_slot
from liyanna.files.office.sheets import Sheet, letters_of, sheets_of
from liyanna.files.office.xml import Edit, Element, Part
from liyanna.files.pieces import Piece
from liyanna.files.source import Source
from liyanna.files.tables.header import Heading, find_heading, named_header
from liyanna.files.tables.rows import Row
from liyanna.files.tables.values import is_text

_SHEET_HINT = "Choose with --sheet."


def read(source: Source) -> Iterator[Piece]:
    workbook, chosen = _open(source)
    for sheet, heading in chosen:
        if source.layout.add_column:
            yield from AddedColumns(sheet, heading).read(source)
        else:
            yield from source.archive.edited(sheet.part, _edits(sheet, heading))
    # Formulas that use the converted cells hold their old results until Excel calculates them again.
    stale = [settings for settings in workbook.elements("calcPr") if settings.get("fullCalcOnLoad") != "1"]
    if stale and not source.layout.add_column:
        yield from source.archive.edited(workbook, [workbook.retagged(stale[0], fullCalcOnLoad=1)])


def cells(source: Source) -> Iterator[Row]:
    for sheet, heading in _open(source)[1]:
        last = heading.header.line if heading.header else 0
        for number, row in sheet.elements():
            if number > last:
                yield from (Row(blank, [""] * len(heading.chosen)) for blank in range(last + 1, number))
                found = sheet.cells(row)
                yield Row(number, [_result(sheet, found, index, number) for index in heading.chosen])
                last = number


def _result(sheet: Sheet, cells: dict[int, Element], index: int, number: int) -> str:
    if not (cell := cells.get(index)):
        return ""
    if not (value := sheet.value(cell)) and cell.child("f") and cell.get("t") != "str":
        message = f"cell {letters_of(index)}{number} has a formula without a result: open the file, and save it again"
        raise FileError("cells", message, line=number)
    return value


def _open(source: Source) -> tuple[Part, list[tuple[Sheet, Heading]]]:
    workbook = source.archive.main_part("workbook", "an Excel workbook")
    chosen = _choose(list(sheets_of(source.archive, workbook)), source.layout.sheets, source.layout.columns)
    return workbook, [(sheet, find_heading(sheet.sample, source.layout, source.note, "row")) for sheet in chosen]


def _choose(sheets: list[tuple[Sheet, bool]], names: tuple[str, ...], columns: tuple[str, ...]) -> list[Sheet]:
    """The sheets that are named; or else the one visible sheet that has anything, or the named columns."""
    if names:
        known = {sheet.name.strip().casefold(): sheet for sheet, _ in sheets}
        for name in names:
            if name.strip().casefold() not in known:
                choices = [sheet.name for sheet, _ in sheets]
                message = f"there is no sheet {name!r}; the workbook has {listed(choices)}"
                raise FileError("sheet", message, _SHEET_HINT, sheets=choices)
        return [sheet for sheet in dict.fromkeys(known[name.strip().casefold()] for name in names) if sheet.sample]
    filled = [sheet for sheet, visible in sheets if visible]
    if len(filled) > SHOWN_NAMES:  # Too many to look through.
        columns = ()
    elif len(filled := [sheet for sheet in filled if sheet.sample]) < 2:
        return filled
    fitting = [sheet for sheet in filled if columns and named_header(sheet.sample, columns)]
    if len(fitting) == 1:
        return fitting
    choices = [sheet.name for sheet in fitting or filled]
    wanted = [column for column in columns if not column.isdecimal()]
    fault = f"{len(fitting) or 'no'} sheets have {listed(wanted)}" if wanted else "no sheet is chosen"
    raise FileError("sheet", f"{fault}; the choice is {listed(choices)}", _SHEET_HINT, sheets=choices)


def _edits(sheet: Sheet, heading: Heading) -> Iterator[Edit]:
    header_row = heading.header.line if heading.header else 0
    # Excel takes a workbook for damaged if the header cells of one of its tables differ from the names in the table.
    tables = [sheet.area(table) for _, table in sheet.tables if table.get("headerRowCount") != "0"]
    named = {(area.top, index) for area in tables for index in heading.chosen if area.left <= index <= area.right}
    for number, row in sheet.elements():
        for index, cell in sheet.cells(row).items() if number > header_row else ():
            styled = sheet.styled(cell) if index in heading.chosen and (number, index) not in named else None
            if styled and is_text(styled.text):
                end = sheet.part.end(cell)
                place, raw = f"{letters_of(index)}{number}", sheet.part.text(cell.start, end)
                yield Edit(cell.start, end, cell_slot(cell.prefix, place, cell.get("s"), styled, raw))
