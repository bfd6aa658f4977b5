"""Compiles the engine's inner loops with numba, and keeps the result between runs.

numba's own cache notices a change to a kernel's file, but not to what the kernel takes from other files, and it aborts
on a damaged entry. So it is given a private folder, filled from a zip whose name is a hash of all that goes into the
kernels, and whose checksums are verified on the way.
"""

import atexit
import hashlib
import logging
import os
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])

_HERE = Path(__file__).resolve().parent
_OWN_HOME = _HERE / "__pycache__"
# No fastmath: the browser's engine must round as these do.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}

wide = cast(Callable[[Any], int], np.int64)
"""Widens a number from a table. numba would otherwise make a float of a signed one mixed with an unsigned one."""

try:
    _scratch: Path | None = Path(tempfile.mkdtemp(prefix="liyanna-kernels-"))
    atexit.register(shutil.rmtree, cast(Path, _scratch), ignore_errors=True)
except OSError:
    _scratch = None
_ready = False


def kernel(function: Function) -> Function:
    """For a loop that Python calls."""
    if _scratch is None or _ready:
        return cast(Function, numba.njit(**_OPTIONS)(function))
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_scratch)  # type: ignore[attr-defined]
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual  # type: ignore[attr-defined]


def inner(function: Function) -> Function:
    """For one that kernels call, and which is cached as a part of them."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inline(function: Function) -> Function:
    """For a few lines in a hot loop, where a call would count references to every array."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def archive_name() -> str:
    sources = [*sorted(_HERE.rglob("*.py")), *sorted((_HERE.parents[1] / "text").glob("*.py"))]
    digest = hashlib.sha256(f"{_HERE} {sys.version} {numba.__version__} {np.__version__}".encode())
    for source in (*sources, files("liyanna_data") / "engine.tsv"):
        digest.update(source.read_bytes())
    return f"kernels-{digest.hexdigest()[:20]}.zip"


@contextmanager
def cached() -> Iterator[None]:
    """Wraps the process's first call of every kernel: restores them before it, and saves any new ones after it."""
    global _ready
    if _ready or _scratch is None:
        yield
        return
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    homes = [Path(chosen)] if chosen else [_OWN_HOME, platformdirs.user_cache_path("liyanna")]
    name = archive_name()
    archives = [home / name for home in homes]
    if not any(_restore(archive, _scratch) for archive in archives):
        logging.getLogger("liyanna").warning("Liyanna is compiling its engine for this machine, which takes a minute.")
    before = set(_scratch.rglob("*.nbc"))
    yield
    _ready = True
    if set(_scratch.rglob("*.nbc")) != before:
        any(_save(_scratch, archive) for archive in archives)
    shutil.rmtree(_scratch, ignore_errors=True)


def _restore(archive: Path, folder: Path) -> bool:
    try:
        with zipfile.ZipFile(archive) as packed:
            if packed.testzip() is not None:
                return False
            packed.extractall(folder)
    except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return False
    return True


def _save(folder: Path, archive: Path) -> bool:
    partial = archive.with_suffix(f".{os.getpid()}")
    try:
        archive.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(partial, "w") as packed:
            for file in folder.rglob("*.nb[ci]"):
                packed.write(file, file.relative_to(folder))
        partial.replace(archive)
    except OSError:
        with suppress(OSError):
            partial.unlink()
        return False
    for stale in set(_OWN_HOME.glob("kernels-*.zip")) - {archive} if archive.parent == _OWN_HOME else ():
        with suppress(OSError):
            stale.unlink()
    return True
