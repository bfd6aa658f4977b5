"""The cache of compiled kernels, in a copy of the package with one small kernel, so that compiling is quick."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from liyanna.conversion.hybrid import kernels

PROGRAM = """
from pack.conversion.hybrid import kernels, loop
with kernels.cached():
    print(loop.answer(), sum(loop.answer.stats.cache_hits.values()))
"""
LOOP = "from . import kernels\nfrom .other import VALUE\n@kernels.kernel\ndef answer():\n    return VALUE\n"


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "pack/conversion/hybrid"
    folder.mkdir(parents=True)
    shutil.copy(kernels.__file__, folder)
    (folder / "loop.py").write_text(LOOP)
    (folder / "other.py").write_text("VALUE = 1\n")
    return tmp_path


def start(home, cache="cache"):
    """The kernel's result, whether it came from the cache, and whether the user was told of the wait."""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(home / cache), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=home, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    value, hits = map(int, done.stdout.split())
    return value, hits == 1, "compiling" in done.stderr


def test_a_change_in_another_file_or_damage_costs_one_compilation(home):
    assert start(home) == (1, False, True)
    assert start(home) == (1, True, False)
    (archive,) = (home / "cache").iterdir()
    damaged = bytearray(archive.read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    archive.write_bytes(damaged)
    assert start(home) == (1, False, True)
    assert start(home) == (1, True, False)
    (home / "pack/conversion/hybrid/other.py").write_text("VALUE = 2\n")
    assert start(home) == (2, False, True)


def test_an_unwritable_cache_is_no_error(home):
    (home / "file").touch()
    assert start(home, Path("file/cache")) == (1, False, True)
