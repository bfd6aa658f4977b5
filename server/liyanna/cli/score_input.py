"""Lines up the files and columns that `liyanna score` is given."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from liyanna.cli.common import FILE_OR_STDIN, STDIO, name_of, reading, table_settings, tell
from liyanna.files import FileError, Layout, Source
from liyanna.files.corpora import corpus_format, corpus_rows
from liyanna.files.tables.rows import Row

_COLUMNS_HINT = "Choose with --column, --reference-column or --baseline-column, or use --format text."
_TABS_HINT = "For references, give their number with --num-refs; for a table, choose its columns; or use --format text."


class Line(NamedTuple):
    number: int
    hypothesis: str
    references: list[str]
    baseline: str | None


class _Input(NamedTuple):
    path: Path
    columns: tuple[str, ...]
    per_line: int | None = None


def read_lines(hypotheses: str, references: tuple[str, ...], baseline: str | None, flags: dict[str, Any]) -> list[Line]:
    """Each output with its references, without the lines that are blank everywhere."""
    if (flags["num_refs"] or 1) > 1 and (len(references) != 1 or flags["reference_column"]):
        raise click.UsageError("--num-refs is for one file of references, and not for columns.")
    output = _Input(_path(hypotheses), (flags["column"],) if flags["column"] else ())
    wanted = [_Input(_path(name), flags["reference_column"], flags["num_refs"]) for name in references or [hypotheses]]
    other = (flags["baseline_column"],) if flags["baseline_column"] else ()
    compared = [_Input(_path(baseline or hypotheses), other)] if baseline or other else []
    inputs = [output, *wanted, *compared]
    if sum(given.path == STDIO for given in inputs) > 1 and not all(i.columns for i in inputs if i.path == STDIO):
        raise click.UsageError("Only one file can be standard input.")

    lines = []
    for rows in _side_by_side(inputs, _read(inputs, flags)):
        if any(value.strip() for row in rows for value in row.values):
            answers = [value for row in rows[1 : 1 + len(wanted)] for value in row.values]
            number = rows[0].line if output.columns else rows[1].line
            lines.append(Line(number, rows[0].values[0], answers, rows[-1].values[0] if compared else None))
    if not lines:
        raise click.ClickException("There is nothing to score: the files are empty.")
    if missing := [line.number for line in lines if not "".join(line.references).strip()]:
        raise click.ClickException(
            f"The reference is missing on line {missing[0]} of {', '.join(name_of(given.path) for given in wanted)}: "
            f"there are {len(lines)} hypotheses and {len(lines) - len(missing)} references."
        )
    return lines


def _path(name: str) -> Path:
    return Path(FILE_OR_STDIN.convert(name, None, None))


def _read(inputs: list[_Input], flags: dict[str, Any]) -> list[list[Row]]:
    """A table is read once for all its columns, so that they share a header."""
    tables: dict[Path, list[str]] = {}
    for given in inputs:
        if given.columns:
            tables.setdefault(given.path, []).extend(given.columns)
    read = {path: _rows(_Input(path, tuple(columns)), flags) for path, columns in tables.items()}

    def picked(given: _Input) -> list[Row]:
        places = [tables[given.path].index(column) for column in given.columns]
        return [Row(row.line, [row.values[place] for place in places]) for row in read[given.path]]

    return [picked(given) if given.columns else _rows(given, flags) for given in inputs]


def _rows(given: _Input, flags: dict[str, Any]) -> list[Row]:
    as_it_is = flags["format"] == "text"
    with reading(given.path) as file:
        format = flags["format"] if as_it_is or (given.columns and flags["format"]) else corpus_format(given.path.name)
        if format == "tsv" and not given.columns:
            format = "text"
        if format == "text" and given.columns:
            raise FileError("format", "this is read as plain text, which has no columns", "Name its --format.")
        if format != "text" and not given.columns:
            raise FileError("column", "this is a table, and no column of it is chosen", _COLUMNS_HINT)
        layout = Layout(format, given.columns, **table_settings(flags))
        source = Source(file, layout, flags["encoding"], partial(tell, where=name_of(given.path)))
        try:
            return list(corpus_rows(source, given.per_line or (1 if as_it_is else None)))
        except FileError as error:
            error.hint = _TABS_HINT if error.cause == "tabs" else error.hint
            raise


def _side_by_side(inputs: list[_Input], files: list[list[Row]]) -> list[tuple[Row, ...]]:
    shortest = min(range(len(files)), key=lambda index: len(files[index]))
    count = len(files[shortest])
    for given, rows in zip(inputs, files, strict=True):
        if any(row.names for row in rows[count:]):
            raise click.ClickException(
                f"The files differ in length: {name_of(given.path)} has {len(rows)} lines "
                f"and {name_of(inputs[shortest].path)} has {count}."
            )
    return list(zip(*files, strict=False))
