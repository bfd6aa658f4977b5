"""`liyanna score`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from liyanna.cli.common import FILE_OR_STDIN, STDIO, describe, encoding_option, lines_of, name_of

if TYPE_CHECKING:
    from liyanna.scoring.schema import Scores

# Importing the schema for this list would make `liyanna --help` wait for sacreBLEU and NumPy.
TOKENIZERS = ("intl", "13a", "char", "unit", "moses", "moses-stock", "none")
METRICS = {"bleu": ("BLEU", 2), "chrf": ("chrF", 2), "meteor": ("METEOR", 4), "wer": ("WER", 4), "cer": ("CER", 4)}

EXAMPLES = """\b
Examples:
  liyanna score output.txt reference.txt
  liyanna convert -i singlish.txt | liyanna score - reference.txt
  liyanna score new.txt reference.txt --baseline old.txt
  liyanna score --text "මම ගෙදර යනව" "මම ගෙදර යනවා"
"""


@click.command(epilog=EXAMPLES)
@click.argument("hypotheses")
@click.argument("references", nargs=-1, required=True)
@click.option("--baseline", metavar="FILE", help="Another system's output, to compare with by a paired bootstrap.")
@click.option("--text", "are_texts", is_flag=True, help="The arguments are the texts of one pair, not files.")
@click.option(
    "--tokenize",
    type=click.Choice(TOKENIZERS),
    default="intl",
    show_default=True,
    help="How BLEU and METEOR cut the text into tokens.",
)
@click.option("--lowercase", is_flag=True, help="Ignore case in BLEU and chrF.")
@click.option("--raw", is_flag=True, help="Do just as the sacrebleu command does, with no Unicode normalisation.")
@encoding_option
@click.option("--json", "as_json", is_flag=True, help="Print everything, with the scores of each line, as JSON.")
def score(
    hypotheses: str,
    references: tuple[str, ...],
    baseline: str | None,
    are_texts: bool,
    encoding: str,
    as_json: bool,
    **options: Any,
) -> None:
    """Score output against references: BLEU, chrF, METEOR, WER and CER.

    HYPOTHESES and each of REFERENCES is a file with one text a line, or - for standard input.
    """
    from liyanna.scoring import score as score_texts

    given = [hypotheses, *references, *([] if baseline is None else [baseline])]
    rows = {1: given} if are_texts else _read_rows(given, len(references), encoding)
    try:
        scores = score_texts(
            [row[0] for row in rows.values()],
            [row[1 : 1 + len(references)] for row in rows.values()],
            None if baseline is None else [row[-1] for row in rows.values()],
            **options,
        )
    except ValueError as error:
        raise click.ClickException(describe(error)) from error
    if as_json:
        reply = scores.model_dump()
        reply["pairs"] = [{"line": line, **pair} for line, pair in zip(rows, reply["pairs"], strict=True)]
        click.echo(json.dumps(reply))
    else:
        click.echo("\n".join(_report(scores)))


def _read_rows(names: list[str], reference_count: int, encoding: str) -> dict[int, list[str]]:
    """The lines of the files side by side, by line number, without those that are blank in every file."""
    paths = [Path(FILE_OR_STDIN.convert(name, None, None)) for name in names]
    if paths.count(STDIO) > 1:
        raise click.UsageError("Only one file can be standard input.")
    files = [[line.rstrip("\r\n") for line in lines_of(path, encoding)] for path in paths]
    shortest = min(range(len(files)), key=lambda index: len(files[index]))
    count = len(files[shortest])
    for path, lines in zip(paths, files, strict=True):
        if any(line.strip() for line in lines[count:]):
            raise click.ClickException(
                f"The files differ in length: {name_of(path)} has {len(lines)} lines "
                f"and {name_of(paths[shortest])} has {count}."
            )
    rows = {number: list(row) for number, row in enumerate(zip(*files, strict=False), 1) if "".join(row).strip()}
    if not rows:
        raise click.ClickException("There is nothing to score: the files are empty.")
    missing = [number for number, row in rows.items() if not "".join(row[1 : 1 + reference_count]).strip()]
    if missing:
        where = ", ".join(map(name_of, paths[1 : 1 + reference_count]))
        raise click.ClickException(
            f"The reference is missing on line {missing[0]} of {where}: "
            f"there are {len(rows)} hypotheses and {len(rows) - len(missing)} references."
        )
    return rows


def _report(scores: "Scores") -> list[str]:
    lines = []
    if scores.comparison:
        lines.append(f"{'':7}{'score':>8}{'baseline':>10}{'difference':>12}   95% interval")
    for field, (name, digits) in METRICS.items():
        line = f"{name:7}{getattr(scores, field):8.{digits}f}"
        if scores.comparison:
            change = getattr(scores.comparison, field)
            interval = f"{change.low:+.{digits}f} to {change.high:+.{digits}f}"
            line += f"{change.baseline:10.{digits}f}{change.difference:+12.{digits}f}   {interval:20}"
            line += f" p = {change.p_value:.3f}{'' if change.significant else ', not significant'}"
        lines.append(line)
    return [
        *lines,
        "",
        f"Pairs              {len(scores.pairs)}",
        f"n-gram precisions  {' / '.join(f'{precision:.1f}' for precision in scores.precisions)}",
        f"Brevity penalty    {scores.brevity_penalty:.3f} "
        f"({scores.hypothesis_length} tokens against {scores.reference_length})",
        f"BLEU signature     {scores.signature}",
        f"chrF signature     {scores.chrf_signature}",
    ]
