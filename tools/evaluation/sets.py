"""The evaluation sets in a data folder."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

from liyanna.conversion.options import EnglishMode
from tools.corpora import read_rows

_INNER_VOWELS = re.compile(r"(?<=[a-z])[aeiou]+", re.IGNORECASE)


@dataclass
class EvaluationSet:
    name: str
    rows: list[dict[str, str]]

    @property
    def mode(self) -> EnglishMode:
        """The English mode in which the set is scored."""
        return "keep" if "keep" in self.rows[0] else "spell"

    def column(self, name: str) -> list[str]:
        return [row[name] for row in self.rows]


def read_set(data: Path, name: str) -> EvaluationSet:
    return EvaluationSet(name, read_rows(data / "eval" / f"{name}.tsv"))


def set_names(data: Path, pattern: str) -> list[str]:
    names = sorted(file.stem for file in data.glob(f"eval/{pattern}.tsv"))
    if not names:
        raise SystemExit(f"{data} has no eval/{pattern}.tsv")
    return names


def drop_vowels(text: str, share: float, chance: random.Random) -> str:
    """Leave out about `share` of the vowels that do not begin a word."""
    return _INNER_VOWELS.sub(lambda vowels: "" if chance.random() < share else vowels[0], text)
