"""Cuts a long text into parts, so that it needs no more memory to convert than several short ones."""

import re
from collections.abc import Iterable, Iterator

from liyanna.files.pieces import Piece, Slot

LONGEST_TEXT = 4000

_UP_TO_LAST_SENTENCE = re.compile(r".*[.?!]\s", re.DOTALL)
_UP_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
_LETTER_OR_DIGIT = r"0-9A-Za-zÀ-ɏḀ-ỿ\u0300-\u036f"
_UP_TO_LAST_WORD = re.compile(f".*[^{_LETTER_OR_DIGIT}]", re.DOTALL)
_LINK = re.compile(r"://|www\.|;base64,", re.IGNORECASE)
_REST_OF_LINK, _REST_OF_WORD = re.compile(r"\S*"), re.compile(f"[{_LETTER_OR_DIGIT}]*")


def cut_lines(chunks: Iterable[str]) -> Iterator[Piece]:
    """A slot for each line. `chunks` are lines, of which the long ones come in parts of `LONGEST_TEXT` characters.

    A link or a word that is longer than a part is copied, as the converter would copy it.
    """
    held = ""
    copying: re.Pattern[str] | None = None
    for chunk in chunks:
        held += chunk
        while held and (copying or len(held) > LONGEST_TEXT):
            if copying and (run := copying.match(held)):
                yield run[0]
                held = held[run.end() :]
                copying = None if held else copying
            elif end := _last_break(held[:LONGEST_TEXT]):
                yield from _pieces(held[:end])
                held = held[end:]
            else:
                copying = _REST_OF_LINK if _LINK.search(held, 0, LONGEST_TEXT) else _REST_OF_WORD
        if held.endswith(("\n", "\r")):
            yield from _pieces(held)
            held = ""
    yield from _pieces(held)


def cut_text(text: str) -> Iterator[Piece]:
    return cut_lines(text[start : start + LONGEST_TEXT] for start in range(0, len(text), LONGEST_TEXT))


def _last_break(text: str) -> int:
    """Where the last sentence starts, or else the last word; 0 if it is all one word or link."""
    head = _UP_TO_LAST_SENTENCE.match(text) or _UP_TO_LAST_SPACE.match(text)
    head = head or (None if _LINK.search(text) else _UP_TO_LAST_WORD.match(text))
    return head.end() if head else 0


def _pieces(line: str) -> Iterator[Piece]:
    text = line.rstrip()
    if text:
        yield Slot(text, text)
    yield line[len(text) :]
