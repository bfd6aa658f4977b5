"""The engine's constants and word lists, which live in data/ so that the browser's engine reads the same ones."""

from liyanna.tables import read_table

NATS_PER_STEP = 0.1
"""Probabilities are stored as costs, -log p, in whole steps. Searches add them as integers, so ties are exact."""

_VALUES = {name: float(value) for name, value, _ in read_table("engine")}
_LISTS = read_table("hints")


def number(name: str) -> float:
    return _VALUES[name]


def count(name: str) -> int:
    return int(_VALUES[name])


def steps(name: str) -> int:
    return round(_VALUES[name] / NATS_PER_STEP)


def listed(kind: str) -> frozenset[str]:
    """The words of that kind in data/hints.tsv."""
    return frozenset(word for name, words in _LISTS if name == kind for word in words.split())
