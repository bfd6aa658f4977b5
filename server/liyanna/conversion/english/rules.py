"""Reads data/english_rules.tsv: the constants and the grammar, which the JavaScript engine shares."""

import re
from collections import defaultdict
from functools import cache

from liyanna.tables import read_table


@cache
def _table() -> dict[str, list[list[str]]]:
    table = defaultdict(list)
    for name, *fields in read_table("english_rules"):
        table[name].append(fields)
    return dict(table)


def rows(name: str) -> list[list[str]]:
    """The fields of each row with this name."""
    return _table().get(name, [])


@cache
def number(name: str) -> float:
    return float(rows(name)[0][0])


@cache
def limit(name: str) -> int:
    return int(number(name))


@cache
def words(name: str) -> list[str]:
    return rows(name)[0][0].split()


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rows(name)[0][0])


def match(name: str, text: str) -> re.Match[str] | None:
    return _pattern(name).fullmatch(text)


@cache
def _changes(name: str) -> list[tuple[re.Pattern[str], str]]:
    changes = (field.rpartition(">") for fields in rows(name) for field in fields)
    return [(re.compile(pattern), replacement) for pattern, _, replacement in changes]


def rewrite(name: str, text: str) -> str:
    """Make the first change of the row that applies. With no such row or change, the text stays as it is."""
    for pattern, replacement in _changes(name):
        if found := pattern.search(text):
            return text[: found.start()] + replacement + text[found.end() :]
    return text


@cache
def _any_change(name: str) -> re.Pattern[str]:
    return re.compile("|".join(f"({pattern.pattern})" for pattern, _ in _changes(name)))


def substitute(name: str, text: str) -> str:
    """Make every change of the row, wherever it applies."""
    changes = _changes(name)
    return _any_change(name).sub(lambda found: changes[(found.lastindex or 1) - 1][1], text)
