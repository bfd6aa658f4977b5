"""One run of `liyanna convert`: its options, applied to each file."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

import click

from liyanna.cli.common import STDIO, describe, lines_of, name_of, table_settings, tell
from liyanna.cli.dictionary import check_entries, read_dictionary
from liyanna.cli.streams import refuse_to_replace, write_parts, writing
from liyanna.files import FORMATS, Layout, Note, Source, format_of
from liyanna.files.decoding import first_bytes
from liyanna.files.layout import SUFFIXES
from liyanna.files.pieces import Piece, Slot
from liyanna.files.streaming import Convert, convert_pieces
from liyanna.files.word_lists import words_to_translate

_CONVERSION_FLAGS = ("english", "engine", "alternatives", "context", "only_singlish", "suggestions")
_FLAG_OF = {"columns": "--column", "header": "--no-header", "sheets": "--sheet"}


class Job:
    def __init__(self, flags: dict[str, Any]) -> None:
        self._flags = flags
        self.in_place: bool = flags["in_place"]
        self._as_json = flags["as_json"] or flags["alternatives"] > 0 or flags["suggestions"] > 0
        settings = table_settings(flags) | {"columns": flags["columns"], "add_column": flags["add_column"]}
        self._settings = {name: value for name, value in settings.items() if value != getattr(Layout, name)}
        self._options = {name: flags[name] for name in _CONVERSION_FLAGS}
        self._options["unfinished"] = flags["unfinished"] or flags["suggestions"] > 0
        # An entry that never applies is a fault in the user's own list, so --quiet does not hide it.
        if path := flags["dictionary"]:
            self._options |= read_dictionary(path, partial(tell, where=name_of(path)))
        listed = lines_of(flags["translate_file"]) if flags["translate_file"] else []
        self._options["translate"] = words_to_translate([*flags["translate"], *listed], tell)

    def format_of(self, path: Path, file: BinaryIO) -> str:
        if self._flags["format"] or path == STDIO:
            return self._flags["format"] or "text"
        format = format_of(path.name, first_bytes(file) if path.is_file() else b"")
        if format == "whatsapp":
            self._note(path, Note("whatsapp", "Read as a WhatsApp export.", "If it is not one, use --format text."))
        return format

    def layout(self, format: str, among_others: bool = False) -> Layout:
        """In a folder, each file takes the options that suit its format."""
        suited = {name: value for name, value in self._settings.items() if name in FORMATS[format].options}
        for name in () if among_others else self._settings.keys() - suited.keys():
            formats = ", ".join(other for other in FORMATS if name in FORMATS[other].options)
            flag = _FLAG_OF.get(name, f"--{name.replace('_', '-')}")
            raise click.UsageError(f"{flag} needs --format {formats}, and this input is read as {format}.")
        if self._as_json and (format != "text" or among_others or self.in_place or self._flags["bom"]):
            raise click.UsageError(
                "--json, --alternatives and --suggestions are for plain text, without a folder, --in-place or --bom."
            )
        if self._options["unfinished"] and format != "text":
            raise click.UsageError("--unfinished is for plain text.")
        return Layout(format, **suited)

    def run(self, file: BinaryIO, path: Path, output: Path, layout: Layout, bar: bool = True) -> None:
        flags = self._flags
        if not self.in_place:
            refuse_to_replace(file, output)
        source = Source(file, layout, flags["encoding"], partial(self._note, path))
        typing = file.isatty()
        eager = typing or flags["line_buffered"]
        bom = (layout.wants_bom and output != STDIO) or None if flags["bom"] is None else flags["bom"]
        with writing(output) as target:
            if output != path:
                _check_output(layout, output, target)
            pieces = _lines_to_describe(source) if self._as_json else source.pieces(bom)
            # Reading the start first reports a wrong column or encoding without the wait for the models.
            pieces = chain(list(islice(pieces, 0 if eager else 2)), pieces)
            engine = self._engine
            if typing and not flags["quiet"]:
                click.echo("Type Singlish and press Enter. Ctrl+D ends, or on Windows Ctrl+Z and Enter.", err=True)
            with closing(convert_pieces(pieces, engine, flags["jobs"], eager)) as parts:
                try:
                    write_parts(parts, source, target, flags["quiet"] or typing or not bar)
                except BrokenExecutor as error:
                    raise click.ClickException("A worker was killed. If memory is short, use fewer --jobs.") from error
            if self.in_place:
                file.close()  # Windows does not replace a file that is open.

    def _note(self, path: Path, note: Note) -> None:
        if not self._flags["quiet"]:
            tell(note, "" if path == STDIO else name_of(path))

    @cached_property
    def _engine(self) -> Convert:
        from liyanna.cli.engine import Engine
        from liyanna.zoo import SHIPPED_ZOO, ModelError

        engine = Engine(self._flags["zoo"] or SHIPPED_ZOO, self._options, self._as_json)
        try:
            engine.load()
        except ModelError as error:
            raise ModelsMissing(str(error)) from error
        except ValueError as error:
            raise click.UsageError(describe(error)) from error
        if dictionary := self._options.get("dictionary"):
            converted = Engine(engine.zoo, {"dictionary": dictionary})(list(dictionary))
            check_entries(dictionary, converted, partial(tell, where=name_of(self._flags["dictionary"])))
        return engine


class ModelsMissing(click.ClickException):
    """It is not one file's fault, so it ends the work on a folder."""


def _check_output(layout: Layout, output: Path, target: BinaryIO) -> None:
    named = SUFFIXES.get(output.suffix.lower(), layout.format)
    if named != layout.format and (layout.is_zipped or FORMATS[named].zipped):
        raise click.UsageError(f"The result is {layout.format}, as the input is, so {output} is the wrong name for it.")
    if layout.is_zipped and target.isatty():
        raise click.UsageError(f"A terminal cannot show a .{layout.format} file. Name the new file with --output.")


def _lines_to_describe(source: Source) -> Iterator[Piece]:
    """Every line, blank or long, is one text, so the objects line up with the input."""
    for line in source.lines():
        text = line.rstrip("\r\n")
        yield Slot(text, text)
        yield "\n"
