"""Trains the ranker on labelled words in context, and fine-tunes the context network on them.

A model trusts the labels that it has seen too much, so the ranker learns from features worked out in folds: each fold
is read by a zoo whose sightings, names and fine-tuning come from the other folds.
"""

from collections.abc import Sequence
from copy import copy
from pathlib import Path

import click
import numpy as np

from liyanna.building.context import save_network
from liyanna.building.weights import save_ranker
from liyanna.conversion.hybrid.engine import HybridEngine, open_engine
from liyanna.conversion.hybrid.models import Models, context, weights
from liyanna.conversion.hybrid.models.context import Network
from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.models.weights import Ranker
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.zoo import replacing, save_card
from tools.options import data_option, seed_option, work_option, zoo_option
from tools.training.cards import write_card
from tools.training.checkpoints import run_folder, stage
from tools.training.choices import store
from tools.training.context.lessons import Sampler
from tools.training.ranker import fine_tuning, fitting
from tools.training.ranker.examples import FOLDS, Example, read_examples
from tools.training.ranker.folds import without_fold
from tools.training.ranker.harvest import Harvest, harvest
from tools.training.ranker.skew import skew
from tools.training.train_context import FOCUS, read_lessons
from tools.training.written import store as written

GROUP_WEIGHTS = {
    "choices": 1.0,
    "comments": 2.0,
    "choices excerpts": 0.5,
    "comments excerpts": 0.5,
    "sentences": 0.6,
    "ambiguous": 0.8,
    "everyday": 0.8,
    "names": 0.5,
    "english": 0.3,
    "english excerpts": 0.5,
}
_FINE_TUNED = "fine_tuned_by"
_FIRST_PULL = 3.0


def with_parts(models: Models, ranker: Ranker, network: Network) -> Models:
    changed = models._replace(context=copy(models.context), weights=copy(models.weights))
    changed.context.network, changed.weights.ranker = network, ranker
    return changed


def harvest_folds(
    engine: HybridEngine,
    folds: Sequence[Models],
    examples: Sequence[Example],
    ranker: Ranker,
    networks: Sequence[Network],
) -> Harvest:
    parts = []
    for fold, (models, network) in enumerate(zip(folds, networks, strict=True)):
        if numbers := [number for number, example in enumerate(examples) if example.fold == fold and example.labels]:
            parts.append(harvest(HybridEngine(with_parts(models, ranker, network), engine.detector), examples, numbers))
    return Harvest.join(parts)


def plain_ranker(ranker: Ranker, first: np.ndarray) -> Ranker:
    """One with nothing but its first pass."""
    empty = frozen(ranker.hidden[:, :0].copy()), frozen(np.zeros(0)), frozen(np.zeros(1, np.int16))
    return Ranker(first, first, ranker.trust, *empty)


@click.command(help=__doc__)
@data_option
@zoo_option
@work_option("ranker")
@seed_option
def main(data: Path, zoo: Path, work: Path, seed: int) -> None:
    engine, command = open_engine(zoo), f"python -m tools train ranker --data $DATA --seed {seed}"
    models, card = engine.models, engine.models.context.model.card
    if _FINE_TUNED in card.settings:
        raise click.ClickException(f"{zoo / context.NAME} is fine-tuned already: run `train context` first")
    recipe, tuning, network = fitting.Recipe(), fine_tuning.Recipe(), models.context.network
    run = run_folder(work, data, zoo, store.FILE, written.FOLDER, seed, recipe, tuning, GROUP_WEIGHTS)
    examples = stage(run, "examples", lambda: read_examples(engine, data, store.read_choices(), seed))
    if not examples:
        raise click.ClickException(f"{data} has no labelled text in pairs/")
    by_example, fold_of = (
        np.array(each) for each in zip(*((GROUP_WEIGHTS[e.group], e.fold) for e in examples), strict=True)
    )
    folds = [without_fold(models, [each for each in examples if each.fold != fold]) for fold in range(FOLDS)]

    ranker = plain_ranker(models.weights.ranker, models.weights.ranker.first)
    found = stage(run, "harvest", lambda: harvest_folds(engine, folds, examples, ranker, [network] * FOLDS))
    if not found.judged.any():
        raise click.ClickException(f"no labelled word in {data} has two readings to choose between")
    offsets = skew(found, examples, models.language)
    first = fitting.fit_linear(fitting.Judged.of(found, by_example, offsets), ranker.first, range(F.gap), _FIRST_PULL)
    ranker = plain_ranker(ranker, first)

    tuner = fine_tuning.FineTuner(network, models.language.stop, found, first, by_example, offsets)
    corpus = Sampler(read_lessons(data, zoo, work.with_name("context"), seed), FOCUS)
    in_context = np.array([example.group != "names" for example in examples])
    *networks, tuned = (
        tuner.tune(in_context & (fold_of != fold), corpus, tuning, seed, run / f"fold-{fold}.pt")
        for fold in range(FOLDS + 1)
    )
    found = stage(run, "tuned-harvest", lambda: harvest_folds(engine, folds, examples, ranker, networks))
    judged = fitting.Judged.of(found, by_example, skew(found, examples, models.language))
    ranker = fitting.fit_ranker(judged, ranker, recipe, seed)

    paths = [source.path for source in models.spelling.model.card.data if not source.path.startswith("english/")]
    with replacing(zoo / context.NAME) as tuned_folder, replacing(zoo / weights.NAME) as folder:
        save_network(tuned_folder, tuned)
        save_card(tuned_folder, card.model_copy(update={"settings": card.settings | {_FINE_TUNED: command}}))
        write_card(
            folder,
            description="The ranker's weights. The scores are those of the whole default engine.",
            format_version=weights.FORMAT_VERSION,
            command=command,
            data=paths,
            settings=save_ranker(folder, ranker),
        )
