from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.files import FileError, Layout, format_of, texts_in, with_texts
from liyanna.files.plain import LONGEST_TEXT

TEXT = Layout("text")


def test_line_ends_blank_lines_and_the_bom_are_kept_from_the_converter(rewrite):
    content = "\ufeffmama\r\n\r\n  oya \t\napi\rhari"
    assert texts_in(content.encode(), TEXT) == ["mama", "  oya", "api", "hari"]
    assert rewrite(content, "text") == content.upper()


@pytest.mark.parametrize("phrase", ["mama gedara yanawa. ", "gedara "])
def test_a_long_line_is_cut_between_sentences_or_else_words(rewrite, phrase):
    line = phrase * 3000
    texts = texts_in(line.encode(), TEXT)
    assert max(map(len, texts)) <= LONGEST_TEXT + len(phrase)
    assert {text.replace(phrase.strip(), "").strip() for text in texts} == {""}
    assert rewrite(line, "text") == line.upper()


def test_a_long_link_is_not_cut():
    link = "https://example.com/" + "a" * 3 * LONGEST_TEXT
    assert link in " ".join(texts_in(f"balanna {link} meka".encode(), TEXT)).split()


def test_a_bom_is_added_once():
    for data in (b"a", "\ufeffa".encode()):
        assert with_texts(data, TEXT, ["අ"], bom=True) == "\ufeffඅ".encode()


@pytest.mark.parametrize(
    ("data", "line"),
    [("mama".encode("utf-16"), 1), ("mama".encode("utf-16-le"), 1), ("ow\r\n“hari”".encode("cp1252"), 2)],
)
def test_another_encoding_is_named_as_the_cause(data, line):
    with pytest.raises(FileError, match=f"line {line} is not UTF-8 text: save the file as UTF-8"):
        texts_in(data, TEXT)


def test_the_wrong_number_of_texts_is_refused():
    with pytest.raises(FileError, match="has 2 texts, and 1 were given"):
        with_texts(b"a\nb\n", TEXT, ["a"])


def test_the_format_follows_the_suffix_in_any_case():
    assert [format_of(name) for name in ("A.CSV", "a.en.srt", "a.ndjson", "notes")] == ["csv", "srt", "jsonl", "text"]


FRAGMENTS = [*'a1 ,;\t"\r\n\ufeff\u2028\0{}[]:', "sep=;", '{"a": "b"}', "0:01 --> 0:02", "<i>", "\ufffc"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    content=st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join),
    layout=st.builds(
        Layout,
        st.sampled_from(["text", "srt", "csv", "tsv", "jsonl"]),
        st.sampled_from([(), ("a",), ("1",), ("2",)]),
        header=st.booleans(),
    ),
)
def test_any_file_is_refused_or_comes_back_whole(content, layout):
    data = content.encode()
    with suppress(FileError):
        assert with_texts(data, layout, texts_in(data, layout)) == data
