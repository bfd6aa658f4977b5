"""Reads the sentences around words that are typed alike, and everyday messages. Also, people's names."""

import zlib
from pathlib import Path
from typing import NamedTuple

from tools.corpora import read_columns, read_lines, read_rows
from tools.training.lattice.held_out import HeldOut

FOLDER = Path(__file__).with_name("texts")
NAME_MARK = "^"
_DEV_EVERY = 16


class Sentence(NamedTuple):
    text: str
    """NAME_MARK stands before a name."""
    word: str = ""
    """The ambiguous word that it was written for, if any."""

    @property
    def is_dev(self) -> bool:
        return zlib.crc32(self.text.encode()) // 4 % _DEV_EVERY == 0


def read_written(data: Path) -> list[Sentence]:
    sentences = [Sentence(row["sentence"], row["word"]) for row in read_rows(FOLDER / "ambiguous.tsv")]
    sentences += map(Sentence, read_lines(FOLDER / "everyday.txt"))
    held_out = HeldOut(data)
    return [sentence for sentence in sentences if sentence.text not in held_out]


def read_names() -> list[list[str]]:
    """Each as typed, and in Sinhala."""
    return list(read_columns(FOLDER / "names.tsv"))
