"""What the subcommands share: reading files, and telling the user what went wrong."""

import codecs
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click
from pydantic import ValidationError

from liyanna.files import FileError, Note, Source

Option = Callable[[Callable[..., None]], Callable[..., None]]

STDIO = Path("-")
FILE_OR_STDIN = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _check_encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError as error:
        raise click.BadParameter(f"{name!r} is not a text encoding; try utf-8, utf-16 or cp1252") from error
    return codecs.lookup(name).name


def _check_delimiter(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value in ("tab", r"\t"):
        return "\t"
    if value is not None and (len(value) != 1 or value in '" \r\n'):
        raise click.BadParameter("give one character other than a space or a quotation mark, or the word tab")
    return value


def _only_once(context: click.Context, parameter: click.Parameter, values: tuple[Any, ...]) -> Any:
    if len(values) > 1:
        raise click.BadParameter(f"it takes one, and {len(values)} were given: {', '.join(map(str, values))}")
    return values[0] if values else None


def single_option(*names: str, **settings: Any) -> Option:
    """An option that is refused a second time, where click would drop the first in silence."""
    return click.option(*names, multiple=True, callback=_only_once, **settings)


def all_of(*options: Option) -> Option:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


reading_options = all_of(
    click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="A workbook's sheet. May be repeated."),
    click.option("--no-header", is_flag=True, help="The table has no row of column names."),
    click.option("--header-row", type=click.IntRange(1), metavar="NUMBER", help="The line or row of the column names."),
    click.option(
        "--delimiter", callback=_check_delimiter, help="Between the cells.  [default: found from the first rows]"
    ),
    click.option(
        "--encoding",
        default="utf-8",
        show_default=True,
        callback=_check_encoding,
        help="The encoding of input that has no byte-order mark.",
    ),
)


def table_settings(flags: dict[str, Any]) -> dict[str, Any]:
    """The fields of `Layout` that `reading_options` gives."""
    if flags["no_header"] and flags["header_row"]:
        raise click.UsageError("Give --no-header or --header-row, not both.")
    return {name: flags[name] for name in ("sheets", "header_row", "delimiter")} | {"header": not flags["no_header"]}


def tell(note: Note, where: str = "") -> None:
    click.echo(f"{where and f'{where}: '}{note.message} {note.hint}".rstrip(), err=True)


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


def lines_of(path: Path) -> list[str]:
    """A word list, to which no option of the command applies, so the message suggests none."""
    with reading(path, hints=False) as file:
        return list(Source(file).lines())


def describe(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    place, message = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
