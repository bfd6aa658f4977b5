"""Adds the data folder's text and pairs to the zoo's `language` and `spelling` models, or builds them afresh."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from liyanna.building.context import save_network
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.hybrid.models import Models, context, language, spelling
from liyanna.conversion.hybrid.models.language import VOCABULARY_SETTING, LanguageModel
from liyanna.zoo import replacing, save_card
from tools.options import data_option, seed_option, work_option, zoo_option
from tools.training.cards import write_card
from tools.training.checkpoints import run_folder, stage
from tools.training.choices.store import read_choices
from tools.training.context.parts import carry_parts
from tools.training.lattice.extension import extend_language, extend_spelling
from tools.training.lattice.labelled import Labelled, read_labelled
from tools.training.lattice.language import build_language
from tools.training.lattice.lexicon import Lexicon, choose_words
from tools.training.lattice.self_training import Converted, read_comments, with_choices
from tools.training.lattice.spelling import build_spelling, english_lists
from tools.training.lattice.streams import Stream, read_streams, tokenize
from tools.training.written.store import read_names, read_written

_DESCRIPTIONS = {
    language.NAME: "The lexicon as a trie of sounds, its words' frequencies and bigrams, and two models of syllables.",
    spelling.NAME: "How Sinhala sounds are typed, in each typing style; English words; and the spellings seen.",
}
_LEAST_CHOICES = 2
"""A word joins the vocabulary on the strength of the choices and the written sentences only if used this often."""


def read_corpora(data: Path, zoo: Path, work: Path) -> tuple[list[Stream], Labelled, Converted, Lexicon]:
    """The Sinhala text, the pairs, the real comments as the zoo reads them, and the words of all those."""
    by_data, labelled = run_folder(work, data), read_labelled(data, read_names())
    streams = stage(by_data, "streams", lambda: read_streams(data))
    read = stage(run_folder(by_data, zoo), "comments", lambda: read_comments(open_engine(zoo), data))
    converted = with_choices(read, read_choices())
    chosen = Counter[str]()
    for (_, word), count in converted.chosen.items():
        chosen[word] += count
    chosen.update(word for each in read_written(data) if not each.is_dev for word in tokenize(each.text))
    labels = Counter(word for _, word in chain(*labelled.comments, labelled.endorsed))
    labels.update({word: count for word, count in chosen.items() if count >= _LEAST_CHOICES})
    paired = [word for _, word in labelled.words]
    by_labels = run_folder(by_data, sorted(labels.items()))
    return (
        streams,
        labelled,
        converted,
        stage(by_labels, "lexicon", lambda: choose_words(data, streams, paired, labels)),
    )


@click.command(help=__doc__)
@data_option
@zoo_option
@work_option("lattice")
@click.option("--afresh", is_flag=True, help="From the data folder alone. The zoo only reads its real comments.")
@click.option("--words", default=190_000, help="The size of the vocabulary, with --afresh.")
@seed_option
def main(data: Path, zoo: Path, work: Path, afresh: bool, words: int, seed: int) -> None:
    old = Models.open(zoo)
    command = "python -m tools train lattice --data $DATA" + (
        f" --afresh --words {words} --seed {seed}" if afresh else ""
    )
    with TemporaryDirectory(prefix=".writing-", dir=zoo, ignore_cleanup_errors=True) as scratch:
        new = Path(scratch)

        def write(name: str, paths: Iterable[str], build: Callable[[Path], dict[str, Any]]) -> None:
            (new / name).mkdir()
            earlier = [] if afresh else [source.path for source in getattr(old, name).model.card.data]
            details = {"description": _DESCRIPTIONS[name], "command": command, "data": [*paths, *earlier]}
            write_card(new / name, format_version=language.FORMAT_VERSION, settings=build(new / name), **details)  # type: ignore[arg-type]

        if afresh:
            streams, labelled, read, lexicon = read_corpora(data, zoo, work)
            if not labelled.words and not labelled.comments:
                raise click.ClickException(f"{data} has no words or comments in pairs/")
            streams += read.streams
            paths = [*lexicon.paths, *labelled.paths, *(stream.path for stream in streams)]
            write(language.NAME, paths, lambda folder: build_language(folder, lexicon, streams, labelled, words))
            paths = [*labelled.paths, *(file.relative_to(data).as_posix() for file in english_lists(data))]
            paths += [stream.path for stream in streams if stream.register in ("english", "converted")]
            built = LanguageModel(new)
            write(spelling.NAME, paths, lambda to: build_spelling(to, data, built, labelled, read, streams, seed))
        else:
            streams, labelled = read_streams(data), read_labelled(data)
            paths = [*labelled.paths, *(stream.path for stream in streams)]
            write(language.NAME, paths, lambda folder: extend_language(folder, old.language, streams, labelled))
            built = LanguageModel(new)
            write(spelling.NAME, labelled.paths, lambda folder: extend_spelling(folder, old, built, labelled))

        _renumber_context(old, built, new / context.NAME)
        for name in (language.NAME, spelling.NAME, context.NAME):
            with replacing(zoo / name) as folder:
                for file in (new / name).iterdir():
                    file.rename(folder / file.name)


def _renumber_context(old: Models, new: LanguageModel, folder: Path) -> None:
    network, card = old.context.network, old.context.model.card
    parts = carry_parts(list(old.language.vocabulary), network.vectors.parts, list(new.vocabulary))
    folder.mkdir()
    save_network(folder, network._replace(vectors=network.vectors._replace(parts=parts)))
    save_card(folder, card.model_copy(update={"settings": card.settings | {VOCABULARY_SETTING: new.checksum}}))
