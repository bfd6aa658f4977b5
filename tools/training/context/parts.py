"""Gives each word three rows in the table of vectors: its own, its stem's and its ending's.

Sinhala inflects at the end, so a rare word can borrow its meaning from its stem and its grammar from its ending.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from liyanna.text.units import sinhala_units

_WORDS, _STEMS, _ENDINGS = 32_000, 10_000, 5_000
_NOTHING = ""


def _choices(word: str) -> tuple[list[str], list[str], list[str]]:
    """For each part, its names from the most exact down."""
    if word.isascii():
        return [word, "<rare>"], [_NOTHING], [_NOTHING if word.startswith("<") and word != "<english>" else "-latin"]
    units = sinhala_units(word)
    stems = ["".join(units[: size - 1]) + units[size - 1][0] + "-" for size in (4, 3, 2) if size <= len(units)]
    endings = ["-" + "".join(units[-size:]) for size in (3, 2, 1) if size < len(units)]
    return [word, "<rare>"], [*stems, _NOTHING], [*endings, _NOTHING]


def choose_rows(words: Sequence[str], counts: np.ndarray) -> list[str]:
    """The names of the rows: the commonest words, and the stems and endings that most words share."""
    stems, endings = Counter[str](), Counter[str]()
    for word, count in zip(words, np.sqrt(counts).tolist(), strict=True):
        _, its_stems, its_endings = _choices(word)
        stems.update(dict.fromkeys(its_stems, count))
        endings.update(dict.fromkeys(its_endings, count))
    common = [words[index] for index in np.argsort(-counts, kind="stable")[:_WORDS]]
    shared = [name for name, _ in stems.most_common(_STEMS) + endings.most_common(_ENDINGS)]
    return list(dict.fromkeys([_NOTHING, "<rare>", "-latin", *common, *shared]))


def find_parts(words: Sequence[str], rows: Sequence[str]) -> np.ndarray:
    """[word, part] → row."""
    numbers = {name: number for number, name in enumerate(rows)}
    return np.array(
        [[next(numbers[name] for name in names if name in numbers) for names in _choices(word)] for word in words],
        np.uint16,
    )
