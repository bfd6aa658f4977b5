"""Times reading and writing each file format, on a usual file and one ten times the size, against converting.

It fails if time or memory grows faster than the file, or if a format takes longer than the conversion of its text.
"""

import csv
import gc
import io
import json
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
import docx
import xlsxwriter

import liyanna
from liyanna.files import Layout, Source
from liyanna.files.streaming import convert_pieces
from tools.benchmarks.files import SCALE, pick_comments
from tools.options import data_option

MAX_RATIO = 12
_TO_SINHALA = str.maketrans("aeiouktnm", "අඑඉඔඋකතනම")


def _table(comments: list[str]) -> list[tuple]:
    rows = [(number, "2026-01-03", f"user{number}", text, number % 5) for number, text in enumerate(comments)]
    return [("id", "date", "name", "comment", "rating"), *rows]


def _csv(comments: list[str]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(_table(comments))
    return file.getvalue().encode()


def _json(comments: list[str]) -> bytes:
    names, *rows = _table(comments)
    return json.dumps([dict(zip(names, row, strict=True)) for row in rows], indent=1).encode()


def _xlsx(comments: list[str]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(_table(comments)):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def _docx(comments: list[str]) -> bytes:
    """Each paragraph has its first word in bold."""
    made, file = docx.Document(), io.BytesIO()
    last = made.add_paragraph()
    for comment in comments:
        first, space, rest = "".join(filter(str.isprintable, comment)).partition(" ")
        paragraph = last.insert_paragraph_before()
        paragraph.add_run(first).bold = True
        paragraph.add_run(space + rest)
    made.save(file)
    return file.getvalue()


def _lines(start: str, template: str, comments: list[str]) -> bytes:
    return (start + "".join(map(template.format, comments))).encode()


_COLUMN = ("comment",)
CASES: dict[str, tuple[Callable[[list[str]], bytes], Layout]] = {
    "csv": (_csv, Layout("csv", _COLUMN)),
    "json": (_json, Layout("json", _COLUMN)),
    "vtt": (partial(_lines, "WEBVTT\n\n", "00:01.000 --> 00:02.000\n<v Amal>{}\n\n"), Layout("vtt")),
    "whatsapp": (partial(_lines, "", "03/01/2026, 8:15 pm - Amal: {}\n"), Layout("whatsapp")),
    "xlsx": (_xlsx, Layout("xlsx", _COLUMN)),
    "xlsx --add-column": (_xlsx, Layout("xlsx", _COLUMN, add_column=True)),
    "docx": (_docx, Layout("docx")),
}


def _swap_letters(texts: list[str]) -> list[str]:
    return [text.translate(_TO_SINHALA) for text in texts]


def _rewrite(data: bytes, layout: Layout, convert: Callable[[list[str]], list[str]] = _swap_letters) -> float:
    """The CPU seconds that it takes."""
    source, start = Source(io.BytesIO(data), layout), time.process_time()
    for _ in source.packed(convert_pieces(source.pieces(), convert)):
        pass
    return time.process_time() - start


def _measure(data: bytes, layout: Layout) -> tuple[float, float]:
    """The least CPU seconds of three runs, and the peak of allocated megabytes."""
    seconds = min(_rewrite(data, layout) for _ in range(3))
    tracemalloc.start()
    _rewrite(data, layout)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


@click.command(help=__doc__)
@data_option
@click.option("--words", type=click.IntRange(100), default=200_000, show_default=True, help="In the large file.")
def main(data: Path, words: int) -> None:
    large = pick_comments(data, words)
    usual = large[::SCALE]
    converter = liyanna.Converter()
    converter.convert_many(large[-20:])  # Compiles the search, if this is its first use.
    gc.freeze()  # Or the largest runs alone would pay for a collection that walks through the models.
    text = _lines("", "{}\n", large)
    converting = _rewrite(text, Layout(), lambda texts: [result.text for result in converter.convert_many(texts)])
    click.echo(f"{len(usual):,} and {len(large):,} comments. Converting the large file takes {converting:.2f} s.")
    click.echo(f"{'':18}{'seconds':>16}{'megabytes':>16}{'of converting':>15}")
    holds = True
    for name, (write, layout) in CASES.items():
        files = write(usual), write(large)
        (seconds, memory), (more_seconds, more_memory) = (_measure(file, layout) for file in files)
        fits = max(more_seconds / seconds, more_memory / memory) <= MAX_RATIO and more_seconds < converting
        figures = f"{seconds:8.3f}{more_seconds:8.3f}{memory:8.1f}{more_memory:8.1f}{more_seconds / converting:15.0%}"
        click.echo(f"{name:18}{figures}{'' if fits else '  MISSED'}")
        holds &= fits
    sys.exit(not holds)
