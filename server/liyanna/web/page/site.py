"""Writes the app, the embed script and the extension's zip as files for a static host."""

import json
from pathlib import Path

from liyanna.web.page.release import RELEASE, content_of, published


def write_site(folder: Path) -> int:
    """Returns the bytes written. An earlier site in the folder is replaced, and any other file is left alone."""
    files = {folder / path: content_of(source) for path, source in published(server=False).items()}
    earlier = _earlier_files(folder)
    if not earlier and (taken := [path for path, content in files.items() if _differs(path, content)]):
        raise FileExistsError(f"{taken[0]} exists, and is not part of a Liyanna site: choose another folder")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for path in earlier - files.keys():
        path.unlink()
    return sum(map(len, files.values()))


def _differs(path: Path, content: bytes) -> bool:
    return path.exists() and path.read_bytes() != content


def _earlier_files(folder: Path) -> set[Path]:
    try:
        listed = {folder / file["path"] for file in json.loads((folder / RELEASE).read_bytes())["files"]}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()
    return listed.intersection(folder.rglob("*"))
