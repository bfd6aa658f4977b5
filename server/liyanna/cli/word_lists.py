"""Reads the files behind --dictionary and --translate-file."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from pydantic import BaseModel, PositiveInt

from liyanna.cli.common import describe, lines_of, name_of
from liyanna.conversion.options import Options
from liyanna.files.errors import FileError
from liyanna.files.rows import read_rows

EXPORT_FORMAT = 1

_SEPARATOR = re.compile(r"[\t,;=]")
_SINHALA = re.compile("[\u0d80-\u0dff]")


class _Entry(BaseModel):
    typed: str
    text: str
    always: bool = False
    count: PositiveInt = 1


class _Export(BaseModel):
    entries: list[_Entry]


def split_words(lines: Iterable[str]) -> list[str]:
    """Words or phrases, one a line or with commas between them."""
    entries = (entry for line in lines if not line.startswith("#") for entry in _SEPARATOR.split(line))
    return [word for entry in entries if (word := entry.strip().strip('"'))]


def read_dictionary(path: Path) -> dict[str, Any]:
    """The conversion options that a dictionary file holds."""
    lines = lines_of(path)
    text = "".join(lines)
    try:
        options = _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_table(lines)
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
        raise FileError(f"it has format version {saved['format']}, and this release reads {EXPORT_FORMAT}")
    dictionary: dict[str, str] = {}
    prefer: dict[str, dict[str, int]] = {}
    for entry in reversed(_Export.model_validate(saved).entries):  # The newest is first, and wins.
        if entry.always:
            dictionary[entry.typed] = entry.text
        else:
            prefer.setdefault(entry.typed, {})[entry.text] = entry.count
    return {"dictionary": dictionary, "prefer": prefer}


def _from_table(lines: list[str]) -> dict[str, Any]:
    """Two columns. The first entry shows what separates them, as a typed word holds none of the separators."""
    lines = ["\n" if line.startswith(("#", "sep=")) else line for line in lines]
    separator = _SEPARATOR.search("".join(lines))
    dictionary = {}
    for row in read_rows(lines, separator[0] if separator else "\t"):
        match row.names:
            case []:
                pass
            case [typed, _] if _SINHALA.search(typed):
                raise FileError(f"line {row.line} starts with Sinhala, and the typed word has to come first")
            case [typed, wanted] if typed:
                dictionary[typed] = wanted
            case _:
                raise FileError(f"line {row.line} needs two cells, the typed word and the wanted text")
    return {"dictionary": dictionary}
