"""Reads the Sinhala endings that get typed onto a number, a name or an English word: `kwth` is ක්වත්."""

import re
from functools import lru_cache

from liyanna.tables import read_table
from liyanna.text.sinhala import VIRAMA, VOWEL_SIGNS

_VARIANT = re.compile(r"([aeiou])\1+|(d)h")


def _links() -> dict[tuple[str, str], list[tuple[str, str, str]]]:
    """By the kind before it and its first key, each link's keys, text and kind, in the table's order."""
    links: dict[tuple[str, str], list[tuple[str, str, str]]] = {}
    for kind, follows, text, spellings in read_table("ending-chains"):
        for keys in spellings.split():
            for before in follows.split():
                links.setdefault((before, keys[0]), []).append((keys, text, kind))
    return links


_LINKS = _links()


@lru_cache(maxsize=4096)
def read_ending(typed: str, on_word: bool = False) -> str | None:
    """What the letters write, if they are all endings. `on_word` leaves out those that only a number takes."""
    keys = _VARIANT.sub(r"\1\2", typed.lower().replace("v", "w"))
    return (None if on_word else _chain(keys, "number")) or _chain(keys, "word")


def _chain(typed: str, before: str) -> str | None:
    for keys, text, kind in _LINKS.get((before, typed[:1]), ()):
        if typed == keys:
            return text
        if typed.startswith(keys) and (rest := _chain(typed[len(keys) :], kind)):
            return (text.removesuffix(VIRAMA) if rest[0] in VOWEL_SIGNS else text) + rest
    return None
