"""The options of `liyanna convert`."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

import click

from liyanna.cli.common import FILE, FILE_OR_STDIN, encoding_option
from liyanna.conversion import options as choices
from liyanna.files.layout import Format


def _check_delimiter(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value in ("tab", r"\t"):
        return "\t"
    if value is not None and (len(value) != 1 or value in '" \r\n'):
        raise click.BadParameter("give one character other than a space or a quotation mark, or the word tab")
    return value


_OPTIONS = [
    click.option("-i", "--input", "source", type=FILE_OR_STDIN, help="The file to convert.  [default: standard input]"),
    click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
        help="The file to write, whole or not at all.  [default: standard output]",
    ),
    click.option("--in-place", is_flag=True, help="Replace the input file with the result."),
    click.option(
        "-e",
        "--english",
        type=click.Choice(get_args(choices.EnglishMode)),
        default="keep",
        show_default=True,
        help="Keep English words, spell them in Sinhala letters, or translate them.",
    ),
    click.option(
        "--engine",
        type=click.Choice(get_args(choices.Engine)),
        default="hybrid",
        show_default=True,
        help="The full search, or one network alone.",
    ),
    click.option(
        "-d", "--dictionary", type=FILE, help="Typed words and the text wanted for them, as CSV, TSV or JSON."
    ),
    click.option("-t", "--translate", metavar="WORDS", multiple=True, help="English words to translate: a,b,c."),
    click.option("--translate-file", type=FILE, help="The same, one word a line."),
    click.option("--context", default="", help="Text that comes before each text, to guide the choice of words."),
    click.option("--only-singlish", is_flag=True, help="Leave lines, cells and subtitles that are not Singlish alone."),
    click.option("--json", "as_json", is_flag=True, help="Print an object with the segments for each line."),
    click.option(
        "-a",
        "--alternatives",
        type=click.IntRange(0, choices.MAX_ALTERNATIVES),
        default=0,
        help="Other readings for each word. Implies --json.",
    ),
    click.option(
        "-f", "--format", type=click.Choice(get_args(Format)), help="[default: by the file's suffix, or text]"
    ),
    click.option(
        "-c",
        "--column",
        "--field",
        "columns",
        multiple=True,
        help="The column (a name, or a number from 1) or JSON field to convert. May be repeated.",
    ),
    click.option("--no-header", is_flag=True, help="The table has no row of column names."),
    click.option(
        "--delimiter", callback=_check_delimiter, help="Between the cells.  [default: found from the first rows]"
    ),
    encoding_option,
    click.option(
        "--bom", is_flag=True, help="Start with a byte-order mark, which Excel needs to show Sinhala in a CSV."
    ),
    click.option("-j", "--jobs", type=click.IntRange(1), default=1, show_default=True, help="How many cores to use."),
    click.option("--line-buffered", is_flag=True, help="Answer each line before reading the next, as on a terminal."),
    click.option("-q", "--quiet", is_flag=True, help="Show no progress bar and no notes."),
    click.option(
        "--zoo",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        envvar="LIYANNA_ZOO",
        show_envvar=True,
        help="A folder of models to use in place of the shipped ones.",
    ),
]


def convert_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
