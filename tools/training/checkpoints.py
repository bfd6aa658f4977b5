"""Lets a training command pick up after the last stage that it finished."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def stage(work: Path, name: str, compute: Callable[[], T]) -> T:
    """The saved result of the named stage, computed first if there is none."""
    path = work / f"{name}.pickle"
    if path.exists():
        print(f"{name}: resumed from {path}")
        return pickle.loads(path.read_bytes())
    print(f"{name}: starting", flush=True)
    result = compute()
    work.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(result))
    partial.replace(path)
    return result
