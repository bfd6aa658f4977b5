"""Trains the `lstm` model, which converts and translates runs of words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path

import click
import numpy as np
import torch

from liyanna.conversion.neural.pieces import Pieces
from liyanna.conversion.neural.sentence_engine import FORMAT_VERSION, LATIN_PIECES, NAME, NETWORK, SINHALA_PIECES
from liyanna.zoo import replacing
from tools.training.cards import record_scores, write_card
from tools.training.checkpoints import run_folder, stage
from tools.training.networks.examples import Batch, batches, cross_entropy
from tools.training.networks.export import export_network
from tools.training.networks.letters import share_letters, summed
from tools.training.networks.network import Network, Shape
from tools.training.networks.options import command_line, training_options
from tools.training.networks.pieces import learn_pieces
from tools.training.networks.singlish.scores import lstm_scores
from tools.training.networks.singlish.sentences import SentencePairs
from tools.training.networks.training import Plan, train

_LATIN_PIECES, _SINHALA_PIECES = 6000, 2500
_ROUND_PAIRS = 40_000
_BATCH_TOKENS = 2000


@click.command(help=__doc__, context_settings={"show_default": True})
@training_options(NAME, minutes=21)
def main(data: Path, zoo: Path, work: Path, minutes: float, steps: int | None, seed: int) -> None:
    plan = Plan(minutes, steps, seed=seed)
    work = run_folder(
        work, data, *(zoo / name for name in ("language", "spelling", "context", "weights", "english")), plan
    )
    pairs = SentencePairs(data, zoo, work, seed)
    latin, sinhala = map(Pieces, stage(work, "pieces", lambda: _learn_pieces(pairs, seed)))
    shape = Shape(
        "lstm",
        len(latin.tokens),
        len(sinhala.tokens),
        embedding=160,
        encoder=320,
        encoder_layers=2,
        decoder=256,
        attention=64,
        readout=512,
        last_source_closer=latin.last_closer,
        last_target_closer=sinhala.last_closer,
    )
    torch.manual_seed(seed)
    network = Network(shape)
    share_letters(network, latin.tokens, sinhala.tokens)
    source, target = _encoder(latin), _encoder(sinhala)

    def one_round(random: np.random.Generator, done: float) -> Iterator[Batch]:
        examples = [(source(typed), target(written)) for typed, written in pairs.draw(_ROUND_PAIRS, done, random)]
        return batches(examples, _BATCH_TOKENS, random)

    progress = train(network, one_round, partial(cross_entropy, network), plan, work / "lstm.pt")

    with replacing(zoo / NAME) as folder:
        export_network(summed(network, shape), folder / NETWORK)
        (folder / LATIN_PIECES).write_bytes(latin.model)
        (folder / SINHALA_PIECES).write_bytes(sinhala.model)
        write_card(
            folder,
            description="An LSTM encoder-decoder with attention, from Singlish to Sinhala SentencePiece pieces.",
            format_version=FORMAT_VERSION,
            command=command_line("train lstm", plan),
            data=pairs.paths,
            settings={"shape": asdict(shape), "steps": progress.steps},
        )
    scores = lstm_scores(data, zoo)
    record_scores(zoo / folder.name, scores)
    click.echo(f"{zoo / folder.name}: {scores}")


def _learn_pieces(pairs: SentencePairs, seed: int) -> tuple[bytes, bytes]:
    sample = pairs.draw(2 * _ROUND_PAIRS, 0, np.random.default_rng(seed))
    latin = learn_pieces((slot for pair in sample for slot in pair.typed), _LATIN_PIECES)
    sinhala = learn_pieces((slot for pair in sample for slot in pair.written), _SINHALA_PIECES)
    return latin.model, sinhala.model


def _encoder(pieces: Pieces) -> Callable[[Sequence[str]], list[int]]:
    encode = lru_cache(maxsize=1 << 18)(pieces.encode)
    return lambda slots: [token for slot in slots for token in encode(slot)]
