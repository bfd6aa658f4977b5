"""Trains the Singlish detector, and measures it."""

import random
from pathlib import Path

import click

from liyanna.detection import FORMAT_VERSION, MODEL, Detector
from liyanna.zoo import SHIPPED_ZOO, replacing
from tools.options import data_option, seed_option
from tools.training.cards import record_scores, write_card
from tools.training.detector.examples import make_groups
from tools.training.detector.fitting import BUCKETS, L2_PENALTY, LENIENCY, WORD_COST, fit, save_weights
from tools.training.detector.measuring import measure
from tools.training.detector.splits import read_splits


@click.command(help=__doc__)
@data_option
@click.option("--zoo", default=SHIPPED_ZOO, type=click.Path(file_okay=False, path_type=Path), help="[model_zoo/]")
@seed_option
def main(data: Path, zoo: Path, seed: int) -> None:
    click.echo(f"reading {data}", err=True)
    try:
        splits = read_splits(data)
    except FileNotFoundError as error:
        raise click.ClickException(f"{error.filename} is missing") from error
    groups = make_groups(splits, random.Random(seed))
    weights, bias = fit(groups)

    with replacing(zoo / MODEL) as folder:
        save_weights(folder, weights, bias)
        write_card(
            folder,
            description="Tells Singlish comments from others: logistic regression over hashed character n-grams. "
            "Each score is the share of a set that it calls Singlish; with `sent`, that a server may see; "
            "with `foreign`, that the engine may leave alone as another language.",
            format_version=FORMAT_VERSION,
            command=f"python -m tools train detector --data $DATA --seed {seed}",
            data=splits.sources,
            settings={
                "buckets": BUCKETS,
                "l2_penalty": L2_PENALTY,
                "word_cost": WORD_COST,
                "leniency": LENIENCY,
                "examples": {group.name: len(group.comments) for group in groups},
            },
        )
        detector = Detector(folder.parent)
        scores = {"dev": measure(detector, splits.dev), "test": measure(detector, splits.test)}
        record_scores(folder, {f"{split}_{name}": share for split in scores for name, share in scores[split].items()})
    for split, shares in scores.items():
        click.echo("\n".join(f"{split:5}{name:32}{share:8.2%}" for name, share in shares.items()))
