"""Lets a training command pick up where it stopped, and never from the work of another run."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from liyanna.zoo import checksum

T = TypeVar("T")


def run_folder(work: Path, *inputs: object) -> Path:
    """The folder for the checkpoints of a run with these inputs. A path stands for what its files hold."""
    digest = hashlib.sha256()
    for each in inputs:
        if isinstance(each, Path):
            files = sorted(file for file in [each, *each.rglob("*")] if file.is_file())
            each = [(file.relative_to(each).as_posix(), checksum(file)) for file in files]
        digest.update(repr(each).encode())
    return work / digest.hexdigest()[:12]


def stage(folder: Path, name: str, compute: Callable[[], T]) -> T:
    """The saved result of the named stage, computed first if there is none."""
    path = folder / f"{name}.pickle"
    if path.exists():
        print(f"{name}: resumed from {path}")
        return pickle.loads(path.read_bytes())
    print(f"{name}: starting", flush=True)
    result = compute()
    folder.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(result))
    partial.replace(path)
    return result
