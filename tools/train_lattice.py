"""Trains the `language` and `spelling` models, which teach each other by reading real comments in rounds."""

from pathlib import Path

import click

from liyanna.conversion import decoder, language_model
from liyanna.conversion.decoder import Decoder
from liyanna.conversion.hybrid import HybridEngine
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.spelling_model import SpellingModel
from tools.checkpoints import stage
from tools.lattice.labelled import read_labelled
from tools.lattice.language import build_language, choose_words
from tools.lattice.self_training import Converted, convert_comments, real_comments
from tools.lattice.spelling import build_spelling
from tools.lattice.streams import read_streams
from tools.lattice.weights import GUESSED, save_weights

_EARLY_SAMPLE = 4
"""Rounds before the last only mend the spelling model, for which one comment in this many is plenty."""


@click.command(help=__doc__)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), required=True)
@click.option("--zoo", type=Path, default="model_zoo", show_default=True)
@click.option("--work", type=Path, default="checkpoints/lattice", show_default=True, help="Delete it to start afresh.")
@click.option("--rounds", default=2, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(data: Path, zoo: Path, work: Path, rounds: int, seed: int) -> None:
    command = f"python -m tools.train_lattice --data $DATA --rounds {rounds} --seed {seed}"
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


if __name__ == "__main__":
    main()
