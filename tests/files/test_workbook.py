import re
from contextlib import suppress
from datetime import datetime
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.files import FileError, Source, texts_in
from tests.support.files import parts_of, rewritten, source, workbook, zipped

SHEET = "xl/worksheets/sheet1.xml"
SIMPLE = [["id", "comment"], [1, "mama"]]


def survey(book):
    sheet, bold = book.add_worksheet("Replies"), book.add_format({"bold": True})
    sheet.merge_range("A1:D1", "mama", bold)
    rows = [[1, "mama", None, 3], [2, None, None, 4], [3, "NA", None, 5], [4, 7, None, 1]]
    columns = [{"header": name} for name in ("id", "comment", "date", "rating")]
    sheet.add_table("A3:D7", {"data": rows, "columns": columns})
    sheet.write("B4", "mama", bold)
    sheet.write_rich_string("B5", "hari ", bold, "las", "sanai ow")
    sheet.write_datetime("C4", datetime(2026, 1, 3), book.add_format({"num_format": "yyyy-mm-dd"}))
    sheet.write_formula("B8", '=B4&"x"', None, "mamax")
    sheet.write_blank("E4", None, bold)
    sheet.write_blank("G4", None, bold)
    sheet.write_comment("B4", "mama")
    sheet.set_column("B:B", 40)
    sheet.set_column("E:XFD", None, None, {"hidden": True})
    chart = book.add_chart({"type": "bar"})
    chart.add_series({"values": "=Replies!$D$4:$D$7"})
    sheet.insert_chart("A10", chart)
    book.add_worksheet("Notes").write("A1", "mama")


def opened(data, **options):
    return openpyxl.load_workbook(BytesIO(data), **options)


def column(data, letter):
    return [cell.value for cell in opened(data).active[letter]]


def test_only_the_chosen_cells_change_and_the_chart_and_all_else_keep_their_bytes():
    before = workbook(survey)
    after = rewritten(before, "xlsx", "comment")
    assert column(after, "B") == [None, None, "comment", "MAMA", "HARI LASSANAI OW", "NA", 7, '=B4&"x"']
    old, new = parts_of(before), parts_of(after)
    assert list(old) == list(new)
    assert [name for name in old if old[name] != new[name]] == [SHEET]
    chosen = re.compile(rb'<c r="B[45]".*?</c>')
    assert chosen.sub(b"", old[SHEET]) == chosen.sub(b"", new[SHEET])
    sheet = opened(after, rich_text=True).active
    assert sheet["B4"].font.b
    assert [(str(run), hasattr(run, "font") and run.font.b) for run in sheet["B5"].value][1] == ("LASSANAI", True)


def test_an_added_column_follows_the_last_and_joins_the_table():
    before = workbook(survey)
    after = rewritten(before, "xlsx", "comment", add_column=True)
    assert column(after, "E") == [None, None, "comment (Sinhala)", "MAMA", "HARI LASSANAI OW", "NA", 7, None]
    assert all(column(after, letter) == column(before, letter) for letter in "ABCD")
    sheet = opened(after).active
    [table] = sheet.tables.values()
    assert (table.ref, table.autoFilter.ref, table.column_names[-1]) == ("A3:E7", "A3:E7", "comment (Sinhala)")
    widths = sheet.column_dimensions
    assert (widths["E"].width, widths["E"].hidden, widths["F"].hidden) == (widths["B"].width, False, True)
    assert re.findall(rb'<c r="([A-Z])4"', parts_of(after)[SHEET]) == [b"A", b"B", b"C", b"D", b"E", b"G"]


def test_added_columns_clear_a_note_far_down_and_join_a_filter():
    def build(book):
        book.worksheets()[0].autofilter("A1:C300")
        book.worksheets()[0].write("C300", "note")

    after = rewritten(workbook(build, One=[["a", "b"], *[["x", "y"]] * 250]), "xlsx", "b", "a", add_column=True)
    assert opened(after).active.auto_filter.ref == "A1:E300"
    assert list(opened(after, read_only=True).active.values)[1] == ("x", "y", None, "X", "Y")


def test_the_header_of_an_excel_table_stays_even_if_every_row_is_asked_for():
    assert column(rewritten(workbook(survey), "xlsx", "2", header=False, sheets=("Replies",)), "B")[2] == "comment"


@pytest.mark.parametrize("text", ["=1+1", '=HYPERLINK("x")', "</t><f>1</f>", " a\nb & c ", "1"])
def test_converted_text_stays_text(text):
    cell = opened(rewritten(workbook(One=SIMPLE), "xlsx", "comment", change=lambda _: text)).active["B2"]
    assert (cell.data_type, cell.value) == ("s", text)


