"""Trains the Singlish detector, measures it, and writes its weights for the browser."""

import random
from pathlib import Path
from statistics import fmean

import click

from liyanna.detection import FORMAT_VERSION, MODEL, Detector
from liyanna.zoo import SHIPPED_ZOO
from tools.options import data_option
from tools.training.cards import record_scores, write_card
from tools.training.detector.examples import make_groups
from tools.training.detector.export import save_weights, weights_script
from tools.training.detector.fitting import BUCKETS, L2_PENALTY, fit
from tools.training.detector.splits import ENGLISH, SINGLISH, read_splits

SHIPPED_SCRIPT = Path(__file__).parents[2] / "extension/detector/weights.js"
CAUTION = 1.0
"""Taken off the bias. A false alarm sends someone's text to the server; a miss only costs a key press."""


def measure(detector: Detector, split: dict[str, list[str]]) -> dict[str, float]:
    """The share of each language's comments that is called Singlish, whole and cut to their first words."""
    sets = dict(split)
    for language, count in [(ENGLISH, 1), (ENGLISH, 2), (SINGLISH, 2), (SINGLISH, 3)]:
        sets[f"{language}_first_{count}"] = [" ".join(line.split()[:count]) for line in split[language]]
    return {name: fmean(detector.detect(line).singlish for line in lines) for name, lines in sets.items()}


@click.command(help=__doc__)
@data_option
@click.option("--zoo", default=SHIPPED_ZOO, type=click.Path(file_okay=False, path_type=Path), help="[model_zoo/]")
@click.option(
    "--script",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write weights.js. [the extension's copy when the zoo is model_zoo/, otherwise nowhere]",
)
@click.option("--seed", default=1, show_default=True)
def main(data: Path, zoo: Path, script: Path | None, seed: int) -> None:
    click.echo(f"reading {data}", err=True)
    try:
        splits = read_splits(data)
    except FileNotFoundError as error:
        raise click.ClickException(f"{error.filename} is missing") from error
    groups = make_groups(splits, random.Random(seed))
    weights, bias = fit(groups)

    save_weights(zoo / MODEL, weights, bias - CAUTION)
    write_card(
        zoo / MODEL,
        description="Tells Singlish comments from others: logistic regression over hashed character n-grams. "
        "Each score is the share of a set that it calls Singlish.",
        format_version=FORMAT_VERSION,
        command=f"python -m tools train detector --data $DATA --seed {seed}",
        data=splits.sources,
        settings={
            "buckets": BUCKETS,
            "l2_penalty": L2_PENALTY,
            "caution": CAUTION,
            "examples": {group.name: len(group.comments) for group in groups},
        },
    )
    if script is None and zoo.resolve() == SHIPPED_ZOO.resolve():
        script = SHIPPED_SCRIPT
    if script:
        script.write_text(weights_script(zoo), "utf-8")

    detector = Detector(zoo)
    scores = {"dev": measure(detector, splits.dev), "test": measure(detector, splits.test)}
    record_scores(zoo / MODEL, {f"{split}_{name}": share for split in scores for name, share in scores[split].items()})
    click.echo(f"{'called Singlish':20}{'dev':>9}{'test':>9}")
    for name in scores["dev"]:
        click.echo(f"{name:20}{scores['dev'][name]:9.2%}{scores['test'][name]:9.2%}")
