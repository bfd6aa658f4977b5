"""Adds a labelled sheet to the choices. Its `readings` hold one token for each word in brackets."""

from pathlib import Path

import click

from liyanna.text.sinhala import clean
from tools.corpora import read_rows
from tools.training.choices.store import FILE, Choices, Kind, read_choices, write_choices


@click.command(help=__doc__)
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--kind", type=click.Choice(["doubt", "random"]), default="doubt", help="`random`: every word is labelled."
)
@click.option("--choices", "file", type=click.Path(dir_okay=False, path_type=Path), default=FILE, show_default=False)
def main(sheet: Path, kind: Kind, file: Path) -> None:
    choices = read_choices(file) if file.exists() else {}
    for number, row in enumerate(read_rows(sheet), 1):
        places, readings = row["places"].split(), clean(row["readings"]).split()
        if readings == ["-"]:
            choices[row["comment"]] = Choices("unreadable", {})
        elif len(readings) == len(places):
            choices[row["comment"]] = Choices(kind, dict(zip(map(int, places), readings, strict=True)))
        else:
            raise click.ClickException(f"{sheet}: row {number} has {len(readings)} readings for {len(places)} words")
    write_choices(choices, file)