def test_control_characters_and_their_escapes_survive():
    text = "a\rb\x01_x000D_"
    after = rewritten(workbook(One=SIMPLE), "xlsx", "comment", change=lambda _: text)
    assert texts_in(source(after, "xlsx", "comment")) == texts_in(source(workbook(A=[["a"], [text]]), "xlsx", "a"))
    assert texts_in(source(after, "xlsx", "comment")) == [text]


def test_a_sheet_with_prefixes_and_without_cell_references():
    parts = parts_of(workbook(One=SIMPLE))
    sheet = re.sub(rb"<(/?)(?=\w)", rb"<\1x:", parts[SHEET]).replace(b"xmlns=", b"xmlns:x=")
    parts[SHEET] = re.sub(rb' r="\w+"', b"", sheet)
    assert column(rewritten(zipped(parts), "xlsx", "comment"), "B") == ["comment", "MAMA"]
    assert column(rewritten(zipped(parts), "xlsx", "comment", add_column=True), "C") == ["comment (Sinhala)", "MAMA"]


def test_excel_is_told_to_calculate_the_formulas_again():
    parts = parts_of(workbook(One=SIMPLE))
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")
    assert b'fullCalcOnLoad="1"' in parts_of(rewritten(zipped(parts), "xlsx", "comment"))["xl/workbook.xml"]


@pytest.mark.parametrize(
    ("columns", "sheets", "message"),
    [
        (["comment"], (), "2 sheets have 'comment'; the choice is 'May', 'June'$"),
        (["2"], (), "no sheet is chosen; the choice is 'May', 'June', 'Notes'"),
        (["comment"], ("July",), "there is no sheet 'July'"),
    ],
)
def test_a_sheet_is_never_guessed(columns, sheets, message):
    book = workbook(May=SIMPLE, June=SIMPLE, Notes=[["x"]], Empty=[])
    with pytest.raises(FileError, match=message):
        rewritten(book, "xlsx", *columns, sheets=sheets)
    assert texts_in(source(book, "xlsx", "comment", sheets=("june", "May"))) == ["mama", "mama"]


def test_cells_to_score_keep_blank_rows_and_give_a_formulas_result():
    def build(book):
        book.worksheets()[0].write_formula("B4", "=B2", None, "mama")

    rows = source(workbook(build, One=SIMPLE), "xlsx", "comment", "id").cells()
    assert [(row.line, row.values) for row in rows] == [(2, ["mama", "1"]), (3, ["", ""]), (4, ["mama", ""])]


def test_a_workbook_past_the_limit_is_refused_before_it_is_unpacked():
    book = zipped(parts_of(workbook(One=SIMPLE)) | {SHEET: "not even XML" * 10_000})
    with pytest.raises(FileError, match=r"unpacks to 13\d,\d+ bytes, and the limit is 100,000"):
        texts_in(Source(BytesIO(book), source(b"", "xlsx").layout, max_unpacked=100_000))


def test_one_text_in_many_cells_cannot_get_round_the_limit():
    book = workbook(One=[["text"], *[["mama " * 2000]] * 100])
    with pytest.raises(FileError, match="its cells hold over 200,000 characters"):
        texts_in(Source(BytesIO(book), source(b"", "xlsx").layout, max_unpacked=100_000))


@pytest.mark.parametrize(
    ("part", "content", "message"),
    [
        (SHEET, '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "no document type"),
        (SHEET, "<row>" * 1000, "too intricate"),
        ("_xmlsignatures/sig1.xml", "<a/>", "digital signature"),
    ],
    ids=["entities", "deep", "signed"],
)
def test_what_cannot_be_converted_safely_is_refused(part, content, message):
    with pytest.raises(FileError, match=message):
        rewritten(zipped(parts_of(workbook(One=SIMPLE)) | {part: content}), "xlsx", "comment")


BOOK = workbook(survey)
PARTS = parts_of(BOOK)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    name=st.sampled_from([None, SHEET, "xl/workbook.xml", "xl/sharedStrings.xml", "xl/tables/table1.xml"]),
    place=st.integers(0, 9999),
    new=st.sampled_from([b"", b"9" * 30, b"-", b"\xff", b"Z", b"0", "²".encode()]),
    add_column=st.booleans(),
)
def test_a_damaged_workbook_is_converted_or_refused(name, place, new, add_column):
    data = PARTS[name] if name else BOOK
    places = [found.start() for found in re.finditer(rb"[A-Z0-9]", data)]
    place = places[place % len(places)]
    data = data[:place] + new + data[place + 1 :]
    with suppress(FileError):
        rewritten(zipped(PARTS | {name: data}) if name else data, "xlsx", "comment", add_column=add_column)
