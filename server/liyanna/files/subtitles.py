"""Reads SubRip (.srt) subtitles. Cue numbers, timings and tags are copied."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from liyanna.files.errors import FileError
from liyanna.files.pieces import Piece, Slot

STAND_IN = "\ufffc"
"""Unicode's object replacement character takes each tag's place, so that a cue is converted as one sentence."""

_TIMING = re.compile(r"\s*-?\d+:[\d:,.]+\s*-+>\s*-?\d")
_TAG = re.compile(
    r"""
      </?[A-Za-z][^<>\r\n]*>                          # <i>, <font color="red">
    | \{(?:\\[^{}]*|/?[biu]|[A-Za-z]:[^{}]*)\}        # {\an8}, {b}, {y:i}
    | \\[Nnh]                                         # SubStation's line breaks and hard space
    | &\#?\w+;
    | \ufffc
    """,
    re.VERBOSE,
)


def read_subtitles(lines: Iterable[str]) -> Iterator[Piece]:
    timed = has_content = False
    cue: list[str] = []
    for line in lines:
        content = line.strip()
        has_content = has_content or bool(content)
        is_timing = bool(_TIMING.match(line))
        timed = timed or is_timing
        if timed and content and not is_timing and not content.isdecimal():
            cue.append(line)
        else:
            yield from _cue("".join(cue))
            cue = []
            yield line
    yield from _cue("".join(cue))
    if has_content and not timed:
        raise FileError(
            "these are not SRT subtitles: no line is a timing such as 00:00:01,000 --> 00:00:02,000",
            "For plain text, use --format text.",
        )


def _cue(lines: str) -> Iterator[Piece]:
    if raw := lines.rstrip():
        yield Slot(_TAG.sub(STAND_IN, raw), raw, partial(_with_tags, _TAG.findall(raw)))
        yield lines[len(raw) :]


def _with_tags(tags: list[str], text: str) -> str:
    first, *rest = text.split(STAND_IN)
    if len(rest) != len(tags):
        raise FileError(f"a converted subtitle has places for {len(rest)} tags, and the original has {len(tags)}")
    # A blank line would end the cue, and only a dictionary entry can bring one.
    return re.sub(r"(\r?\n)\s*\n", r"\1", first + "".join(tag + part for tag, part in zip(tags, rest, strict=True)))
