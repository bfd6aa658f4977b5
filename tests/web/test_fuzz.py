"""Short seeded runs. FUZZ_EXAMPLES makes them longer."""

import faulthandler
import os
import subprocess
import sys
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
