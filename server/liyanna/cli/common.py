"""What the subcommands share: reading files, and telling the user what went wrong."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click
from pydantic import ValidationError

from liyanna.files.errors import FileError
from liyanna.files.reading import read_lines

STDIO = Path("-")
FILE_OR_STDIN = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _check_encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError as error:
        raise click.BadParameter(f"{name!r} is not a text encoding; try utf-8, utf-16 or cp1252") from error
    return codecs.lookup(name).name


encoding_option = click.option(
    "--encoding", default="utf-8", show_default=True, callback=_check_encoding, help="The encoding of the input."
)


def name_of(path: Path) -> str:
    return "standard input" if path == STDIO else click.format_filename(path)


@contextmanager
def reading(path: Path, hints: bool = True) -> Iterator[BinaryIO]:
    """Open a file or standard input. A fault in it ends the command with a message that names it."""
    try:
        with click.open_file(path, "rb") as file:
            yield file  # type: ignore[misc]
    except FileError as error:
        raise click.ClickException(f"{name_of(path)}: {error}. {error.hint if hints else ''}".rstrip()) from error
    except BrokenPipeError:
        raise  # click ends quietly on this one, as `| head` expects.
    except OSError as error:
        raise click.ClickException(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from error


def lines_of(path: Path, encoding: str | None = None) -> list[str]:
    """Without `encoding` the file has to be UTF-8, and the message does not suggest --encoding."""
    with reading(path, hints=encoding is not None) as file:
        return list(read_lines(file, encoding or "utf-8"))


def describe(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    place, message = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
