import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.files import ColumnError, FileError, texts_in
from tests.support.files import rewritten, source


@pytest.mark.parametrize(
    "template",
    [
        pytest.param("id,comment,by\n1,{},amal\n2,{},nimal\n", id="clean"),
        pytest.param("\ufeffcomment,by\r\n{},amal\r\n{},nimal\r\n", id="bom-crlf"),
        pytest.param("id,comment\r1,{}\r2,{}", id="cr-and-no-last-line-end"),
        pytest.param("price;comment;by\n1,50;{};amal\n2,75;{};nimal\n", id="semicolons-and-decimal-commas"),
        pytest.param("id\tcomment\n1\t{}\n2\t{}\n", id="tabs"),
        pytest.param("sep=;\nid;comment\n1;{}\n2;{}\n", id="sep-line"),
        pytest.param("\nid,comment\n\n1,{}\n,\n  \n2,{}\n\n\n", id="blank-rows"),
        pytest.param("Comments, May\n\nid;comment;by\n1;{};amal\n2;{};nimal\n", id="title"),
        pytest.param("Comment,,\nfrom,me,\n,,\nid,comment,by\n1,{},amal\n2,{},nimal\n", id="padded-title-and-notes"),
        pytest.param("comment\nid,comment\n1,{}\n2,{}\n", id="title-with-the-columns-name"),
        pytest.param('"id","comment"\n"1","{}"\n"2","{}"\n', id="all-quoted"),
        pytest.param('id, Comment , by\n1, {}, "a, b"\n2, "{}", c\n', id="spaces-and-case"),
        pytest.param(",comment\n0,{}\n1,{}\n", id="unnamed-index"),
        pytest.param("id,comment\n1,{},\n2,{},\n", id="trailing-delimiter"),
        pytest.param("id,comment,by\n1,{}\n2,{},nimal\ntotal\n", id="short-rows"),
        pytest.param('"row\nid",comment\n1,{}\n2,{}\n', id="line-break-in-header"),
        pytest.param("My list\n\ncomment\n{}\n{}\n", id="one-column-with-title"),
    ],
)
def test_files_as_people_save_them_change_in_the_chosen_cells_only(rewrite, template):
    assert rewrite(template.format("mama", "hari"), "csv", "comment") == template.format("MAMA", "HARI")


def test_quotes_and_line_breaks_in_cells_survive(rewrite):
    table = 'a,b,c\r\n"x ""y""","mama, ""oya""\nhari",5" disk\r\n'
    assert rewrite(table, "csv", "b") == 'a,b,c\r\n"x ""y""","MAMA, ""OYA""\nHARI",5" disk\r\n'


def test_a_single_column_needs_no_choice_and_may_hold_delimiters(rewrite):
    assert rewrite("text\nmama, oya\nhari\now\nna; ne\nha\n", "csv") == "text\nMAMA, OYA\nHARI\nOW\nNA; NE\nHA\n"


def test_columns_by_number_and_several_at_once(rewrite):
    assert rewrite("Title,,\nid,b,c\nx,y,z\n", "csv", "3", "2") == "Title,,\nid,b,c\nx,Y,Z\n"
    assert rewrite("2,x\n3,y\n", "csv", "2", header=False) == "2,X\n3,Y\n"


@pytest.mark.parametrize(
    "template",
    [
        pytest.param("name,comment,\na,{},\nb,{},a note\n", id="side-note"),
        pytest.param("anka,adahas\n1,{}\n2,{}\n", id="words-over-numbers"),
        pytest.param("dinaya,adahas\n3 Jan 2026,{}\n4 Jan 2026,{}\n", id="words-over-dates"),
        pytest.param("Report,,,May\n\nid,,b,\nx,{},y,z\nx,{},y,z\n", id="title-beside-and-blank-names"),
    ],
)
def test_an_evident_header_is_found_without_a_name(rewrite, template):
    assert rewrite(template.format("mama", "hari"), "csv", "2") == template.format("MAMA", "HARI")


@pytest.mark.parametrize(
    "table",
    [
        pytest.param("1,mama\n2,hari\n", id="numbered-data"),
        pytest.param("amal,mama\nnimal,hari\n", id="all-words"),
        pytest.param("amal,mama,\nnimal,hari,a note\nsunil,ow,\n", id="side-note"),
        pytest.param("amal,mama,NA\nnimal,hari,5\n", id="missing-number"),
        pytest.param("amal,mama\nnimal,comment\nsunil,ow\n", id="a-usual-name-in-the-data"),
    ],
)
def test_no_row_is_skipped_on_a_guess(rewrite, table):
    with pytest.raises(FileError, match=r"the header is unclear: line 1 \('(1|amal)', 'mama'") as caught:
        rewrite(table, "csv", "2")
    assert caught.value.cause == "header"
    assert "--no-header" in caught.value.hint
    assert "MAMA" in rewrite(table, "csv", "2", header=False)


def test_the_user_can_say_which_row_is_the_header(rewrite):
    table = "wartha,\n\nnama,adahas\namal,mama\n"
    with pytest.raises(ColumnError) as caught:
        rewrite(table, "csv")
    assert caught.value.details == {"columns": ["nama", "adahas"], "header_row": 3}
    assert rewrite(table, "csv", "1", header_row=3) == table.replace("amal", "AMAL")
    with pytest.raises(FileError, match="line 2 cannot be the header"):
        rewrite(table, "csv", "1", header_row=2)


