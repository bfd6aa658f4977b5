"""The page's own routes, without a browser."""

import base64
import io
import json
import zipfile

import pytest
import requests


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


@pytest.mark.parametrize(
    ("step", "name", "content", "more", "status", "message"),
    [
        ("split", "a.txt", b"a" * 1_000_001, {}, 413, "1,000,000 bytes"),
        ("split", "a.txt", b"\n" * 50_001, {}, 413, "50,000 lines"),
        ("split", "a.csv", b"a,b\n" * 25_002, {"columns": ["1", "2"]}, 413, "50,000 texts"),
        ("split", "a.csv", b"a," * 300 + b"a", {}, 413, "200 columns"),
        ("join", "a.csv", b"," * 250_001, {"texts": []}, 413, "250,000 commas"),
        ("split", "a.csv", b"a,b\n1,2", {"columns": ["9"]}, 422, "no column '9'"),
        ("split", "a.jsonl", b'{"a": 1}', {}, 422, "no field"),
        ("split", "a.xlsx", b"PK\x03\x04\0\0\xff", {}, 422, "a.xlsx: line 1 is not UTF-8"),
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
