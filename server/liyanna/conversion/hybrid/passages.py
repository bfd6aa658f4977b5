"""Cuts a text into passages: the runs of words that are read together."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from liyanna.conversion.hybrid.constants import count, number
from liyanna.conversion.hybrid.models.language import ENGLISH, NUMBER, STOP
from liyanna.conversion.result import Segment
from liyanna.text.latin import plain
from liyanna.text.spans import Role, Span

PLAIN, INITIAL, TITLE, UPPER = range(4)
"""A word's capitals: none that hint at anything, one at the start of a sentence, one in its middle, or all."""

_SOFT_LENGTH, _HARD_LENGTH = count("soft passage words"), count("hard passage words")
_SHOUTED_SHARE = number("shouted share")


class Word(NamedTuple):
    """One position in a passage. Equal words have the same candidates."""

    text: str
    """Its plain form; or, for a settled word, the language model's token for it."""
    case: int = PLAIN
    lean: int = 0
    """Nats in favour of leaving it as typed."""
    settled: bool = False
    """There is nothing to choose: the word is only context for its neighbours."""


class Passage(NamedTuple):
    words: list[Word]
    spans: list[int]
    """The index of each word's span."""
    context: int = 0
    """How many of the first words are only read, and not converted."""
    is_open: bool = False
    """More is to come after the last word."""


END = Word(STOP, settled=True)
_ANY_ENGLISH = Word(ENGLISH, settled=True)
_CLASSES = {
    Role.STOP: END,
    Role.NUMBER: Word(NUMBER, settled=True),
    Role.CODE: _ANY_ENGLISH,
    Role.LITERAL: _ANY_ENGLISH,
}
_WORD, _GAP = Role.WORD, Role.GAP


def is_shouted(spans: list[Span]) -> bool:
    letters = capitals = 0
    for text, role in spans:
        if role is _WORD:
            letters += len(text)
            capitals += len(text) * text.isupper()
    return capitals >= _SHOUTED_SHARE * letters


def passages(
    spans: list[Span], segments: list[Segment], leans: Mapping[int, int], context: int, unfinished: bool
) -> Iterator[Passage]:
    """`segments` holds each span's text where that is settled already. The first `context` spans are only read."""
    words: list[Word] = []
    places: list[int] = []
    previous, shouted, read = END, None, 0
    for index, (text, role) in enumerate(spans):
        if role is _GAP or (text == "." and _stands_for_space(spans, index)):
            continue
        if role is _WORD and not segments[index].pinned:
            case = PLAIN
            if not text.islower():
                shouted = is_shouted(spans) if shouted is None else shouted
                case = PLAIN if shouted else _case(text, previous)
            word = Word(plain(text), case, leans.get(index, 0))
        elif role in _CLASSES and not segments[index].pinned:
            word = _CLASSES[role]
        else:
            word = Word(segments[index].text.rpartition(" ")[2].lower().replace("’", "'"), settled=True)
        if word is END and previous is END:
            continue
        if len(words) >= (_SOFT_LENGTH if previous is END else _HARD_LENGTH):
            yield Passage(words, places, read)
            words, places, read = [], [], 0
        words.append(word)
        places.append(index)
        previous, read = word, read + (index < context)
    if words:
        yield Passage(words, places, read, unfinished)


def _stands_for_space(spans: list[Span], index: int) -> bool:
    """Dots typed for spaces come two or more in a row of words. One alone more often ends a sentence."""

    def between_words(at: int) -> bool:
        return 0 < at < len(spans) - 1 and spans[at].text == "." and spans[at - 1].role is spans[at + 1].role is _WORD

    return between_words(index) and (between_words(index - 2) or between_words(index + 2))


def _case(text: str, previous: Word) -> int:
    if len(text) > 1 and text.isupper():
        return UPPER
    # Phones capitalise the first word of a sentence.
    return PLAIN if not text[0].isupper() else INITIAL if previous is END else TITLE
