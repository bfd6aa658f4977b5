"""Trains the zoo's `context` model further, or afresh, to tell the meant word from its rivals in romanised text.

It needs millions of words. After it, run `train ranker` and `train weights`.
"""

from pathlib import Path

import click
import torch

from liyanna.building.context import quantise_vectors, save_network
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.hybrid.models import context
from liyanna.conversion.hybrid.models.language import VOCABULARY_SETTING
from liyanna.zoo import replacing
from tools.training.cards import write_card
from tools.training.checkpoints import run_folder, stage
from tools.training.context.export import export, scorer_of
from tools.training.context.lessons import Batch, Lessons, Sampler, loss, prepare
from tools.training.context.network import HIDDEN, Scorer
from tools.training.context.parts import choose_rows, find_parts
from tools.training.networks.options import command_line, training_options
from tools.training.networks.training import Plan, train
from tools.training.train_lattice import read_corpora

FOCUS = 8.0


def read_lessons(data: Path, zoo: Path, work: Path, seed: int) -> Lessons:
    def compute() -> Lessons:
        streams, _, converted, lexicon = read_corpora(data, zoo, work.with_name("lattice"))
        return prepare(open_engine(zoo).models, lexicon, streams + converted.streams, seed)

    return stage(run_folder(work, data, zoo / "language", zoo / "spelling", zoo / "weights", seed), "lessons", compute)


@click.command(help=__doc__)
@training_options("context", minutes=50)
@click.option("--afresh", is_flag=True, help="From random weights.")
@click.option("--hidden", default=HIDDEN, help="The size of each LSTM, with --afresh.")
@click.option("--focus", default=FOCUS, help="How much more often the rarer readings of ambiguous words are drawn.")
def main(
    data: Path,
    zoo: Path,
    work: Path,
    minutes: float,
    steps: int | None,
    seed: int,
    afresh: bool,
    hidden: int,
    focus: float,
) -> None:
    models = open_engine(zoo).models
    language, lessons = models.language, read_lessons(data, zoo, work, seed)
    torch.manual_seed(seed)
    if afresh:
        words = list(language.vocabulary)
        rows = choose_rows(words, lessons.counts())
        parts, scorer = find_parts(words, rows), Scorer(len(rows), hidden)
    else:
        parts, scorer = models.context.network.vectors.parts, scorer_of(models.context.network)
    by_token, sampler = torch.from_numpy(parts.T.astype(int)), Sampler(lessons, focus)
    plan = Plan(minutes, steps, learning_rate=6e-3 if afresh else 3e-3, weight_decay=0.05, seed=seed)

    def batch_loss(batch: Batch) -> torch.Tensor:
        return loss(scorer.reader, scorer.vectors(by_token[batch.tokens]).float(), batch)

    start = hidden if afresh else zoo / context.NAME
    run = run_folder(work, data, zoo / "language", zoo / "spelling", zoo / "weights", plan, start, focus)
    progress = train(scorer, lambda random, _: sampler.batches(random), batch_loss, plan, run / "context.pt")
    command = f"{command_line('train context', Plan(steps=progress.steps, seed=seed))} --focus {focus:g}"
    with replacing(zoo / context.NAME) as folder:
        save_network(folder, export(quantise_vectors(parts, scorer.vectors.weight.detach().numpy()), scorer.reader))
        write_card(
            folder,
            description="A bidirectional LSTM that scores each candidate by the words on both sides of it.",
            format_version=context.FORMAT_VERSION,
            command=f"{command} --afresh --hidden {hidden}"
            if afresh
            else f"{models.context.model.card.command} && {command}",
            data=[source.path for source in language.model.card.data],
            settings={VOCABULARY_SETTING: language.checksum},
        )
