"""Runs the tests of the content scripts that need no browser, in content/."""

import subprocess
from pathlib import Path


def test_the_bookkeeping():
    suite = Path(__file__).parent / "content" / "typing.test.js"
    done = subprocess.run(["node", "--test", "--test-reporter=spec", suite], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
