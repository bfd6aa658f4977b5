"""Trains a `words-<language>` model, which /tl serves, from one folder of word lists."""

from dataclasses import asdict
from pathlib import Path

import click

from liyanna.conversion.neural.catalogue import FORMAT_VERSION, LANGUAGE, PREFIX
from liyanna.conversion.neural.languages import LATIN_LETTERS, NATIVE_LETTERS, NETWORK, Transliterator
from liyanna.zoo import open_model, replacing
from tools.training.cards import record_scores, write_card
from tools.training.checkpoints import run_folder
from tools.training.networks.export import export_network
from tools.training.networks.learner import Learner, Recipe
from tools.training.networks.network import Shape
from tools.training.networks.options import command_line, training_options
from tools.training.networks.training import Plan
from tools.training.words.accuracy import word_scores
from tools.training.words.lists import list_files, read_words

_RECIPE = Recipe(
    Shape(
        "gru", 0, 0, embedding=96, encoder=256, encoder_layers=2, decoder=256, attention=64, readout=320, dropout=0.3
    ),
    batch_tokens=1000,
)
_WEIGHT_DECAY = 0.1
_REPORTED_WORDS = 1500


def _check_code(context: click.Context, option: click.Parameter, code: str) -> str:
    if not LANGUAGE.fullmatch(code):
        raise click.BadParameter("give two or three small letters, such as hi. Sinhala (si) has its own models.")
    return code


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--language", required=True, callback=_check_code, help="Its ISO 639 code, which /tl will take.")
@click.option("--lists", required=True, help="The folder inside --data that has *words-train.tsv and *words-dev.tsv.")
@training_options("words", minutes=25)
def main(
    language: str, lists: str, data: Path, zoo: Path, work: Path, minutes: float, steps: int | None, seed: int
) -> None:
    plan = Plan(minutes, steps, weight_decay=_WEIGHT_DECAY, seed=seed)
    work = run_folder(work, data / lists, plan)
    words, dev = read_words(data / lists, "train"), read_words(data / lists, "dev")
    learner = Learner([(typed, spellings[0]) for typed, spellings in words], _RECIPE, plan)

    def report() -> str:
        sample = dev[:: len(dev) // _REPORTED_WORDS + 1]
        return f"dev accuracy {word_scores(learner.spell([word.typed for word in sample], 1), sample)['accuracy']:.4f}"

    progress = learner.train(work / f"{language}.pt", report)

    with replacing(zoo / (PREFIX + language)) as folder:
        export_network(learner.network, folder / NETWORK)
        learner.source.save(folder / LATIN_LETTERS)
        learner.target.save(folder / NATIVE_LETTERS)
        write_card(
            folder,
            description=f"A GRU encoder-decoder with Bahdanau attention, from Latin letters to those of `{language}`.",
            format_version=FORMAT_VERSION,
            command=f"{command_line('train words', plan)} --language {language} --lists {lists}",
            data=[Path(lists, file.name).as_posix() for file in list_files(data / lists, "train")],
            settings={"shape": asdict(learner.shape), "steps": progress.steps},
        )
    spelt = Transliterator(open_model(zoo, folder.name, FORMAT_VERSION)).spell([word.typed for word in dev])
    scores = {f"dev_{name}": value for name, value in word_scores(spelt, dev).items()}
    record_scores(zoo / folder.name, scores)
    click.echo(f"{zoo / folder.name}: {scores}")
