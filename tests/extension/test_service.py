"""Runs the service's own tests, in service/, in Node and against a real server."""

import os
import subprocess
from pathlib import Path

import pytest

SUITES = sorted((Path(__file__).parent / "service").glob("*.test.js"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name.partition(".")[0])
def test_the_service(suite, server):
    command = ["node", "--test", "--test-reporter=spec", "--test-timeout=300000", suite]
    done = subprocess.run(command, env={**os.environ, "LIYANNA_URL": server.url}, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
