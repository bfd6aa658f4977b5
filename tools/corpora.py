"""Reads a data folder, laid out as docs/training.md describes."""

import lzma
from collections.abc import Iterator
from pathlib import Path


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file, plain or .xz, without the blank ones."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8-sig") as file:
        try:
            yield from (line.rstrip("\n") for line in file if line.strip())
        except UnicodeDecodeError as error:
            raise SystemExit(f"{path} is not UTF-8: save it as UTF-8 and try again") from error


def read_columns(path: Path) -> list[list[str]]:
    """A tab-separated list without a header."""
    return [line.split("\t") for line in read_lines(path)]


def read_rows(path: Path) -> list[dict[str, str]]:
    """A tab-separated file with a header row."""
    header, *rows = read_columns(path)
    for number, row in enumerate(rows, 1):
        if len(row) != len(header):
            raise SystemExit(f"{path}: row {number} has {len(row)} tab-separated fields, and the header {len(header)}")
    return [dict(zip(header, row, strict=True)) for row in rows]
