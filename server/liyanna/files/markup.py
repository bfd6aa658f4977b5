"""Hides markup from the converter, so that the text round it is still converted as one sentence."""

import re
from collections.abc import Callable, Iterator

from liyanna.files.errors import FileError
from liyanna.files.pieces import Piece, Slot

STAND_IN = "\ufffc"
"""Unicode's object replacement character, which takes each tag's place."""


def between_stand_ins(text: str, count: int) -> list[str]:
    parts = text.split(STAND_IN)
    if len(parts) != count + 1:
        raise FileError("texts", f"a converted text has places for {len(parts) - 1} tags, and the original has {count}")
    return parts


def read_marked(lines: str, markup: re.Pattern[str], escape: Callable[[str], str] = str) -> Iterator[Piece]:
    """One slot for `lines`. `markup` has no groups, and matches the stand-in itself too."""
    raw = lines.rstrip()
    text = markup.sub(STAND_IN, raw)
    if not text.replace(STAND_IN, "").strip():
        yield lines
        return

    def encode(new: str) -> str:
        tags = markup.findall(raw)
        # A blank line would end a subtitle, and only a dictionary entry can bring one.
        if new.count("\n") > text.count("\n"):
            new = re.sub(r"(\r?\n)\s*\n", r"\1", new)
        first, *rest = map(escape, between_stand_ins(new, len(tags)))
        return first + "".join(tag + part for tag, part in zip(tags, rest, strict=True))

    yield Slot(text, raw, encode)
    yield lines[len(raw) :]
