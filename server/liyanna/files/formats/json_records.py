"""Reads JSON and JSON Lines. Only the chosen strings are written anew, so numbers, spacing and key order stay."""

import json
import re
from collections.abc import Iterator

from liyanna.files.errors import SHOWN_NAMES, ColumnError, FileError
from liyanna.files.pieces import Piece, Slot
from liyanna.files.source import Source

LONGEST_PATH = 200
"""A field goes by this much of its path. Every string under a huge key would otherwise hold a copy of that key."""
ROOT = "."
"""The field of strings that are under no key, as in `["a", "b"]`."""

_DECODER = json.JSONDecoder(parse_int=float)  # The values are not used, and int() refuses very long numbers.
_STRING_OR_BRACKET = re.compile(r'("[^"\\]*+(?:\\.[^"\\]*+)*+")(\s*:)?|[{}]')
# UTF-8 cannot hold half a surrogate pair, and some readers end a line at the other three.
_MUST_BE_ESCAPED = re.compile("[\ud800-\udfff\x85\u2028\u2029]")
_HINT = "Choose one with --field."


def read(source: Source) -> Iterator[Piece]:
    """A field is a key, or a path such as `snippet.text`. It holds a string, or a list of them."""
    by_line = source.layout.format == "jsonl"
    seen: dict[str, None] = {}
    wanted = {field[:LONGEST_PATH] for field in source.layout.columns}
    unseen = set(wanted)
    has_records = False
    for number, record in enumerate(source.lines() if by_line else ["".join(source.lines())], 1):
        copied = 0
        if record.strip():
            has_records = True
            _check_line(record, number) if by_line else _check_document(record)
            for path, string in _strings_of(record):
                if len(seen) < SHOWN_NAMES:
                    seen[path] = None
                unseen.discard(path)
                if path in wanted and (text := _DECODER.decode(string[0])).strip():
                    yield record[copied : string.start()]
                    yield Slot(text, string[0], _encode)
                    copied = string.end()
            if not wanted:
                raise ColumnError("no field is chosen", list(seen), _HINT)
        yield record[copied:]
    if has_records and unseen:
        raise ColumnError(f"no record has text in the field {min(unseen)!r}", list(seen), _HINT)


def _check_line(line: str, number: int) -> None:
    try:
        if isinstance(_DECODER.decode(line), dict):
            return
        fault = "is not a JSON object, and JSON Lines needs one object on each line"
    except json.JSONDecodeError as error:
        fault = f"is not a whole JSON object, as JSON Lines needs: {error.msg} (character {error.pos + 1})"
    except RecursionError:
        fault = "is nested too deeply"
    hint = "If the whole file is one JSON value, use --format json." if number == 1 else ""
    raise FileError("damaged", f"line {number} {fault}", hint, line=number)


def _check_document(text: str) -> None:
    try:
        _DECODER.decode(text)
    except json.JSONDecodeError as error:
        message = f"line {error.lineno} is not valid JSON: {error.msg} (character {error.colno})"
        if error.msg == "Extra data":
            raise FileError("format", f"{message}; JSON Lines is named .jsonl", "Or use --format jsonl.") from error
        raise FileError("damaged", message, line=error.lineno) from error
    except RecursionError as error:
        raise FileError("damaged", "the JSON is nested too deeply") from error


def _strings_of(record: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each string value of valid JSON, with its path. A list adds nothing to the path."""
    path = ""
    objects: list[str] = []
    for token in _STRING_OR_BRACKET.finditer(record):
        if token[2]:
            key = _DECODER.decode(token[1]) if "\\" in token[1] else token[1][1:-1]
            path = (f"{objects[-1]}.{key}" if objects[-1] else key)[:LONGEST_PATH]
        elif token[1]:
            yield path or ROOT, token
        elif token[0] == "{":
            objects.append(path)
        else:
            path = objects.pop()


def _encode(text: str) -> str:
    return _MUST_BE_ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))
