"""Reads the files behind --dictionary and --translate-file."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from liyanna.cli.common import describe, lines_of, name_of
from liyanna.conversion.options import Options
from liyanna.files.errors import FileError
from liyanna.files.rows import read_rows

_SEPARATOR = re.compile(r"[\t,;=]")


def split_words(lines: Iterable[str]) -> list[str]:
    """Words or phrases, one a line or with commas between them."""
    entries = (entry for line in lines if not line.startswith("#") for entry in _SEPARATOR.split(line))
    return [word for entry in entries if (word := entry.strip().strip('"'))]


def read_dictionary(path: Path) -> dict[str, Any]:
    """The conversion options that a dictionary file holds."""
    lines = lines_of(path)
    try:
        options = _from_json("".join(lines)) if "".join(lines).lstrip()[:1] in ("{", "[") else _from_table(lines)
        Options(**options)
    except ValueError as error:
        raise click.ClickException(f"{name_of(path)} is not a dictionary: {describe(error)}.") from error
    return options


def _from_json(text: str) -> dict[str, Any]:
    return {"dictionary": json.loads(text)}


def _from_table(lines: list[str]) -> dict[str, Any]:
    """Two columns. The first entry shows what separates them, as a typed word holds none of the separators."""
    lines = ["\n" if line.startswith("#") else line for line in lines]
    separator = _SEPARATOR.search("".join(lines))
    dictionary = {}
    for row in read_rows(lines, separator[0] if separator else "\t"):
        match row.names:
            case []:
                pass
            case [typed, wanted] if typed:
                dictionary[typed] = wanted
            case _:
                raise FileError(f"line {row.line} needs two cells, the typed word and the wanted text")
    return {"dictionary": dictionary}
