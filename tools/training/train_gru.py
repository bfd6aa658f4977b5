"""Trains the `gru` model, which spells single words."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path

import click
import numpy as np
import torch
from rapidfuzz.distance import Levenshtein

from liyanna.conversion.neural.seq2seq import Vocabulary, padded
from liyanna.conversion.neural.word_network import (
    FORMAT_VERSION,
    LATIN_UNITS,
    NAME,
    NETWORK,
    SINHALA_UNITS,
    WordNetwork,
)
from liyanna.text.sinhala import JOINER
from liyanna.text.units import latin_units, sinhala_units
from liyanna.zoo import replacing
from tools.training.cards import record_scores, write_card
from tools.training.checkpoints import run_folder, stage
from tools.training.lattice.labelled import Pair
from tools.training.networks.examples import Batch, batches, count_vocabulary, cross_entropy
from tools.training.networks.export import export_network
from tools.training.networks.letters import share_letters, summed
from tools.training.networks.network import Network, Shape
from tools.training.networks.options import command_line, training_options
from tools.training.networks.singlish.words import WordPairs, read_dev_words
from tools.training.networks.training import Plan, train

_ROUND_PAIRS = 60_000
_BATCH_TOKENS = 1500
_UNIT_SIGHTINGS = 4
_REAL_SHARE = ([0, 0.7, 1], [0.15, 0.25, 0.6])
"""The share of real pairs at three points of the run."""
_BEAMS = 3


@click.command(help=__doc__, context_settings={"show_default": True})
@training_options(NAME, minutes=15)
def main(data: Path, zoo: Path, work: Path, minutes: float, steps: int | None, seed: int) -> None:
    plan = Plan(minutes, steps, seed=seed)
    work = run_folder(work, data, zoo / "language", zoo / "spelling", plan)
    pairs, dev = WordPairs(data, zoo), read_dev_words(data)
    latin, sinhala = stage(work, "units", lambda: _vocabularies(pairs, seed))
    shape = Shape(
        "gru",
        len(latin.tokens),
        len(sinhala.tokens),
        embedding=96,
        encoder=256,
        encoder_layers=1,
        decoder=192,
        attention=64,
        readout=320,
    )
    torch.manual_seed(seed)
    network = Network(shape)
    share_letters(network, latin.tokens, sinhala.tokens)
    target = cache(lambda word: sinhala.encode(sinhala_units(word)))

    def one_round(random: np.random.Generator, done: float) -> Iterator[Batch]:
        drawn = pairs.draw(_ROUND_PAIRS, float(np.interp(done, *_REAL_SHARE)), random)
        return batches(
            [(latin.encode(latin_units(typed)), target(word)) for typed, word in drawn], _BATCH_TOKENS, random
        )

    def report() -> str:
        sample = dev[::4]
        with torch.inference_mode():
            tokens, _ = summed(network, shape).search(
                padded([latin.encode(latin_units(typed)) for typed, _ in sample]), 1, 1
            )
        return f"dev CER {_scores([sinhala.decode(row) for row in tokens[:, 0].tolist()], sample)['dev_cer']:.4f}"

    progress = train(network, one_round, partial(cross_entropy, network), plan, work / "gru.pt", report)

    with replacing(zoo / NAME) as folder:
        export_network(summed(network, shape), folder / NETWORK)
        latin.save(folder / LATIN_UNITS)
        sinhala.save(folder / SINHALA_UNITS)
        write_card(
            folder,
            description="A GRU encoder-decoder with Bahdanau attention, from Latin to Sinhala transliteration units.",
            format_version=FORMAT_VERSION,
            command=command_line("train gru", plan),
            data=pairs.paths,
            settings={"shape": asdict(shape), "steps": progress.steps},
        )
    spelt = WordNetwork(zoo).spell([typed for typed, _ in dev], _BEAMS)
    scores = _scores([readings[0][0] if readings else "" for readings in spelt], dev)
    record_scores(zoo / folder.name, scores)
    click.echo(f"{zoo / folder.name}: {scores}")


def _vocabularies(pairs: WordPairs, seed: int) -> tuple[Vocabulary, Vocabulary]:
    sample = pairs.draw(_ROUND_PAIRS, 0.3, np.random.default_rng(seed))
    return (
        count_vocabulary((unit for typed, _ in sample for unit in latin_units(typed)), _UNIT_SIGHTINGS),
        count_vocabulary((unit for _, word in sample for unit in sinhala_units(word)), _UNIT_SIGHTINGS),
    )


def _scores(outputs: list[str], dev: list[Pair]) -> dict[str, float]:
    """Joiners are not counted, as in the project's other error rates."""
    words = [word.replace(JOINER, "") for _, word in dev]
    edits = [
        Levenshtein.distance(output.replace(JOINER, ""), word) for output, word in zip(outputs, words, strict=True)
    ]
    return {"dev_cer": sum(edits) / sum(map(len, words)), "dev_accuracy": edits.count(0) / len(edits)}
