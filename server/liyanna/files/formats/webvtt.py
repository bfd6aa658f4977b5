"""Reads WebVTT (.vtt) subtitles. The header, notes, styles, cue ids, timings and tags are copied."""

import re
from collections.abc import Iterator

from liyanna.files.errors import FileError
from liyanna.files.formats.subrip import TIMING
from liyanna.files.markup import read_marked
from liyanna.files.pieces import Piece
from liyanna.files.source import Source

# A lone & or < is not valid, and is common. It is copied as a tag is, so that only new ones are escaped.
_TAG = re.compile(r"</?[A-Za-z0-9][^<>\r\n]*>|\{\\[^{}]*\}|&#?\w+;|[&<\ufffc]")
_BLOCK = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")


def read(source: Source) -> Iterator[Piece]:
    started = in_cue = False
    cue: list[str] = []
    for number, line in enumerate(source.lines(), 1):
        if not started and line.strip():
            if not line.lstrip().startswith("WEBVTT"):
                message = f"these are not WebVTT subtitles: line {number} is not WEBVTT"
                raise FileError("damaged", message, "For another format, use --format.", line=number)
            started = True
        is_timing = bool(TIMING.match(line))
        # YouTube puts a line of one space inside a cue, and some editors leave such a line between cues.
        after_gap = bool(cue) and cue[-1].isspace()
        if in_cue and not is_timing and line.strip("\r\n") and not (after_gap and _BLOCK.match(line)):
            cue.append(line)
            continue
        next_id = cue.pop() if is_timing and len(cue) > 1 and cue[-2].isspace() else ""
        yield from read_marked("".join(cue), _TAG, _escaped)
        yield next_id + line
        cue, in_cue = [], is_timing
    yield from read_marked("".join(cue), _TAG, _escaped)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("-->", "--&gt;")
