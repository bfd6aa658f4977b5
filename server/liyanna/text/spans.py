"""Splits text into words, and all that must come back unchanged. The rules are in data/spans.tsv."""

import re
import string
from collections.abc import Callable
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from liyanna.tables import read_table
from liyanna.text.endings import read_ending
from liyanna.text.latin import MAX_WORD_LETTERS, plain
from liyanna.text.patterns import compiled


class Role(IntEnum):
    """What a span is to the converter."""

    WORD = auto()
    """Latin letters, to be read as Sinhala or English."""
    ENDING = auto()
    """A Sinhala ending typed onto a number: the `ta` of `8.30ta`. `read_ending` reads it."""
    ENGLISH = auto()
    """A contraction such as `don't`."""
    SINHALA = auto()
    NUMBER = auto()
    CODE = auto()
    """Letters that are no word: `gr8`, `5kg`, `150k`, `p.m.`, `A+`, `(b)`."""
    LITERAL = auto()
    """A link, file name, address, mention, tag or piece of markup."""
    STOP = auto()
    """What ends a sentence: a full stop, a line break, an emoji."""
    GAP = auto()
    """White space, other punctuation and other scripts."""


class Span(NamedTuple):
    text: str
    role: Role


class _Rule(NamedTuple):
    match: Callable[[str, int], re.Match[str] | None]
    any_case: bool
    role: Role | None
    """None for a run of plain words."""
    check: str
    before: str


_RULES = [[*row, "", ""][:6] for row in read_table("spans")]
_LOOK_BACK = 80
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_PILED_ACCENTS = re.compile("[\u0300-\u036f]{4}")
_SPACE = Span(" ", Role.GAP)
_WORD = Role.WORD
# Twice as fast as calling Span, whose constructor is written in Python.
_new = tuple.__new__


def split(text: str) -> list[Span]:
    """Spans whose texts join back to `text`."""
    lower = text.lower() if text.isascii() else text.translate(_LOWER)
    spans: list[Span] = []
    place = 0
    while place < len(text):
        # The last rule takes any character.
        for match, any_case, role, check, before in _rules(min(text[place], "\x80")):
            found = match(lower if any_case else text, place)
            if not found or (check and not _passes(check, found[1].lower())):
                continue
            if before and not compiled(f"(?:{before}){{text end}}").search(lower, max(place - _LOOK_BACK, 0), place):
                continue
            piece = text[place : found.end()]
            place = found.end()
            if role is None:
                for word in piece.split():
                    spans += _new(Span, (word, _WORD)), _SPACE
            else:
                spans.append(_new(Span, (piece, Role.LITERAL if role is _WORD and not _is_readable(piece) else role)))
            if check == "ending":
                spans.append(Span(text[place : found.end(1)], Role.ENDING))
                place = found.end(1)
            break
    return spans


@cache
def _rules(first: str) -> list[_Rule]:
    """The rules for a span that starts with this character. Compiling them on demand keeps start-up short."""
    return [
        _Rule(compiled(pattern).match, case == "any", None if role == "words" else Role[role.upper()], check, before)
        for role, firsts, case, pattern, check, before in _RULES
        if compiled(f"[{firsts}]").match(first)
    ]


@cache
def _domains() -> dict[str, str]:
    return {domain: kind for kind, domains in read_table("domains") for domain in domains.split()}


def _passes(check: str, letters: str) -> bool:
    if check == "ending":
        return read_ending(letters) is not None
    return letters in _domains() if check == "any domain" else _domains().get(letters) == "domain"


def _is_readable(word: str) -> bool:
    if word.isascii() and len(word) <= MAX_WORD_LETTERS:
        return True
    # Normalising takes quadratic time in a run of accents.
    if _PILED_ACCENTS.search(word):
        return False
    letters = plain(word)
    return letters.isascii() and len(letters) <= MAX_WORD_LETTERS
