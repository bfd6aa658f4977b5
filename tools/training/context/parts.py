"""Gives each word three rows in the table of vectors: its own, its stem's and its ending's.

Sinhala inflects at the end, so a rare word can borrow its meaning from its stem and its grammar from its ending.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from liyanna.text.units import sinhala_units

_WORDS, _STEMS, _ENDINGS = 34_000, 10_000, 5_000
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
    """[part, word] → row."""
    numbers = {name: number for number, name in enumerate(rows)}
    return np.array(
        [[next(numbers[name] for name in names if name in numbers) for names in _choices(word)] for word in words],
        np.uint16,
    ).T


def carry_parts(old_words: Sequence[str], old_parts: np.ndarray, words: Sequence[str]) -> np.ndarray:
    """The parts for another vocabulary. A new word takes the rows of a known one with the same stem or ending."""
    tokens = {word: token for token, word in enumerate(old_words)}
    parts = old_parts[:, [tokens.get(word, 0) for word in words]]
    if new := [index for index, word in enumerate(words) if word not in tokens]:
        rows: list[dict[str, int]] = [{"<rare>": int(np.bincount(old_parts[0]).argmax())}, {}, {}]
        for word, its_rows in zip(old_words, old_parts.T.tolist(), strict=True):
            for known, names, row in list(zip(rows, _choices(word), its_rows, strict=True))[1:]:
                for name in names[1:]:
                    known.setdefault(name, row)
                known[names[0]] = row
        for index in new:
            for part, (known, names) in enumerate(zip(rows, _choices(words[index]), strict=True)):
                parts[part, index] = next((known[name] for name in names if name in known), 0)
    return parts
