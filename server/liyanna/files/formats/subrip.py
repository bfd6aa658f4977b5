"""Reads SubRip (.srt) subtitles. Cue numbers, timings and tags are copied."""

import re
from collections.abc import Iterator

from liyanna.files.errors import FileError
from liyanna.files.markup import read_marked
from liyanna.files.pieces import Piece
from liyanna.files.source import Source

TIMING = re.compile(r"\s*-?\d+:[\d:,.]+\s*-+>\s*-?\d")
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


def read(source: Source) -> Iterator[Piece]:
    timed = has_content = False
    cue: list[str] = []
    for line in source.lines():
        content = line.strip()
        if not has_content and content.startswith("WEBVTT"):
            raise FileError("format", "these are WebVTT subtitles: name the file .vtt", "Or use --format vtt.")
        has_content = has_content or bool(content)
        is_timing = bool(TIMING.match(line))
        timed = timed or is_timing
        if timed and content and not is_timing and not content.isdecimal():
            cue.append(line)
        else:
            yield from read_marked("".join(cue), _TAG)
            cue = []
            yield line
    yield from read_marked("".join(cue), _TAG)
    if has_content and not timed:
        raise FileError(
            "damaged",
            "these are not SRT subtitles: no line is a timing such as 00:00:01,000 --> 00:00:02,000",
            "For plain text, use --format text.",
        )
