"""Measures obscenity both ways, on the random sample of choices: who swears must get it, and nobody else."""

from collections import Counter
from pathlib import Path

import click

from liyanna import Converter
from liyanna.conversion.hybrid.obscenity import is_obscene
from tools.options import data_option, zoo_option
from tools.training.choices.store import UNCLEAR, key, read_choices
from tools.training.lattice.self_training import real_comments


@click.command(help=__doc__)
@data_option
@zoo_option
def main(data: Path, zoo: Path) -> None:
    sample = {name: each.readings for name, each in read_choices().items() if each.kind == "random"}
    lines = [line for each in real_comments(data).values() for line in each if key(line) in sample]
    tally = Counter[tuple[bool, bool]]()
    for line, result in zip(lines, Converter(zoo).convert_many(lines), strict=True):
        at = 0
        for segment in result.segments:
            if (meant := sample[key(line)].get(at, UNCLEAR)) != UNCLEAR:
                tally[is_obscene(meant), is_obscene(segment.text)] += 1
            at += len(segment.source)
    for meant_so, name in ((True, "obscene"), (False, "innocent")):
        print(
            f"{tally[meant_so, True]} of {tally[meant_so, True] + tally[meant_so, False]} {name} words come out obscene"
        )
