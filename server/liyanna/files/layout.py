"""Says where in a file the text is."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

Format = Literal["text", "srt", "csv", "tsv", "jsonl"]

SUFFIXES: dict[str, Format] = {
    ".txt": "text",
    ".srt": "srt",
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


@dataclass(frozen=True)
class Layout:
    format: Format = "text"
    columns: tuple[str, ...] = ()
    """A table's columns, by name or by number from 1, or the fields of JSON Lines."""
    delimiter: str | None = None
    """Between a table's cells. Without it, the one that fits the first rows is used."""
    header: bool = True
    """Whether a table has a row of column names."""


def format_of(name: str) -> Format:
    return SUFFIXES.get(PurePath(name).suffix.lower(), "text")
