"""The page's own routes, without a browser."""

import base64
import io
import json
import zipfile

import pytest
import requests

from tests.support.files import document, parts_of, workbook, zipped


def post(server, step, name, content, **more):
    body = {"name": name, "content": base64.b64encode(content).decode(), **more}
    return requests.post(f"{server.url}/page/files/{step}", json=body, timeout=60)


def test_the_policy_allows_nothing_but_this_server(server):
    policy = requests.get(server.url, timeout=60).headers["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives.pop("require-trusted-types-for") == "'script'"
    assert directives["default-src"] == directives["frame-ancestors"] == directives["base-uri"] == "'none'"
    assert set(directives.values()) == {"'self'", "'none'"}


def test_the_extension_download_has_what_its_manifest_names(server):
    reply = requests.get(f"{server.url}/page/liyanna-extension.zip", timeout=60)
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        manifest, names = json.loads(archive.read("manifest.json")), archive.namelist()
    assert {*manifest["content_scripts"][0]["js"], *manifest["icons"].values()} <= set(names)


@pytest.mark.parametrize("line", [rb'{"a": "\ud800 mama"}', rb'{"\ud800": "mama"}'], ids=["text", "key"])
def test_half_an_emoji_in_json_lines_is_a_clear_refusal(server, line):
    reply = post(server, "split", "a.jsonl", line, columns=["a"] if line.startswith(b'{"a') else [])
    assert reply.status_code == 422
    assert "half a surrogate pair" in reply.json()["error"]["message"]


def test_columns_are_offered_by_number_and_fields_by_name(server):
    table = post(server, "split", "a.csv", b",text,text\n1,b,c\n").json()["columns"]
    assert [list(column.values()) for column in table] == [["Column 1", "1"], ["text", "2"], ["text", "3"]]
    assert post(server, "split", "a.jsonl", b'{"text": "a"}').json()["columns"] == [{"label": "text", "value": "text"}]


def test_a_workbook_is_asked_about_step_by_step_and_comes_back_with_a_new_column(server):
    book, choices = workbook(One=[["nama", "adahas"], ["amal", "mama"]], Two=[["x"]]), {}
    assert post(server, "split", "a.xlsx", book).json()["sheets"] == ["One", "Two"]
    choices["sheets"] = ["One"]
    question = post(server, "split", "a.xlsx", book, **choices).json()
    assert (question["ask"], question["header_row"], question["columns"][1]["label"]) == ("column", 1, "adahas")
    choices |= {"columns": ["2"], "add_column": True}
    assert post(server, "split", "a.xlsx", book, **choices).json()["ask"] == "header"
    choices["header_row"] = 1
    assert post(server, "split", "a.xlsx", book, **choices).json()["texts"] == ["mama"]
    joined = base64.b64decode(post(server, "join", "a.xlsx", book, **choices, texts=["මම"]).json()["base64"])
    scored = post(server, "rows", "a.xlsx", joined, sheets=["One"], columns=["adahas (Sinhala)", "2"]).json()
    assert (scored["rows"], scored["first_line"]) == ([["මම", "mama"]], 2)


def test_a_refusal_has_a_cause_and_no_flag(server):
    error = post(server, "rows", "ref.tsv.txt", "අ\tආ\n".encode("utf-16")).json()["error"]
    assert (error["cause"], error["line"], error["count"]) == ("tabs", 1, 2)
    assert "--" not in error["message"]
    assert post(server, "rows", "ref.si", "අ\tආ\n".encode("utf-16"), per_line=2).json()["rows"] == [["අ", "ආ"]]
    assert post(server, "split", "a.md", b"mama").json()["error"]["kind"] == "Markdown"
    assert post(server, "split", "a.md", b"mama", format="text").json()["texts"] == ["mama"]


def test_a_word_list_is_read_as_the_command_line_reads_it(server):
    reply = post(server, "words", "list", "1. hospital school\n2. ගෙදර".encode()).json()
    assert (reply["words"], [note["cause"] for note in reply["notes"]]) == (["hospital", "school"], ["entry"])


def test_a_small_file_that_unpacks_to_a_large_one_is_refused(server):
    reply = post(server, "split", "a.docx", zipped(parts_of(document("mama")) | {"word/more.xml": " " * 6_000_000}))
    assert (reply.status_code, reply.json()["error"]["limit"]) == (413, 5_000_000)


@pytest.mark.parametrize(
    ("step", "name", "content", "more", "status", "message"),
    [
        ("split", "a.txt", b"a" * 1_000_001, {}, 413, "1,000,000 bytes"),
        ("split", "a.txt", b"\n" * 50_001, {}, 413, "50,000 lines"),
        ("split", "a.csv", b"a,b\n" * 25_002, {"columns": ["a", "b"]}, 413, "50,000 texts"),
        ("split", "a.csv", b"a," * 300 + b"a", {}, 413, "200 columns"),
        ("join", "a.csv", b"," * 250_001, {"texts": []}, 413, "250,000 commas"),
        ("split", "a.csv", b"a,b\n1,2", {"columns": ["9"]}, 422, "no column '9'"),
        ("split", "a.jsonl", b'{"a": 1}', {}, 422, "no field"),
        ("split", "a.xlsx", b"PK\x03\x04\0\0\xff", {}, 422, "a.xlsx: this is not a whole .xlsx"),
        ("join", "a.txt", b"a\nb", {"texts": ["a"]}, 422, "2 texts, and 1"),
    ],
    ids=["bytes", "lines", "texts", "columns", "cells", "no such column", "no text field", "binary", "too few texts"],
)
def test_refusals_name_the_cause(server, step, name, content, more, status, message):
    reply = post(server, step, name, content, **more)
    assert reply.status_code == status
    assert message in reply.json()["error"]["message"]


@pytest.mark.parametrize("content", ["abc", "මම", 5, None])
def test_content_that_is_not_base64_is_refused(server, content):
    reply = requests.post(f"{server.url}/page/files/split", json={"name": "a.txt", "content": content}, timeout=60)
    assert reply.status_code == 422


def test_the_embed_s_files_are_open_to_all_and_nothing_else_of_the_extension_is(server):
    for path in "service/index.js", "engine/index.js", "models/files.json":
        reply = requests.get(f"{server.url}/extension/{path}", timeout=60)
        assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (200, "*")
    for path in "extension/manifest.json", "extension/service/%2e%2e/manifest.json", "page/%2e%2e/files.py":
        assert requests.get(f"{server.url}/{path}", timeout=60).status_code == 404


def test_an_empty_last_output_is_still_a_line(server):
    assert post(server, "rows", "output.si", b"a\n\n", per_line=1).json()["rows"] == [["a"], [""]]
