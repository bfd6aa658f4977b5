from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.files import FORMATS, FileError, Source, format_of, texts_in, with_texts
from liyanna.files.cutting import LONGEST_TEXT
from tests.support.files import document, rewritten, source


def test_line_ends_blank_lines_and_the_bom_are_kept_from_the_converter(rewrite):
    content = "\ufeffmama\r\n\r\n  oya \t\napi\rhari"
    assert texts_in(source(content)) == ["mama", "  oya", "api", "hari"]
    assert rewrite(content, "text") == content.upper()


@pytest.mark.parametrize("phrase", ["mama gedara yanawa. ", "gedara "])
def test_a_long_line_is_cut_between_sentences_or_else_words(rewrite, phrase):
    line = phrase * 3000
    texts = texts_in(source(line))
    assert max(map(len, texts)) <= LONGEST_TEXT
    assert {text.replace(phrase.strip(), "").strip() for text in texts} == {""}
    assert rewrite(line, "text") == line.upper()


@pytest.mark.parametrize("start", ["https://example.com/", "data:image/png;base64,", ""])
def test_a_link_or_word_longer_than_a_part_is_copied(rewrite, start):
    blob = start + ("ab/c" if start else "abc") * 3 * LONGEST_TEXT
    assert rewrite(f"balanna {blob} meka\nhari", "text") == f"BALANNA {blob} MEKA\nHARI"


def test_a_line_without_spaces_is_cut_between_words(rewrite):
    line = "mama,gedara." * 5000
    texts = texts_in(source(line))
    assert max(map(len, texts)) <= LONGEST_TEXT
    assert all(text.endswith((",", ".")) for text in texts)
    assert rewrite(line, "text") == line.upper()


def test_a_bom_is_added_once_or_left_out():
    for data in ("a", "\ufeffa"):
        assert with_texts(source(data), ["අ"], bom=True) == "\ufeffඅ".encode()
        assert with_texts(source(data), ["අ"], bom=False) == "අ".encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_bom_decides_the_encoding_whatever_is_said(encoding):
    file = source("\ufeff“mama” ම\r\n😀".encode(encoding)).file
    assert texts_in(Source(file, encoding="cp1252")) == ["“mama” ම", "😀"]


@pytest.mark.parametrize(("data", "line"), [("mama".encode("utf-16-le"), 1), ("ow\r\n“hari”".encode("cp1252"), 2)])
def test_another_encoding_is_named_as_the_cause(data, line):
    with pytest.raises(FileError, match=f"line {line} is not UTF-8 text: save the file as UTF-8"):
        texts_in(source(data))


def test_the_wrong_number_of_texts_is_refused():
    with pytest.raises(FileError, match="has 2 texts, and 1 were given"):
        with_texts(source("a\nb\n"), ["a"])


def test_the_format_follows_the_suffix_in_any_case():
    names = ("A.CSV", "a.en.srt", "a.ndjson", "notes", "a.Xlsx")
    assert [format_of(name, b"") for name in names] == ["csv", "srt", "jsonl", "text", "xlsx"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.md", "Markdown"), ("a.HTML", "HTML"), ("a.ass", "SubStation"), ("a.xls", "as .xlsx"), ("a.py", "suffix .py")],
)
def test_any_other_format_is_refused_by_name(name, message):
    with pytest.raises(FileError, match=message) as caught:
        format_of(name, b"")
    assert caught.value.cause == "format"
    assert ("--format text" in caught.value.hint) == (name != "a.xls")


@pytest.mark.parametrize(
    ("data", "format", "message"),
    [
        (document("mama"), "csv", "a zip archive"),
        (b"%PDF-1.7\n", "text", "a PDF"),
        (b"{\\rtf1 mama}", "docx", "Rich Text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "xlsx", "password-protected"),
        (document("mama"), "xlsx", "not an Excel workbook"),
    ],
    ids=["zip", "pdf", "rtf", "encrypted", "docx"],
)
def test_a_file_under_the_wrong_name_is_refused_as_what_it_is(data, format, message):
    with pytest.raises(FileError, match=message):
        texts_in(source(data, format))


FRAGMENTS = [
    *'a1 ,;\t"\r\n\ufeff\u2028\0{}[]:',
    *["sep=;", '{"a": "b"}', "0:01 --> 0:02", "<i>", "\ufffc", "WEBVTT\n\n", "\n1/2/26, 8:15 - a: ", "text"],
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    content=st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join),
    format=st.sampled_from(list(FORMATS)),
    columns=st.sampled_from([(), ("a",), ("1",), ("2",)]),
    header=st.booleans(),
)
def test_any_file_is_refused_or_comes_back_whole(content, format, columns, header):
    with suppress(FileError):
        assert rewritten(content, format, *columns, change=str, header=header) == content.encode()
