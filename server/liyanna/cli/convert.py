"""`liyanna convert`."""

import os
from io import BytesIO
from pathlib import Path
from typing import Any

import click

from liyanna.cli.common import STDIO, reading
from liyanna.cli.convert_options import convert_options
from liyanna.cli.folders import convert_folder
from liyanna.cli.job import Job
from liyanna.files.layout import SUFFIXES

EXAMPLES = """\b
Examples:
  liyanna convert mama gedara yanawa
  liyanna convert -i film.srt -o film.si.srt
  liyanna convert -i survey.xlsx -c comment --add-column -o sinhala.xlsx
  liyanna convert -i letters -o letters-sinhala --jobs 2
"""


@click.command(epilog=EXAMPLES)
@click.argument("text", nargs=-1)
@convert_options
def convert(text: tuple[str, ...], source: Path | None, output: Path | None, **flags: Any) -> None:
    """Convert TEXT, a file, a folder or standard input into Sinhala script."""
    _check_files(text, source, output, flags["in_place"])
    source = source or STDIO
    if output is None or output == Path("/dev/stdout"):  # As a path, it would lead to the file behind a shell's >>.
        output = source if flags["in_place"] else STDIO
    job = Job({**flags, "encoding": "utf-8"} if text else flags)
    if source != STDIO and source.is_dir():
        convert_folder(job, source, output)
        return
    if output != STDIO and output.is_dir():
        raise click.UsageError(f"{output} is a folder, and the input is not. Give --output the name of a file.")
    with reading(source) as file:
        file = BytesIO(_encoded(" ".join(text))) if text else file
        job.run(file, source, output, job.layout(job.format_of(source, file)), bar=not text)


def _check_files(text: tuple[str, ...], source: Path | None, output: Path | None, in_place: bool) -> None:
    if text and source:
        raise click.UsageError("Give TEXT or --input, not both. For several files, give --input their folder.")
    if in_place and (output or source in (None, STDIO)):
        raise click.UsageError("--in-place needs an --input file, and no --output.")
    # TEXT is never opened as a file, or a script that passes on a stranger's comment would give files away.
    if text and Path(text[0]).suffix.lower() in SUFFIXES and os.path.isfile(text[0]):  # noqa: PTH113 - Path raises on a long name
        raise click.UsageError(f"{text[0]} is a file. To convert what it holds, use --input {text[0]}")


def _encoded(text: str) -> bytes:
    try:
        return f"{text}\n".encode()
    except UnicodeEncodeError as error:
        raise click.UsageError("TEXT holds bytes that are not text in this terminal's encoding.") from error
