"""Applies what a user has taught: their dictionary, and the readings that they have chosen before."""

import math
from collections.abc import Mapping
from typing import Generic, TypeVar

from liyanna.conversion.options import Options
from liyanna.text.spans import Role, Span

T = TypeVar("T")

_FIRST_CHOICE = 2.0
_PER_DOUBLING = 3.0
_AMBIGUOUS_DEFICIT = 3.0
_DECISIVE = 12.0
_TEACHABLE = (Role.WORD, Role.ENDING, Role.ENGLISH, Role.CODE)


class _ByTypedWord(Generic[T]):
    """Finds an entry with the same case first, and then with any: phones capitalise."""

    def __init__(self, entries: Mapping[str, T]) -> None:
        self._exact = entries
        self._lowered = {typed.lower(): entry for typed, entry in entries.items()}

    def get(self, typed: str) -> T | None:
        return self._exact[typed] if typed in self._exact else self._lowered.get(typed.lower())


class Preferences:
    def __init__(self, options: Options) -> None:
        self._dictionary = _ByTypedWord(options.dictionary) if options.dictionary else None
        self._prefer = _ByTypedWord(options.prefer)
        self.has_choices = bool(options.prefer)
        self.english = {word for entry in options.named_english for word in entry.split()}
        """Words that the user has named as English."""

    def pinned(self, spans: list[Span]) -> dict[int, str]:
        """Span index → the text that the dictionary gives it. Links, mentions and tags are never looked up."""
        if self._dictionary is None:
            return {}
        found = (
            (index, self._dictionary.get(span.text)) for index, span in enumerate(spans) if span.role in _TEACHABLE
        )
        return {index: text for index, text in found if text is not None}

    def choices(self, typed: str) -> dict[str, int]:
        return {text: count for text, count in (self._prefer.get(typed) or {}).items() if text and count}


def bonus(count: int, deficit: float) -> float:
    """The nats to add to a reading chosen `count` times, which trails the best by `deficit` out of context.

    One choice puts the reading in the lead. If the word is ambiguous anyway (`eka`), the lead is small enough for
    context to overturn; if the models would never have picked the reading (a name), the user plainly knows better.
    """
    lead = _FIRST_CHOICE + _PER_DOUBLING * math.log2(count)
    return deficit + lead + (_DECISIVE if deficit > _AMBIGUOUS_DEFICIT else 0)
