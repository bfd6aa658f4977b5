import json

import pytest

from liyanna.files import ColumnError, FileError


def test_all_but_the_field_is_kept_as_written(rewrite):
    template = '\ufeff{{ "n":1.10,"big":{},"by":"\\u0d85 \\"text\\":","o":{{"text":"x"}},"text" :\t"{}" }}\r\n\r\n'
    big = "9" * 5000
    assert rewrite(template.format(big, "mama"), "jsonl", "text") == template.format(big, "MAMA")


def test_paths_lists_and_several_fields(rewrite):
    template = '{{"snippet": {{"text": "{}"}}, "replies": [{{"text": "{}"}}], "tags": ["{}", 1], "id": "x"}}'
    fields = ("snippet.text", "replies.text", "tags")
    assert rewrite(template.format(*"abc"), "jsonl", *fields) == template.format(*"ABC")


def test_records_without_text_in_the_field_are_copied(rewrite):
    others = '{"text": null}\n{"text": 5}\n{}\n{"text": ""}\n'
    assert rewrite(others + '{"text": "a"}', "jsonl", "text") == others + '{"text": "A"}'


def test_the_new_text_is_one_line_of_valid_json(rewrite):
    record = json.dumps({"text": 'a "b"\n\\ \u2028 ම 😀 \ud83d'})
    [line] = rewrite(record, "jsonl", "text").splitlines()
    assert json.loads(line) == {"text": 'A "B"\n\\ \u2028 ම 😀 \ud83d'}
    assert "ම" in line


@pytest.mark.parametrize("fields", [(), ("Text",), ("id",)])
def test_a_wrong_choice_lists_the_fields_that_hold_text(rewrite, fields):
    with pytest.raises(ColumnError) as caught:
        rewrite('{"id": 1, "text": "a", "user": {"name": "b"}}\n', "jsonl", *fields)
    assert caught.value.columns == ["text", "user.name"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "a",}', "line 2 is not a whole JSON object"),
        ('["a"]', "line 2 is not a JSON object"),
        ('{"a":' * 100_000, "line 2 is nested too deeply"),
    ],
    ids=["trailing-comma", "array", "deep"],
)
def test_a_broken_line_is_named(rewrite, line, message):
    with pytest.raises(FileError, match=message):
        rewrite(f'{{"text": "a"}}\n{line}\n', "jsonl", "text")


def test_a_field_under_a_huge_key_is_listed_by_the_start_of_its_path_and_can_be_chosen(rewrite):
    line = '{"' + "k" * 100_000 + '": {"a": ["mama", "hari"]}}'
    with pytest.raises(ColumnError) as caught:
        rewrite(line, "jsonl")
    assert caught.value.columns == ["k" * 200]
    assert rewrite(line, "jsonl", "k" * 200) == line.replace("mama", "MAMA").replace("hari", "HARI")


def test_a_json_file_keeps_its_keys_layout_and_other_strings(rewrite):
    template = (
        '{{\r\n "posts": [\n  {{"by": {{"text": "x"}}, "text"\n: "{}"}},\n  {{"te\\u0078t": ["{}"]}}],"text": "}}"}}'
    )
    assert rewrite(template.format("mama", "hari"), "json", "posts.text") == template.format("MAMA", "HARI")
    assert rewrite('["mama", {"a": "b"}, "hari"]', "json", ".") == '["MAMA", {"a": "b"}, "HARI"]'


def test_a_json_file_without_a_choice_lists_the_fields_of_every_record(rewrite):
    with pytest.raises(ColumnError) as caught:
        rewrite('[{"id": "a"}, {"text": "b"}]', "json")
    assert caught.value.columns == ["id", "text"]


@pytest.mark.parametrize(("content", "message"), [('[\n{"a": "b",}]', "line 2 is not valid"), ("{}\n{}", "JSON Lines")])
def test_a_broken_json_file_is_explained(rewrite, content, message):
    with pytest.raises(FileError, match=message):
        rewrite(content, "json", "a")
