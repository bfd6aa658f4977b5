"""Cuts a text into passages: the runs of words that are read together."""

from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from liyanna.conversion.language_model import ENGLISH, NUMBER, STOP
from liyanna.text.spans import Role, Span

SOFT_LENGTH, HARD_LENGTH = 64, 128
"""A passage ends at the first stop after the soft length, and always at the hard one."""


class Case(IntEnum):
    """What a word's capitals hint at. They hint at nothing when the whole passage is shouted."""

    PLAIN = auto()
    TITLE = auto()
    UPPER = auto()


class Word(NamedTuple):
    """One position in a passage. Equal words have the same candidates."""

    text: str
    """As typed; or, for a settled word, the language model's token for it."""
    role: Role
    case: Case = Case.PLAIN
    settled: bool = False
    """There is nothing to choose: the word is only context for its neighbours."""


class Passage(NamedTuple):
    words: list[Word]
    spans: list[int]
    """The index of each word's span."""


_CLASSES = {
    role: Word(token, role, settled=True)
    for role, token in {Role.STOP: STOP, Role.NUMBER: NUMBER, Role.CODE: ENGLISH, Role.LITERAL: ENGLISH}.items()
}
_STOP = _CLASSES[Role.STOP]


def passages(spans: list[Span], pinned: Mapping[int, str]) -> Iterator[Passage]:
    """`pinned` gives the text of the spans that the user's dictionary has settled."""
    letters = [span.text for span in spans if span.role is Role.WORD]
    shouted = 2 * sum(map(str.isupper, letters)) > len(letters)
    passage = Passage([], [])
    previous, spacing = _STOP, _spacing_dots(spans)
    for index, (text, role) in enumerate(spans):
        if role is Role.GAP or index in spacing:
            continue
        if index in pinned:
            word = Word(pinned[index].lower(), role, settled=True)
        elif role is Role.WORD or role is Role.ENDING:
            word = Word(text, role, Case.PLAIN if shouted or text.islower() else _case(text, previous))
        else:
            word = _CLASSES.get(role) or Word(text.lower().replace("’", "'"), role, settled=True)
        if word is _STOP and previous is _STOP:
            continue
        passage.words.append(word)
        passage.spans.append(index)
        previous = word
        if len(passage.words) >= (SOFT_LENGTH if word is _STOP else HARD_LENGTH):
            yield passage
            passage = Passage([], [])
    if passage.words:
        yield passage


def _spacing_dots(spans: list[Span]) -> set[int]:
    """The dots that were typed for spaces: two or more in a row of words. One alone more often ends a sentence."""
    between = {
        index
        for index in range(1, len(spans) - 1)
        if spans[index].text == "." and spans[index - 1].role is spans[index + 1].role is Role.WORD
    }
    return {index for index in between if index - 2 in between or index + 2 in between}


def _case(text: str, previous: Word) -> Case:
    if len(text) > 1 and text.isupper():
        return Case.UPPER
    # Phones capitalise the first word of a sentence.
    return Case.TITLE if text[0].isupper() and previous is not _STOP else Case.PLAIN
