"""Reads JSON Lines. Only the chosen strings are written anew, so numbers, spacing and key order stay as they are."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from liyanna.files.errors import SHOWN_COLUMNS, ColumnError, FileError
from liyanna.files.pieces import Piece, Slot

LONGEST_PATH = 200
"""A field goes by this much of its path. Every string under a huge key would otherwise hold a copy of that key."""

_DECODER = json.JSONDecoder(parse_int=float)  # The values are not used, and int() refuses very long numbers.
_TO_NEXT_VALUE = re.compile(r"[\s,:]*")
# UTF-8 cannot hold half a surrogate pair, and some readers end a line at the other three.
_MUST_BE_ESCAPED = re.compile("[\ud800-\udfff\x85\u2028\u2029]")


def read_json_lines(lines: Iterable[str], fields: Sequence[str]) -> Iterator[Piece]:
    """A field is a key, or a path such as `snippet.text`. It holds a string, or a list of them."""
    seen: dict[str, None] = {}
    wanted = {field[:LONGEST_PATH] for field in fields}
    unseen = set(wanted)
    has_records = False
    for number, line in enumerate(lines, 1):
        copied = 0
        if line.strip():
            has_records = True
            for path, text, start, end in _strings_of(line, number):
                if len(seen) < SHOWN_COLUMNS:
                    seen[path] = None
                unseen.discard(path)
                if path in wanted and text.strip():
                    yield line[copied:start]
                    yield Slot(text, line[start:end], _encode)
                    copied = end
            if not fields:
                raise ColumnError("no field is chosen", list(seen))
        yield line[copied:]
    if has_records and unseen:
        raise ColumnError(f"no line has text in the field {min(unseen)!r}", list(seen))


def _strings_of(line: str, number: int) -> list[tuple[str, str, int, int]]:
    """Each string value of a record: its path, its text, and where it starts and ends."""
    found: list[tuple[str, str, int, int]] = []
    try:
        if not isinstance(_DECODER.decode(line), dict):
            raise FileError(f"line {number} is not a JSON object, and JSON Lines needs one object on each line")
        _walk(line, _skip(line, 0), "", found)
    except json.JSONDecodeError as error:
        raise FileError(
            f"line {number} is not a whole JSON object, as JSON Lines needs: {error.msg} (character {error.pos + 1})"
        ) from error
    except RecursionError as error:
        raise FileError(f"line {number} is nested too deeply") from error
    return found


def _walk(line: str, start: int, path: str, found: list[tuple[str, str, int, int]]) -> int:
    """Collect the strings in the valid JSON value at `start`, and return where it ends."""
    if line[start] not in "{[":
        value, end = _DECODER.raw_decode(line, start)
        if isinstance(value, str):
            found.append((path, value, start, end))
        return end
    position = _skip(line, start + 1)
    while line[position] not in "}]":
        inner = path
        if line[start] == "{":
            key, position = _DECODER.raw_decode(line, position)
            inner = (f"{path}.{key}" if path else key)[:LONGEST_PATH]
        position = _skip(line, _walk(line, _skip(line, position), inner, found))
    return position + 1


def _skip(line: str, position: int) -> int:
    gap = _TO_NEXT_VALUE.match(line, position)
    return gap.end() if gap else position


def _encode(text: str) -> str:
    return _MUST_BE_ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))
