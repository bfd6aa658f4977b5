"""Takes no address: it starts its own servers on loopback, and every run is bounded."""

import random
from pathlib import Path

import click

from tools.benchmarks.load.costs import cost
from tools.benchmarks.load.extremes import refusals, worst
from tools.benchmarks.load.faults import faults
from tools.benchmarks.load.report import Plan
from tools.benchmarks.load.steady import batches, memory, throughput
from tools.corpora import read_lines
from tools.options import data_option

SCENARIOS = {scenario.__name__: scenario for scenario in (throughput, batches, cost, worst, refusals, faults, memory)}
COMMENTS = 10_000


@click.command()
@data_option
@click.argument("scenarios", nargs=-1, required=True, type=click.Choice(list(SCENARIOS)))
@click.option("--clients", default=32, show_default=True, type=click.IntRange(1, 128))
@click.option("--scale", default=1.0, type=click.FloatRange(0.01, 1), help="Below 1, a shorter rehearsal.")
def main(data: Path, scenarios: tuple[str, ...], clients: int, scale: float) -> None:
    """Measure the server under load and faults, with the real comments in DATA/singlish. Exits 1 on a missed target."""
    texts = sorted({line for path in data.glob("singlish/*.txt*") for line in read_lines(path)})
    if len(texts) < COMMENTS:
        raise click.ClickException(
            f"{data / 'singlish'} has {len(texts):,} different comments; {COMMENTS:,} are needed"
        )
    plan = Plan(random.Random(0).sample(texts, COMMENTS), clients, scale)
    missed = False
    for name in scenarios:
        click.echo(f"== {name}")
        for figure in SCENARIOS[name](plan):
            click.echo(figure)
            missed |= figure.missed
    raise SystemExit(missed)
