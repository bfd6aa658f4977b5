"""Reads the file behind --dictionary."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from pydantic import BaseModel, PositiveInt

from liyanna.cli.common import describe, lines_of, name_of
from liyanna.conversion.options import Options
from liyanna.files import Note
from liyanna.files.errors import listed
from liyanna.files.tables.header import is_label
from liyanna.files.tables.rows import read_rows
from liyanna.files.word_lists import without_marker

EXPORT_FORMAT = 1

_SEPARATOR = re.compile(r"[\t,;=]")
_SINHALA = re.compile("[\u0d80-\u0dff]")
_BEFORE_SINHALA = re.compile("(?:\\s*(?:->|→|[:–—])\\s*|\\s+-\\s*|\\s+)(?=[\u0d80-\u0dff])")


class _Entry(BaseModel):
    typed: str
    text: str
    always: bool = False
    count: PositiveInt = 1


class _Export(BaseModel):
    entries: list[_Entry]


def read_dictionary(path: Path, note: Callable[[Note], None]) -> dict[str, Any]:
    """The conversion options that a dictionary file holds."""
    lines = lines_of(path)
    text = "".join(lines)
    try:
        options = _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_table(lines, note)
        Options(**options).model_dump_json()  # Dumping also finds escapes that stand for no character.
    except ValueError as error:
        raise click.ClickException(f"{name_of(path)} cannot be read as a dictionary: {describe(error)}.") from error
    return options


def _from_json(text: str) -> dict[str, Any]:
    """An export from the extension, or one object of typed words and wanted texts."""
    saved = json.loads(text)
    if not (isinstance(saved, dict) and isinstance(saved.get("format"), int)):
        return {"dictionary": saved}
    if saved["format"] != EXPORT_FORMAT:
        raise ValueError(f"it has format version {saved['format']}, and this release reads {EXPORT_FORMAT}")
    dictionary: dict[str, str] = {}
    prefer: dict[str, dict[str, int]] = {}
    for entry in reversed(_Export.model_validate(saved).entries):  # The newest is first, and wins.
        if entry.always:
            dictionary[entry.typed] = entry.text
        else:
            prefer.setdefault(entry.typed, {})[entry.text] = entry.count
    return {"dictionary": dictionary, "prefer": prefer}


def _from_table(lines: list[str], note: Callable[[Note], None]) -> dict[str, Any]:
    """Two columns. The first entry shows what separates them, as a typed word holds none of the separators."""
    lines = ["\n" if line.startswith(("#", "sep=")) else without_marker(line) for line in lines]
    separator = _SEPARATOR.search("".join(lines))
    dictionary: dict[str, str] = {}
    for row in read_rows(lines, separator[0] if separator else "\t"):
        match _BEFORE_SINHALA.split(row.names[0], 1) if len(row.names) == 1 else row.names:
            case []:
                pass
            case [typed, wanted] if not dictionary and is_label(typed) and is_label(wanted):
                note(Note("header", f"Line {row.line} is taken as the header."))
            case [typed, _] if _SINHALA.search(typed):
                raise ValueError(f"line {row.line} starts with Sinhala, and the typed word has to come first")
            case [typed, wanted] if typed:
                typed = " ".join(typed.split())
                if dictionary.get(typed, wanted) != wanted:
                    note(Note("entry", f"Line {row.line} gives {typed!r} again, so its earlier entry never applies."))
                dictionary[typed] = wanted
            case _:
                raise ValueError(f"line {row.line} needs two cells, the typed word and the wanted text")
    return {"dictionary": dictionary}


def check_entries(dictionary: dict[str, str], converted: list[str], note: Callable[[Note], None]) -> None:
    """`converted` has the conversion of each typed word by itself. An entry that does not apply there never does."""
    idle = [typed for (typed, wanted), text in zip(dictionary.items(), converted, strict=True) if wanted not in text]
    if idle:
        note(Note("entry", f"These entries never apply, as they are not words in Latin letters: {listed(idle)}."))
