"""Measures the converter on the dev sets, or on the sets that SETS names, such as '*'."""

from pathlib import Path
from typing import get_args

import click

from liyanna import Converter, score
from liyanna.conversion.hybrid.models import weights
from liyanna.conversion.options import Engine
from liyanna.scoring.error_rates import wer
from tools.evaluation.measures import errors_by_row, meant_share, offered_share
from tools.evaluation.records import error_rate, regression, write_record
from tools.evaluation.sets import EvaluationSet, read_set, set_names
from tools.options import data_option, zoo_option
from tools.training.cards import record_scores

_READINGS = 5


def report(converter: Converter, rows: EvaluationSet, engine: str) -> dict[str, list[tuple[int, int]]]:
    """Print a line for each English mode that the set has references for. Returns each mode's errors by row."""
    errors = {}
    for mode in (mode for mode in converter.english_modes if mode in rows.rows[0]):
        part = EvaluationSet(rows.name, [row for row in rows.rows if row[mode]])
        conversions = converter.convert_many(
            part.column("singlish"), english=mode, engine=engine, alternatives=_READINGS - 1
        )
        outputs, references = [conversion.text for conversion in conversions], part.column(mode)
        line = f"{rows.name:15} {mode:10} WER {wer(outputs, references):.4f}"
        line += f"  folded {wer(outputs, references, folded=True):.4f}  BLEU {score(outputs, references).bleu:.1f}"
        if mode == "keep":
            line += f"  among five {offered_share(conversions, references):.4f}"
        if "meant" in rows.rows[0]:
            line += f"  meant word {meant_share(conversions, part.column('meant')):.4f}"
        print(line, flush=True)
        errors[f"{rows.name}.{mode}"] = errors_by_row(conversions, references)
    return errors


@click.command(help=__doc__)
@click.argument("sets", default="*-dev")
@data_option
@zoo_option
@click.option("--engine", type=click.Choice(get_args(Engine)), default="hybrid", show_default=True)
@click.option("--results", type=Path, default="results", show_default=True, help="Holds the record of the dev sets.")
@click.option("--record", is_flag=True, help="Replace the record, and the scores on the weights' card.")
@click.option("--check", is_flag=True, help="Fail if any dev set is worse than its record.")
def main(sets: str, data: Path, zoo: Path, engine: str, results: Path, record: bool, check: bool) -> None:
    converter = Converter(zoo)
    failures = []
    for name in set_names(data, sets):
        for label, errors in report(converter, read_set(data, name), engine).items():
            # Nobody should be led to look at a test set's failures.
            if name.endswith("-dev"):
                if record:
                    write_record(results / engine / f"{label}.tsv", errors)
                if record and engine == "hybrid":
                    record_scores(zoo / weights.NAME, {f"{label}.wer": error_rate(errors)})
                if check and (failure := regression(results / engine / f"{label}.tsv", errors)):
                    failures.append(failure)
    if failures:
        raise SystemExit("\n".join(failures))
