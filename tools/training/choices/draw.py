"""Writes a sheet of real comments whose doubtful words are in brackets, to be labelled and then merged."""

from itertools import accumulate
from pathlib import Path
from random import Random

import click

from liyanna.conversion.hybrid.engine import open_engine
from tools.options import data_option, seed_option, zoo_option
from tools.training.choices.store import key, read_choices
from tools.training.lattice.self_training import read_in_batches, real_comments


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--comments", default=400, help="How many that have no choices yet.")
@click.option("--below", default=0.9, help="A word is doubtful below this confidence. Above 1, every word is.")
@seed_option
def main(data: Path, zoo: Path, comments: int, below: float, seed: int) -> None:
    engine, done = open_engine(zoo), read_choices()
    lines = [
        line for each in real_comments(data).values() for line in each if key(line) not in done and "[" not in line
    ]
    lines = [line for line in Random(seed).sample(lines, len(lines)) if engine.detector.detect(line).singlish][
        :comments
    ]
    click.echo("comment\tplaces\ttext\treadings")
    for line, segments in zip(lines, read_in_batches(engine, lines, "reading"), strict=True):
        doubtful = [segment.kind != "other" and segment.confidence < below for segment in segments]
        starts = accumulate((len(segment.source) for segment in segments), initial=0)
        places = " ".join(str(at) for at, marked in zip(starts, doubtful, strict=False) if marked)
        text = "".join(
            f"[{each.source}]" if marked else each.source for each, marked in zip(segments, doubtful, strict=True)
        )
        click.echo(f"{key(line)}\t{places}\t{' '.join(text.split())}\t")