def test_an_added_column_stands_beside_its_original(rewrite):
    table = 'Title\r\nid;text;by\r\n1;"a;b";x\r\n\r\n2;NA;y\r\n3;;z\r\n4;=NOW();w\r\n5\r\n'
    assert rewrite(table, "csv", "text", add_column=True).split("\r\n") == [
        *["Title", "id;text;text (Sinhala);by", '1;"a;b";"A;B";x', ""],
        *["2;NA;NA;y", "3;;;z", "4;=NOW();;w", "5", ""],
    ]
    assert rewrite("a,b\n", "csv", "2", "1", header=False, add_column=True) == "a,A,b,B\n"


def test_a_single_column_is_quoted_when_it_gains_a_neighbour(rewrite):
    added = rewrite("text\nmama, oya\nhari\now\n", "csv", add_column=True)
    assert list(csv.reader(added.splitlines()))[:2] == [["text", "text (Sinhala)"], ["mama, oya", "MAMA, OYA"]]


@pytest.mark.parametrize(
    ("table", "message"),
    [("text,n\na,1\n,=SUM(B2:B2)\n", "line 3 has a formula"), ("text,text (Sinhala)\na,b\n", "two columns called")],
)
def test_a_column_is_not_added_where_it_would_do_harm(rewrite, table, message):
    with pytest.raises(FileError, match=message):
        rewrite(table, "csv", "text", add_column=True)


def test_a_message_lists_only_the_first_hundred_columns(rewrite):
    with pytest.raises(ColumnError, match=r"'c99' and 900 more$"):
        rewrite(",".join(f"c{number}" for number in range(1_000)), "csv", "text")


def test_a_given_delimiter_is_used(rewrite):
    assert rewrite("a:b\nx,1:y,2\n", "csv", "b", delimiter=":") == "a:b\nx,1:Y,2\n"


@pytest.mark.parametrize(
    "cells",
    [['"hari" kiyala', "mama"], ['"hari kiyala', "mama"], ['"hari', 'mama"'], ['"hari\nmama"', '"a ""b"""']],
    ids=["quoted-word", "unclosed-quote", "quotes-on-two-rows", "excel"],
)
def test_tsv_is_read_with_or_without_quoting(rewrite, cells):
    template = "id\ttext\tby\n1\t{}\tamal\n2\t{}\tnimal\n"
    assert rewrite(template.format(*cells), "tsv", "text") == template.format(*map(str.upper, cells))


@pytest.mark.parametrize("text", ["=1+1", "+94", "-x", "@sum(1)", " =1", "\t=1"])
def test_a_cell_that_was_text_does_not_become_a_formula(rewrite, text):
    assert rewrite("id,a\n1,mama\n", "csv", "a", change=lambda _: text) == f"id,a\n1,'{text}\n"


def test_a_delimiter_in_the_new_text_cannot_start_a_new_cell(rewrite):
    assert rewrite("id,a\n1,mama\n", "csv", "a", change=lambda _: 'x,="y"') == 'id,a\n1,"x,=""y"""\n'
    assert rewrite("a\nmama\n", "csv", "a", change=lambda _: "x;=1") == 'a\n"x;=1"\n'


def test_mentions_and_dashes_gain_no_apostrophe(rewrite):
    assert rewrite("a\n@amal hari\n- ow\n=) ela\n", "csv", "a") == "a\n@AMAL HARI\n- OW\n=) ELA\n"


def test_formulas_and_marks_for_missing_values_are_not_text():
    assert texts_in(source("a\n=sum(b1:b3)\n=B2*rate\n#N/A\nNULL\nNaN\nNA\nnan\nNone\nna\n", "csv", "a")) == ["na"]


@pytest.mark.parametrize("content", ["", "\n\n", "\ufeff", "id,comment\n", "id,comment"])
def test_a_table_without_data_is_copied(rewrite, content):
    assert rewrite(content, "csv", "comment") == content


def test_a_long_cell_in_another_column_is_no_obstacle(rewrite):
    assert rewrite(f"a,b\nx,{'y' * 200_000}\n", "csv", "a") == f"a,b\nX,{'y' * 200_000}\n"


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ((), "no column is chosen; the file has 'id', 'text', 'text'"),
        (("comment",), "there is no column 'comment'"),
        (("4",), "there is no column '4'"),
        (("0",), "there is no column '0'"),
        (("text",), "2 columns are called 'text'"),
    ],
)
def test_a_wrong_choice_lists_the_columns(rewrite, columns, message):
    with pytest.raises(ColumnError, match=message) as caught:
        rewrite("Title;;\nid;text;text\n1;a;b\n", "csv", *columns)
    assert caught.value.columns == ["id", "text", "text"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3,mama, oya", "line 5 has 3 cells, and the table has 2 columns"),
        ('3,"mama\n4,oya', "line 5 has a cell that opens with a quotation mark"),
        ('3,"mama" kiyala', "line 5 has a cell that opens with a quotation mark"),
    ],
)
def test_a_broken_row_is_named(rewrite, row, message):
    with pytest.raises(FileError, match=message):
        rewrite(f'id,text\n1,"a\nb"\n2,c\n{row}\n5,d\n6,e\n', "csv", "text")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    rows=st.lists(st.lists(st.text('ab ,;"\r\nම', max_size=6).map(str.strip), min_size=3, max_size=3), max_size=5),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_the_csv_module_writes_comes_back_with_one_column_changed(rows, delimiter, quoting):
    def written(rows):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([["id", "text", "by"], *rows])
        return file.getvalue().encode()

    result = rewritten(written(rows), "csv", "text")
    assert result == written([[first, text.upper(), last] for first, text, last in rows])
