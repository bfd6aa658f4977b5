"""Reads and writes choices.tsv, which names each comment by a hash and holds none of its text."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from tools.corpora import read_rows

FILE = Path(__file__).with_name("choices.tsv")
AS_TYPED, UNCLEAR = "=", "?"

Kind = Literal["doubt", "random", "unreadable"]


class Choices(NamedTuple):
    kind: Kind
    """`doubt`: its doubtful words are labelled, if it has any. `random`: all are, and it is kept for calibration."""
    readings: dict[int, str]
    """Where a word starts in the comment → its reading, AS_TYPED or UNCLEAR."""


def key(comment: str) -> str:
    return hashlib.sha256(comment.encode()).hexdigest()[:10]


def read_choices(file: Path = FILE) -> dict[str, Choices]:
    found = {}
    for row in read_rows(file):
        readings = (entry.split(":") for entry in row["readings"].split())
        found[row["comment"]] = Choices(row["kind"], {int(at): text for at, text in readings})  # type: ignore[arg-type]
    return found


def write_choices(choices: Mapping[str, Choices], file: Path = FILE) -> None:
    lines = (
        f"{name}\t{kind}\t{' '.join(f'{at}:{text}' for at, text in sorted(readings.items()))}\n"
        for name, (kind, readings) in sorted(choices.items())
    )
    file.write_text("comment\tkind\treadings\n" + "".join(lines), "utf-8", newline="\n")
