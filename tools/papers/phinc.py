"""Hinglish → English on PHINC, with Kugathasan and Sumathipala's LSTM."""

import csv
from pathlib import Path
from random import Random

from liyanna.scoring.error_rates import words
from tools.corpora import read_lines
from tools.papers.experiment import Experiment, command, cost
from tools.papers.sentences import SHAPE, Sentence, bleu_scores, translate, variant
from tools.training.networks.learner import Learner, Recipe

_BASE = Recipe(SHAPE, batch_tokens=700, sightings=3)
_SYSTEMS = {"LSTM": variant(_BASE, attends=False, dropout=0.3), "LSTM with attention": variant(_BASE, dropout=0.3)}
_TEST_SHARE = 0.3
"""As in the paper."""
_LONGEST = 40
_COLUMNS = ("Sentence", "English_Translation")


def read_phinc(path: Path) -> list[tuple[Sentence, Sentence]]:
    """Each sentence once, so that none can be on both sides of the split. Unlike the other tables, it is quoted."""
    if not path.is_file():
        raise SystemExit(f"{path} is missing")
    rows = csv.DictReader((f"{line}\n" for line in read_lines(path)), delimiter="\t")
    if not set(_COLUMNS) <= set(rows.fieldnames or ()):
        raise SystemExit(f"{path} must begin with the tab-separated header {' and '.join(_COLUMNS)}")
    pairs: dict[tuple[str, ...], Sentence] = {}
    for number, row in enumerate(rows, 1):
        if None in row.values() or any(row.get(None, ())):
            raise SystemExit(f"{path}: row {number} does not have the header's tab-separated fields")
        source, target = (words(row[column]) for column in _COLUMNS)
        pairs.setdefault(tuple(source), target)
    return [(list(source), target) for source, target in pairs.items() if source and target]


def run(experiment: Experiment) -> None:
    pairs = read_phinc(experiment.data / "hindi/phinc.tsv")
    Random(experiment.seed).shuffle(pairs)
    cut = round(_TEST_SHARE * len(pairs))
    sources, references = [source for source, _ in pairs[:cut]], [target for _, target in pairs[:cut]]
    train = [pair for pair in pairs[cut:] if max(map(len, pair)) <= _LONGEST]
    if not cut:
        raise SystemExit("hindi/phinc.tsv has too few sentences to split")
    results = {"input unchanged": bleu_scores(sources, references)}
    for name, recipe in _SYSTEMS.items():
        learner = Learner(train, recipe, experiment.plan)
        progress = learner.train(experiment.folder / f"{name}.pt")
        results[name] = bleu_scores(translate(learner, sources, _LONGEST), references) | cost(progress)
    experiment.record({"train": len(train), "test": cut}, results)


main = command("phinc", __doc__, run, steps=5000)
