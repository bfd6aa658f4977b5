"""Yapa's table: a GRU over words, transliteration units or characters, each scored at all three levels."""

from collections.abc import Callable, Mapping
from itertools import chain
from statistics import fmean

from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.scoring import score
from liyanna.text.latin import plain
from liyanna.text.sinhala import is_well_formed
from liyanna.text.spans import Role, Span, split
from liyanna.text.units import latin_units, sinhala_units
from tools.evaluation.sets import read_set
from tools.papers import plots
from tools.papers.experiment import Experiment, Scores, command, cost
from tools.training.lattice.labelled import read_labelled
from tools.training.networks.learner import Learner, Recipe
from tools.training.networks.network import Shape

Cut = Callable[[str], list[str]]

_LEVELS: dict[str, tuple[Cut, Cut, str]] = {
    "word": (str.split, str.split, "intl"),
    "unit": (latin_units, sinhala_units, "unit"),
    "character": (list, list, "char"),
}
"""How the network cuts a typed word and a Sinhala one, and the scorer's tokenizer."""
_SHAPE = Shape(
    "gru", 0, 0, embedding=96, encoder=256, encoder_layers=1, decoder=192, attention=64, readout=320, dropout=0.2
)
_BATCH_WORDS = 150
_SIGHTINGS = 2
_BEAMS = 3


def run(experiment: Experiment) -> None:
    labelled, test = read_labelled(experiment.data), read_set(experiment.data, "dakshina-dev")
    pairs = [pair for pair in chain(labelled.words, *labelled.sentences) if is_well_formed(pair[1])]
    sentences, references = [split(text) for text in test.column("singlish")], test.column("spell")
    typed = sorted({plain(span.text) for spans in sentences for span in spans if span.role is Role.WORD})
    results: dict[str, Scores] = {}
    for level, (cut_typed, cut_word, _) in _LEVELS.items():
        cut = [(cut_typed(source), cut_word(word)) for source, word in pairs]
        batch_tokens = round(_BATCH_WORDS * fmean(len(source) + 1 for source, _ in cut))
        learner = Learner(cut, Recipe(_SHAPE, batch_tokens, sightings=_SIGHTINGS), experiment.plan)
        progress = learner.train(experiment.folder / f"{level}.pt")
        spelt = [texts[0] if texts else "" for texts in learner.spell(map(cut_typed, typed), _BEAMS)]
        results[f"{level} tokens"] = _scores(sentences, dict(zip(typed, spelt, strict=True)), references) | cost(
            progress
        )
    spelt = [readings[0][0] if readings else "" for readings in WordNetwork(experiment.zoo).spell(typed, _BEAMS)]
    results["shipped gru"] = _scores(sentences, dict(zip(typed, spelt, strict=True)), references)

    series = {f"scored by {level}": [each[f"{level}_bleu"] for each in results.values()] for level in _LEVELS}
    plots.bars(experiment.out / "yapa.svg", list(results), series, "BLEU on dakshina-dev")
    experiment.record({"train": len(pairs), "test": len(sentences)}, results)


def _scores(sentences: list[list[Span]], spelt: Mapping[str, str], references: list[str]) -> Scores:
    outputs = [
        "".join(spelt[plain(span.text)] if span.role is Role.WORD else span.text for span in spans)
        for spans in sentences
    ]
    scores: Scores = {}
    for level, (_, _, tokenizer) in _LEVELS.items():
        result = score(outputs, references, tokenize=tokenizer)
        scores |= {f"{level}_bleu": result.bleu, f"{level}_meteor": result.meteor}
    return scores


main = command("yapa", __doc__, run, steps=6000)
