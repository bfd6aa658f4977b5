"""Reads a chat that WhatsApp exported. Dates, senders, mentions and WhatsApp's own notices are copied."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from liyanna.files.errors import FileError
from liyanna.files.markup import read_marked
from liyanna.files.pieces import Piece

if TYPE_CHECKING:
    from liyanna.files.source import Source

# Their form follows the phone's language and region.
_DATE = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{1,4})?\.?"
_HALF_OF_DAY = r"(?:[AaPp]\.?\s?[Mm]\.?|[^\x00-\x7f\s][^\s\d\]]{0,9})"
_TIME = rf"(?:{_HALF_OF_DAY}\s?)?\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?:\s?{_HALF_OF_DAY})?"
_WHEN = rf"(?:{_DATE},?\s{_TIME}|{_TIME},?\s{_DATE})"
_STAMP = re.compile(rf"[\u200e\u200f]?(?:\[{_WHEN}\]\s|{_WHEN}\s[-–]\s)")
# A notice can hold a colon too, inside the name of a group.
_SENDER = re.compile(r"(?![^:]*\b(?:changed|created|deleted|pinned)\b[^:]*[\"“])[^:\r\n]{1,100}:(?:\s|$)")
_NOTICE = re.compile(
    r"""
    \s*(?: <[^<>]+> | null | POLL: | (?:This\ message\ was|You)\ deleted(?:\ this\ message)?\.?
         | Missed\ (?:group\ )?(?:voice|video)\ call | Waiting\ for\ this\ message.* | live\ location\ shared
         | location:\ https://\S+ | .+\.\w{2,5}\ \([^()]+\) | .+\.\w{2,5}\ (?:•\ )?\u200e.* )\s*\Z
    """,
    re.VERBOSE,
)
_MARKUP = re.compile(
    r"""
      \u200e[^\r\n]*                                  # An iPhone starts each of its own notices with this mark.
    | <This\ message\ was\ edited>
    | @\u2068[^\u2068\u2069\r\n]*\u2069               # A mention.
    | ^OPTION:\ | \(\d+\ votes?\)$
    | \ufffc
    """,
    re.VERBOSE,
)


def is_chat(start: str) -> bool:
    """Whether a text starts with a date and time as WhatsApp writes them, and has a message with a sender."""
    lines = start.lstrip().splitlines()
    return bool(lines and _STAMP.match(lines[0])) and any(map(_message_start, lines))


def read(source: "Source") -> Iterator[Piece]:
    in_message = stamped = has_content = False
    for line in source.lines():
        start = 0
        has_content = has_content or not line.isspace()
        if _STAMP.match(line):
            start = _message_start(line)
            stamped, in_message = True, start > 0
        if in_message and not (start and _NOTICE.match(line, start)):
            yield line[:start]
            yield from read_marked(line[start:], _MARKUP)
        else:
            yield line
    if has_content and not stamped:
        message = "this is not a WhatsApp export: no line starts with a date and time such as 03/01/2026, 8:15 pm -"
        raise FileError("damaged", message, "For plain text, use --format text.")


def _message_start(line: str) -> int:
    """Where the words start in a line with a date and a sender; 0 for any other line."""
    sender = (stamp := _STAMP.match(line)) and _SENDER.match(line[stamp.end() : stamp.end() + 200])
    return stamp.end() + sender.end() if stamp and sender else 0
