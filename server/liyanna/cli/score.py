"""`liyanna score`."""

import json
from typing import Any

import click

from liyanna.cli.common import describe, reading_options, single_option
from liyanna.cli.score_input import Line, read_lines

# Importing the schema for this list would make `liyanna --help` wait for sacreBLEU and NumPy.
TOKENIZERS = ("intl", "13a", "char", "unit", "moses", "moses-stock", "none")

EXAMPLES = """\b
Examples:
  liyanna score output.txt reference.txt
  liyanna convert -i singlish.txt | liyanna score - reference.txt
  liyanna score results.xlsx --column output --reference-column reference
  liyanna score new.txt reference.txt --baseline old.txt
  liyanna score --text "මම ගෙදර යනව" "මම ගෙදර යනවා"
"""


@click.command(epilog=EXAMPLES)
@click.argument("hypotheses")
@click.argument("references", nargs=-1)
@single_option("--baseline", metavar="FILE", help="Another system's output, to compare with by a paired bootstrap.")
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
@click.option("--chrf-pp", "--chrf++", "chrf_pp", is_flag=True, help="Also compute chrF++.")
@click.option("--ter", is_flag=True, help="Also compute TER.")
@click.option("-nr", "--num-refs", type=click.IntRange(1), help="References on each line, with tabs between them.")
@single_option("-c", "--column", help="The column of a table that holds the output: a name, or a number from 1.")
@click.option("-r", "--reference-column", multiple=True, help="A column of references. May be repeated.")
@single_option("--baseline-column", help="The column of another system's output.")
@click.option(
    "-f",
    "--format",
    type=click.Choice(["text", "csv", "tsv", "xlsx"]),
    help="Of the tables. text takes each line of every file as it is.  [default: by the suffix]",
)
@reading_options
@click.option("--json", "as_json", is_flag=True, help="Print everything, with the scores of each line, as JSON.")
def score(hypotheses: str, references: tuple[str, ...], baseline: str | None, **flags: Any) -> None:
    """Score output against references: BLEU, chrF, METEOR, WER and CER, and on request chrF++ and TER.

    HYPOTHESES and each of REFERENCES is a file with one text a line, - for standard input, or a CSV, TSV or Excel
    table. One table can hold them all.
    """
    if not references and (flags["are_texts"] or not flags["reference_column"]):
        raise click.UsageError(
            "Give REFERENCES, or choose the columns of a table with --column and --reference-column."
        )
    if flags["are_texts"]:
        lines = [Line(1, hypotheses, list(references), baseline)]
    else:
        lines = read_lines(hypotheses, references, baseline, flags)

    from liyanna.cli.score_report import report
    from liyanna.scoring import score as score_texts
    from liyanna.scoring.schema import TER_WORDS, most_words

    for line in lines if flags["ter"] else ():
        if (words := most_words([line.hypothesis, *line.references, line.baseline or ""])) > TER_WORDS:
            raise click.ClickException(f"Line {line.number} has {words:,} words, and TER takes at most {TER_WORDS}.")
    try:
        scores = score_texts(
            [line.hypothesis for line in lines],
            [line.references for line in lines],
            None if lines[0].baseline is None else [line.baseline or "" for line in lines],
            **{name: flags[name] for name in ("tokenize", "lowercase", "raw", "chrf_pp", "ter")},
        )
    except ValueError as error:
        raise click.ClickException(describe(error)) from error
    if flags["as_json"]:
        reply = scores.model_dump()
        reply["pairs"] = [{"line": line.number, **pair} for line, pair in zip(lines, reply["pairs"], strict=True)]
        click.echo(json.dumps(reply))
    else:
        click.echo("\n".join(report(scores)))
