"""Trains the `context` model, which learns to tell the meant word from its rivals in romanised corpus text.

It starts from the checkpoints of tools.training.train_lattice. Once trained, running it again only fits the export to the
zoo's present vocabulary.
"""

import pickle
from pathlib import Path

import click
import torch
from torch import Tensor
from torch.nn import functional

from liyanna.conversion import context_network
from liyanna.conversion.context_network import VOCABULARY_SETTING, vocabulary_checksum
from liyanna.conversion.decoder import Decoder, open_weights
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.spelling_model import SpellingModel
from tools.options import seed_option, zoo_option
from tools.training.cards import write_card
from tools.training.checkpoints import stage
from tools.training.context.export import export
from tools.training.context.lessons import RIVALS, Batch, Lessons, batches, prepare
from tools.training.context.network import WIDTH, Scorer
from tools.training.lattice.romaniser import Romaniser
from tools.training.networks.training import Plan, train

_NOISE_WEIGHT = 0.25
"""Most words have no close rival. Telling them from random words too gives every word something to teach."""


def loss(scorer: Scorer, batch: Batch) -> Tensor:
    vectors = scorer.vectors(batch.parts).float()
    windows, steps = batch.meant.shape
    shares = batch.scores.softmax(dim=2).view(-1, RIVALS)
    words = functional.embedding_bag(batch.rivals.view(-1, RIVALS), vectors, mode="sum", per_sample_weights=shares)
    wanted = scorer.reader(words.view(windows, steps, WIDTH), torch.full((windows,), steps)).reshape(-1, WIDTH).float()

    scores, right, rivals, meant = (
        each[:, 1:-1].flatten(0, 1) for each in (batch.scores, batch.right, batch.rivals, batch.meant)
    )
    # Only where the meant word is offered, and a wrong one has any chance.
    doubtful = right.any(dim=1) & (scores.softmax(dim=1).masked_fill(right, 0).sum(dim=1) > 1e-3)
    gains = (functional.embedding(rivals[doubtful], vectors) * wanted[doubtful].unsqueeze(1)).sum(dim=2)
    logits = scores[doubtful] + gains
    among_rivals = logits.logsumexp(dim=1) - logits.masked_fill(~right[doubtful], -1e4).logsumexp(dim=1)

    own = (functional.embedding(meant, vectors) * wanted).sum(dim=1, keepdim=True)
    among_noise = -torch.cat([own, (wanted @ vectors[batch.noise].T).float()], dim=1).log_softmax(dim=1)[:, 0]
    return (among_rivals.sum() + _NOISE_WEIGHT * among_noise.sum()) / len(meant)


@click.command(help=__doc__)
@zoo_option
@click.option(
    "--lattice", type=click.Path(exists=True, path_type=Path), default="checkpoints/lattice", show_default=True
)
@click.option("--work", type=Path, default="checkpoints/context", show_default=True, help="Delete it to start afresh.")
@click.option("--minutes", default=42.0, show_default=True, help="Of processor time.")
@click.option("--steps", type=int, help="Ends the run instead of --minutes, so that the seed fixes the result.")
@seed_option
def main(zoo: Path, lattice: Path, work: Path, minutes: float, steps: int | None, seed: int) -> None:
    language, spelling = LanguageModel(zoo), SpellingModel(zoo)

    def make_lessons() -> Lessons:
        saved = [lattice / "streams.pickle", lattice / "lexicon.pickle", max(lattice.glob("round-*.pickle"))]
        streams, lexicon, converted = (pickle.loads(path.read_bytes()) for path in saved)
        decoder = Decoder(language, spelling, open_weights(zoo)[1])
        return prepare(decoder, Romaniser(spelling.spellings, seed), lexicon, streams + converted.streams)

    lessons = stage(work, "lessons", make_lessons)
    torch.manual_seed(seed)
    scorer = Scorer(len(lessons.rows))
    plan = Plan(minutes, steps, learning_rate=6e-3, weight_decay=0.05, seed=seed)
    progress = train(
        scorer, lambda random, _: batches(lessons, random), lambda batch: loss(scorer, batch), plan, work / "context.pt"
    )
    folder = zoo / context_network.NAME
    export(scorer, lessons.rows, language, folder)
    write_card(
        folder,
        description="A bidirectional LSTM that scores each candidate by the words on both sides of it.",
        format_version=context_network.FORMAT_VERSION,
        command=f"python -m tools train context --steps {progress.steps} --seed {seed}",
        data=[source.path for source in language.model.card.data],
        settings={VOCABULARY_SETTING: vocabulary_checksum(language), "processor_minutes": round(progress.seconds / 60)},
    )
