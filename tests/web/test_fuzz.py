"""Short seeded runs. FUZZ_EXAMPLES makes them longer."""

import faulthandler
import os
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.text.spans import split

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "25"))
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
HANG_SECONDS = 120

# The splitter's own syntax, which random Unicode would seldom spell.
PIECES = [
    *"aAkxD01._-/\\:;@#&<>=?'’%+~() \n\u200d\u0301\ufe0f\ud800ā්ක😀🏽",
    *["mama", "http://", "www.", ".com", ".lk", ".pdf", "mailto:", "<i", "&amp", "Rs", "8.30", "ta", "kg", "p.m"],
]
runs = st.tuples(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=4), st.sampled_from([1, 1, 2, 70, 2_000]))
texts = st.lists(runs, max_size=6).map(lambda found: "".join("".join(pieces) * times for pieces, times in found))


@settings(max_examples=EXAMPLES * 8, derandomize=True, deadline=None, database=None)
@given(texts)
def test_the_span_splitter_ends_and_loses_nothing(text):
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__)
    try:
        spans = split(text)
    finally:
        faulthandler.cancel_dump_traceback_later()
    assert "".join(span.text for span in spans) == text
    assert all(span.text for span in spans)


# The page's file routes are not in /openapi.json, and random bytes would never get past their first check.
FILE_PIECES = [
    *(piece.encode() for piece in [*'ab1 ,;\t|"\r\n={}[]:\\\0\ufeff\ufffcම', "sep=;\n", "a,b\n", "<i>", "\r\n"]),
    *[b"1\n00:00:01,000 --> 00:00:02,000\n", b'{"a": "b"}\n', rb'{"a": ["\ud800", {"\udc00": "b"}]}', b"\xff"],
]
files = st.lists(st.sampled_from(FILE_PIECES), max_size=12).map(b"".join)


@settings(max_examples=EXAMPLES * 16, derandomize=True, deadline=None, database=None)
@given(
    content=files | st.tuples(st.sampled_from(FILE_PIECES[-4:]), files).map(b"".join),
    suffix=st.sampled_from(["txt", "srt", "csv", "tsv", "jsonl"]),
    columns=st.lists(st.sampled_from(["a", "b", "1", "2", "0", "", "a.b", "෧", "9" * 5_000]), max_size=2),
    header=st.booleans(),
    converted=st.text('=a",\n\ufffc', max_size=4),
)
def test_a_file_is_refused_clearly_or_comes_back_whole(client, content, suffix, columns, header, converted):
    upload = {"name": f"a.{suffix}", "content": b64encode(content).decode(), "columns": columns, "header": header}
    parts = client.post("/page/files/split", json=upload)
    assert parts.status_code in (200, 422)
    texts = parts.json.get("texts", [])
    changed = client.post("/page/files/join", json={**upload, "texts": [converted] * len(texts)})
    assert changed.status_code in (200, 422)
    if parts.status_code == 200 and not parts.json["columns"]:
        joined = client.post("/page/files/join", json={**upload, "texts": texts}).json["content"]
        assert joined.removeprefix("\ufeff") == content.decode("utf-8-sig")


def test_schemathesis_finds_nothing(server, tmp_path):
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    options = [f"--checks={CHECKS}", f"--max-examples={EXAMPLES}", f"--request-timeout={HANG_SECONDS}"]
    fixed = [
        "--seed=1",
        "--generation-database=none",
        "--phases=examples,coverage,fuzzing",
        "--suppress-health-check=all",
    ]
    result = subprocess.run([*command, *options, *fixed], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
