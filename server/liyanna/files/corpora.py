"""Reads outputs and references for scoring: the lines of a text, or the columns of a table."""

from collections.abc import Iterator
from pathlib import PurePath

from liyanna.files.errors import FileError
from liyanna.files.layout import SUFFIXES, Layout
from liyanna.files.recognising import refuse_by_name
from liyanna.files.source import Source
from liyanna.files.tables.rows import Row


def corpus_format(name: str) -> str:
    """An unknown suffix is plain text here, as corpora are named for their language: test.si, output.detok."""
    refuse_by_name(name)
    format = SUFFIXES.get(PurePath(name).suffix.lower(), "text")
    if format != "text" and not Layout(format).is_table:
        message = f"a .{format} file cannot be scored: save its texts as a table, or one to a line in a .txt file"
        raise FileError("format", message, "Or use --format text, which scores each line as it is.", kind=format)
    return format


def corpus_rows(source: Source, per_line: int | None = None) -> Iterator[Row]:
    """A line of text holds `per_line` texts, with tabs between them. If that is not known, a tab is refused."""
    if source.layout.is_table:
        yield from source.cells()
        return
    for number, line in enumerate(source.lines(), 1):
        text = line.rstrip("\r\n")
        if per_line == 1 or (per_line is None and "\t" not in text.strip()):
            yield Row(number, [text])
            continue
        row = Row(number, text.split("\t"))
        if per_line is None or len(row.names) > per_line or (row.names and len(row.values) < per_line):
            fault = "which would be scored as one" if per_line is None else f"and {per_line} were expected"
            count = len(row.names)
            found = f"{count} texts with tabs between them" if count > 1 else "1 text"
            raise FileError("tabs", f"line {number} has {found}, {fault}", line=number, count=count)
        yield Row(number, (row.values + [""] * per_line)[:per_line])
