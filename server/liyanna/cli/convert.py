"""`liyanna convert`."""

import os
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

import click

from liyanna.cli.common import STDIO, describe, lines_of, reading
from liyanna.cli.convert_options import convert_options
from liyanna.cli.streams import refuse_to_replace, write_parts, writing
from liyanna.cli.word_lists import read_dictionary, split_words
from liyanna.files.layout import SUFFIXES, Layout, format_of
from liyanna.files.pieces import Piece, Slot
from liyanna.files.reading import read_lines, read_pieces
from liyanna.files.rows import Row
from liyanna.files.streaming import Convert, convert_pieces

EXAMPLES = """\b
Examples:
  liyanna convert mama gedara yanawa
  liyanna convert -i film.srt -o film.si.srt
  liyanna convert -i comments.csv -c comment -o sinhala.csv --jobs 2
"""


@click.command(epilog=EXAMPLES)
@click.argument("text", nargs=-1)
@convert_options
def convert(text: tuple[str, ...], source: Path | None, output: Path | None, **flags: Any) -> None:
    """Convert TEXT, a file or standard input into Sinhala script."""
    _check_files(text, source, output, flags["in_place"])
    source = source or STDIO
    if output is None or output == Path("/dev/stdout"):  # As a path, it would lead to the file behind a shell's >>.
        output = source if flags["in_place"] else STDIO
    as_json = flags["as_json"] or flags["alternatives"] > 0
    layout = _layout(source, as_json, flags)
    options = _options(flags)

    with reading(source) as file:
        if text:
            file, flags["encoding"] = BytesIO(_encoded(" ".join(text))), "utf-8"
        if not flags["in_place"]:
            refuse_to_replace(file, output)
        typing = file.isatty()
        eager = typing or flags["line_buffered"]
        with writing(output) as target:
            if as_json:
                pieces = _lines_to_describe(file, flags["encoding"])
            else:
                guessed = not flags["quiet"] and all(column.isdecimal() for column in layout.columns)
                pieces = read_pieces(file, layout, flags["encoding"], flags["bom"], _note_header if guessed else None)
            # Reading the start first reports a wrong column or encoding without the wait for the models.
            pieces = chain(list(islice(pieces, 0 if eager else 2)), pieces)
            engine = _load_engine(flags["zoo"], options, flags["only_singlish"], as_json)
            if typing and not flags["quiet"]:
                click.echo("Type Singlish and press Enter. Ctrl+D ends.", err=True)
            with closing(convert_pieces(pieces, engine, flags["jobs"], eager)) as parts:
                try:
                    write_parts(parts, file, target, flags["quiet"] or typing or bool(text))
                except BrokenExecutor as error:
                    raise click.ClickException("A worker was killed. If memory is short, use fewer --jobs.") from error


def _check_files(text: tuple[str, ...], source: Path | None, output: Path | None, in_place: bool) -> None:
    if text and source:
        raise click.UsageError("Give TEXT or --input, not both.")
    if in_place and (output or source in (None, STDIO)):
        raise click.UsageError("--in-place needs an --input file, and no --output.")
    # TEXT is never opened as a file, or a script that passes on a stranger's comment would give files away.
    if text and Path(text[0]).suffix.lower() in SUFFIXES and os.path.isfile(text[0]):  # noqa: PTH113 - Path raises on a long name
        raise click.UsageError(f"{text[0]} is a file. To convert what it holds, use --input {text[0]}")


def _layout(source: Path, as_json: bool, flags: dict[str, Any]) -> Layout:
    layout = Layout(
        flags["format"] or format_of(source.name), flags["columns"], flags["delimiter"], not flags["no_header"]
    )
    if layout.columns and layout.format in ("text", "srt"):
        raise click.UsageError(f"--column needs --format csv, tsv or jsonl, and this input is read as {layout.format}.")
    if (layout.delimiter or not layout.header) and layout.format not in ("csv", "tsv"):
        raise click.UsageError("--delimiter and --no-header need --format csv or tsv.")
    if as_json and (layout.format != "text" or flags["in_place"] or flags["bom"]):
        raise click.UsageError(
            "--json and --alternatives are for plain text, and go with neither --in-place nor --bom."
        )
    return layout


def _options(flags: dict[str, Any]) -> dict[str, Any]:
    options = {name: flags[name] for name in ("english", "engine", "alternatives", "context")}
    if flags["dictionary"]:
        options |= read_dictionary(flags["dictionary"])
    listed = lines_of(flags["translate_file"]) if flags["translate_file"] else []
    options["translate"] = split_words([*flags["translate"], *listed])
    return options


def _load_engine(zoo: Path | None, options: dict[str, Any], only_singlish: bool, as_json: bool) -> Convert:
    from liyanna.cli.engine import Engine
    from liyanna.zoo import SHIPPED_ZOO, ModelError

    engine = Engine(zoo or SHIPPED_ZOO, options, only_singlish, as_json)
    try:
        engine.load()
    except ModelError as error:
        raise click.ClickException(str(error)) from error
    except ValueError as error:
        raise click.UsageError(describe(error)) from error
    return engine


def _encoded(text: str) -> bytes:
    try:
        return f"{text}\n".encode()
    except UnicodeEncodeError as error:
        raise click.UsageError("TEXT holds bytes that are not text in this terminal's encoding.") from error


def _lines_to_describe(file: BinaryIO, encoding: str) -> Iterator[Piece]:
    """Every line, blank or long, is one text, so the objects line up with the input."""
    for line in read_lines(file, encoding):
        text = line.rstrip("\r\n")
        yield Slot(text, text)
        yield "\n"


def _note_header(header: Row) -> None:
    click.echo(f"Line {header.line} is taken as the header. If it is data, use --no-header.", err=True)
