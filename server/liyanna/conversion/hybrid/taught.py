"""Applies what a user has taught: their dictionary, and the readings that they have chosen before."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from liyanna.conversion.hybrid.constants import count
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.endings import read_ending
from liyanna.text.spans import Role, Span

T = TypeVar("T")

_STEM_LETTERS = count("stem letters")
_LONGEST_ENDING = 12
_TEACHABLE = (Role.WORD, Role.ENDING, Role.ENGLISH, Role.CODE)


class _ByTypedWord(Generic[T]):
    """Finds an entry with the same case first, and then with any: phones capitalise."""

    def __init__(self, entries: Mapping[str, T]) -> None:
        self._exact = {" ".join(typed.split()): entry for typed, entry in entries.items()}
        self.lowered = {typed.lower(): entry for typed, entry in self._exact.items()}

    def get(self, typed: str) -> T | None:
        return self._exact[typed] if typed in self._exact else self.lowered.get(typed.lower())


class Taught:
    def __init__(self, options: Options, ends_in: Callable[[str, str], bool] = lambda typed, ending: True) -> None:
        """`ends_in(typed, ending)` says whether a word may be read as a stem with that ending."""
        self._dictionary, self._prefer = _ByTypedWord(options.dictionary), _ByTypedWord(options.prefer)
        self._ends_in = ends_in
        self._heads = {
            typed[:cut]
            for typed in self._dictionary.lowered
            if " " in typed
            for cut, key in enumerate(typed)
            if key == " "
        }
        self.has_choices = bool(options.prefer)
        self.english = frozenset(word for entry in options.named_english for word in entry.split())
        """Words that the user has named as English."""

    def settle(self, spans: list[Span]) -> tuple[list[Span], list[Segment]]:
        """The spans, with each phrase of the dictionary as one, and a segment for each.

        That of a word to be converted still has its typed text. Links, mentions and tags are never looked up.
        """
        if not self._dictionary.lowered:
            return spans, [
                Segment(text, text, "other") if role not in _UNUSUAL else _settled(text, role) for text, role in spans
            ]
        joined, segments, index = [], [], 0
        while index < len(spans):
            end, wanted = self._longest_entry(spans, index)
            span = Span("".join([text for text, _ in spans[index:end]]), spans[index].role)
            joined.append(span)
            if wanted is None:
                segments.append(_settled(*span))
            else:
                segments.append(Segment(span.text, wanted, "english" if wanted.isascii() else "sinhala", pinned=True))
            index = end
        return joined, segments

    def _longest_entry(self, spans: list[Span], index: int) -> tuple[int, str | None]:
        """Where it ends, and its text."""
        found: tuple[int, str | None] = index + 1, None
        head = ""
        while index < len(spans) and (spans[index].role in _TEACHABLE or (head and spans[index].role is Role.NUMBER)):
            if (wanted := self._entry(head, spans[index])) is not None:
                found = index + 1, wanted
            head += spans[index].text
            if head.lower() not in self._heads or index + 1 == len(spans) or spans[index + 1].text.strip(" \xa0"):
                break
            head, index = head + " ", index + 2
        return found

    def _entry(self, head: str, last: Span) -> str | None:
        """The text for a word or a phrase, or for one with an ending typed onto it."""
        word = last.text
        if (wanted := self._dictionary.get(head + word)) is not None or last.role is not Role.WORD:
            return wanted
        for cut in range(len(word) - 1, max(_STEM_LETTERS, len(word) - _LONGEST_ENDING) - 1, -1):
            wanted = self._dictionary.get(head + word[:cut])
            if wanted and (ending := read_ending(word[cut:], on_word=True)) and self._ends_in(word, ending):
                return wanted + ending
        return None

    def choices(self, typed: str) -> dict[str, int]:
        return {text: times for text, times in (self._prefer.get(typed) or {}).items() if text and times}

    def beginning_with(self, prefix: str) -> Iterator[str]:
        """The texts taught for longer spellings that begin so."""
        for typed, wanted in self._dictionary.lowered.items():
            if wanted and typed != prefix and typed.startswith(prefix):
                yield wanted
        for typed in self._prefer.lowered:
            if typed != prefix and typed.startswith(prefix) and (choices := self.choices(typed)):
                yield max(choices, key=choices.__getitem__)


_UNUSUAL = (Role.ENDING, Role.ENGLISH)


def _settled(text: str, role: Role) -> Segment:
    if role is Role.ENDING:
        return Segment(text, read_ending(text) or text, "sinhala")
    return Segment(text, text, "english" if role is Role.ENGLISH else "other")
