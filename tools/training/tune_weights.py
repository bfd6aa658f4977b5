"""Tunes the ranker's final weights on the dev sets, and calibrates `confidence`.

The hidden layer and the pairs stay as they are: only a few dozen numbers ever see a dev set.
"""

import random
from pathlib import Path

import click
import numpy as np
from sklearn.linear_model import LogisticRegression

from liyanna.building.weights import save_ranker
from liyanna.conversion.hybrid.engine import HybridEngine, open_engine
from liyanna.conversion.hybrid.models import weights
from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.ranking.features import FEATURES, F
from liyanna.zoo import replacing
from tools.evaluation.sets import drop_vowels, read_set, set_names
from tools.options import data_option, seed_option, zoo_option
from tools.training.cards import write_card
from tools.training.choices.store import read_choices
from tools.training.ranker.examples import Example, chosen, referenced, written
from tools.training.ranker.fitting import Judged, fit_linear
from tools.training.ranker.harvest import Harvest, harvest
from tools.training.written.store import read_written

_SET_WEIGHTS = {"comments-dev": 4.0, "choices": 4.0, "everyday-dev": 0.3, "dakshina-dev": 0.7, "ambiguous": 0.3}
"""Real comments matter most. The next two have loosely spelt references, and the last is skewed to rare words."""
_PULL = 40.0
_DROPPED_VOWELS = 0.25
_TRUST = [F.odds, F.slips, F.dropped, F.joined, F.new, F.english_unlisted, F.rarity, F.all_sightings, F.endorsed]


def dev_examples(engine: HybridEngine, data: Path, seed: int) -> list[Example]:
    """The dev sets, and the choices and written sentences that no other command learns from."""
    examples, chance = chosen(engine, data, read_choices(), "random"), random.Random(seed)
    for dev in (read_set(data, name) for name in set_names(data, "*-dev")):
        rows = list(zip(dev.column("singlish"), dev.column(dev.mode), strict=True))
        if dev.name == "indonlp-dev":  # No dev set is typed by rule with vowels left out, so one is made.
            rows += [(drop_vowels(text, _DROPPED_VOWELS, chance), reference) for text, reference in rows]
        examples += referenced(engine, rows, dev.name, spells_english=dev.mode != "keep")
    return examples + written(engine, [sentence for sentence in read_written(data) if sentence.is_dev], seed)


def fit_trust(found: Harvest, start: np.ndarray) -> np.ndarray:
    right = ~found.missed[found.labelled & ~found.guessed]
    if right.all() or not right.any():
        return start
    model, trust = LogisticRegression(max_iter=1000).fit(found.winners[:, _TRUST], right), np.zeros(len(FEATURES))
    trust[_TRUST], trust[F.bias] = model.coef_[0], model.intercept_[0]
    return frozen(trust)


@click.command(help=__doc__)
@data_option
@zoo_option
@seed_option
def main(data: Path, zoo: Path, seed: int) -> None:
    engine = open_engine(zoo)
    tuned, card = engine.models.weights, engine.models.weights.model.card
    examples = dev_examples(engine, data, seed)
    found = harvest(engine, examples, range(len(examples)))
    by_example = np.array([_SET_WEIGHTS.get(example.group, 1.0) for example in examples])
    judged = Judged.of(found, by_example, np.zeros(len(found.right), np.float32))
    tuned.ranker = tuned.ranker._replace(final=fit_linear(judged, tuned.ranker.final, range(F.odds), _PULL))
    if comments := [number for number, example in enumerate(examples) if example.group in ("choices", "comments-dev")]:
        tuned.ranker = tuned.ranker._replace(trust=fit_trust(harvest(engine, examples, comments), tuned.ranker.trust))
    with replacing(zoo / weights.NAME) as folder:
        write_card(
            folder,
            description=card.description,
            format_version=weights.FORMAT_VERSION,
            command=f"{card.command} && python -m tools train weights --data $DATA --seed {seed}",
            data=[*(source.path for source in card.data), *(f"eval/{name}.tsv" for name in set_names(data, "*-dev"))],
            settings=save_ranker(folder, tuned.ranker),
        )
