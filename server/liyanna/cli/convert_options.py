"""The options of `liyanna convert`."""

from pathlib import Path
from typing import get_args

import click

from liyanna.cli.common import FILE, all_of, reading_options, single_option
from liyanna.conversion import options as choices
from liyanna.files import FORMATS

convert_options = all_of(
    single_option(
        "-i",
        "--input",
        "source",
        type=click.Path(exists=True, allow_dash=True, path_type=Path),
        help="The file or folder to convert.  [default: standard input]",
    ),
    single_option(
        "-o",
        "--output",
        type=click.Path(allow_dash=True, readable=False, path_type=Path),
        help="The file to write, whole or not at all, or the folder for a folder.  [default: standard output]",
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
        help="The default engine, the key scheme letter for letter, or one network alone.",
    ),
    single_option(
        "-d", "--dictionary", type=FILE, help="Typed words and the text wanted for them, as CSV, TSV or JSON."
    ),
    click.option("-t", "--translate", metavar="WORDS", multiple=True, help="English words to translate: a,b,c."),
    single_option("--translate-file", type=FILE, help="The same, as a list in a file."),
    click.option("--context", default="", help="Text that comes before each text, to guide the choice of words."),
    click.option("--only-singlish", is_flag=True, help="Leave lines, cells and subtitles that are not Singlish alone."),
    click.option("--json", "as_json", is_flag=True, help="For each line, print its segments and their confidence."),
    click.option(
        "-a",
        "--alternatives",
        type=click.IntRange(0, choices.MAX_ALTERNATIVES),
        default=0,
        help="Other readings for each word. Implies --json.",
    ),
    click.option("--unfinished", is_flag=True, help="Each line ends in a word that is still being typed."),
    click.option(
        "--suggestions",
        type=click.IntRange(0, choices.MAX_SUGGESTIONS),
        default=0,
        help="Readings and completions of that word. Implies --unfinished and --json.",
    ),
    click.option(
        "-f", "--format", type=click.Choice(list(FORMATS)), help="[default: by the file's suffix, or text without one]"
    ),
    click.option(
        "-c",
        "--column",
        "--field",
        "columns",
        multiple=True,
        help="The column (a name, or a number from 1) or JSON field to convert. May be repeated.",
    ),
    click.option("--add-column", is_flag=True, help="Keep each chosen column, and put the Sinhala in a new one."),
    reading_options,
    click.option(
        "--bom/--no-bom",
        default=None,
        help="Start with the byte-order mark that Excel needs to show Sinhala.  "
        "[default: for a CSV or TSV file, and if the input has one]",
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
)
