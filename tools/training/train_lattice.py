"""Trains the `language` and `spelling` models, which teach each other by reading real comments in rounds."""

from pathlib import Path

import click

from liyanna.conversion import decoder, language_model
from liyanna.conversion.decoder import Decoder
from liyanna.conversion.hybrid import HybridEngine
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.spelling_model import SpellingModel
from tools.options import data_option, seed_option, zoo_option
from tools.training.checkpoints import stage
from tools.training.lattice.labelled import read_labelled
from tools.training.lattice.language import build_language, choose_words
from tools.training.lattice.self_training import Converted, convert_comments, real_comments
from tools.training.lattice.spelling import build_spelling
from tools.training.lattice.streams import read_streams
from tools.training.lattice.weights import GUESSED, save_weights

_EARLY_SAMPLE = 4
"""Rounds before the last only mend the spelling model, for which one comment in this many is plenty."""


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--work", type=Path, default="checkpoints/lattice", show_default=True, help="Delete it to start afresh.")
@click.option("--rounds", default=2, show_default=True)
@seed_option
def main(data: Path, zoo: Path, work: Path, rounds: int, seed: int) -> None:
    command = f"python -m tools train lattice --data $DATA --rounds {rounds} --seed {seed}"
    streams = stage(work, "streams", lambda: read_streams(data))
    labelled = read_labelled(data)
    paired, endorsed = ([word for _, word in pairs] for pairs in (labelled.words, labelled.endorsed))
    lexicon = stage(work, "lexicon", lambda: choose_words(data, streams, paired, endorsed))
    if not (zoo / decoder.NAME).exists():
        save_weights(zoo, GUESSED, command, [])

    def build(converted: Converted) -> None:
        build_language(lexicon, streams + converted.streams, zoo / language_model.NAME, command)
        build_spelling(data, labelled, converted.pairs, streams + converted.streams, zoo, command, seed)

    def read_comments(number: int) -> Converted:
        if number == 0:
            return Converted([], [])

        def compute() -> Converted:
            # Only the last round's reading goes into the trigrams, so that no round is taught its own mistakes.
            build(Converted([], read_comments(number - 1).pairs))
            engine = HybridEngine(Decoder(LanguageModel(zoo), SpellingModel(zoo), GUESSED))
            return convert_comments(engine, real_comments(data), 1 if number == rounds else _EARLY_SAMPLE)

        return stage(work, f"round-{number}", compute)

    build(read_comments(rounds))
