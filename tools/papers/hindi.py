"""English → Hindi on NEWS 2012: a character GRU with and without attention (Naren Sai Krishna et al.)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from statistics import fmean

import torch
from torch import Tensor, nn

from liyanna.conversion.neural.seq2seq import END, padded
from tools.papers import plots
from tools.papers.experiment import Experiment, Scores, command, cost
from tools.papers.news import read_news
from tools.training.checkpoints import stage
from tools.training.networks.learner import Learner, Recipe
from tools.training.networks.network import Shape
from tools.training.words.accuracy import word_scores
from tools.training.words.lists import Word

_SHAPE = Shape("gru", 0, 0, embedding=64, encoder=192, encoder_layers=1, decoder=160, attention=64, readout=192)
_PAPER = Recipe(replace(_SHAPE, dropout=0.2), batch_tokens=350, forced_share=0.25)
_SYSTEMS = {
    "no attention": replace(_PAPER, shape=replace(_PAPER.shape, attends=False)),
    "attention": _PAPER,
    "attention, forced throughout": replace(_PAPER, forced_share=1.0),
}
_CHECKPOINTS = (1_000, 5_000, 10_000, 15_000)
"""The paper's. A run of another length keeps their proportions."""
_BEAMS = 5
_MAPPED_WORD = "kanyakumari"


def run(experiment: Experiment) -> None:
    train, test = (read_news(experiment.data / f"hindi/news2012-{part}.xml") for part in ("train", "test"))
    pairs, seen = [(typed, spellings[0]) for typed, spellings in train], {word.typed for word in train}
    unseen = [word for word in test if word.typed not in seen]
    steps = experiment.steps or _CHECKPOINTS[-1]
    results: dict[str, Scores] = {}
    losses: dict[str, list[float]] = {}
    for name, recipe in _SYSTEMS.items():
        learner, folder = Learner(pairs, recipe, experiment.plan), experiment.folder / name
        for step in sorted({ceil(each * steps / _CHECKPOINTS[-1]) for each in _CHECKPOINTS}):
            progress = learner.train(folder / "network.pt", pause=step / steps)
            results[f"{name}, step {step}"] = stage(folder, f"step-{step}", partial(_scores, learner, test))
        results[f"{name}, step {steps}"] |= cost(progress)
        if unseen:
            results[f"{name}, unseen words"] = _scores(learner, unseen)
        losses[name] = progress.losses
        if recipe is _PAPER:
            plots.attention_map(experiment.out / "hindi-attention.svg", _MAPPED_WORD, *_attention(learner))
    plots.losses(experiment.out / "hindi-loss.svg", losses, forced_until=_PAPER.forced_share * steps)
    experiment.record({"train": len(train), "test": len(test), "test, unseen": len(unseen)}, results)


def _scores(learner: Learner, test: Sequence[Word]) -> Scores:
    candidates = learner.spell([word.typed for word in test], _BEAMS)
    scores = word_scores(candidates, test)
    outputs = [(texts[0] if texts else "", word) for texts, word in zip(candidates, test, strict=True)]
    return {
        "characters": 1 - scores["cer"],
        "positions": fmean(max(_in_place(output, each) for each in word.spellings) for output, word in outputs),
        "words": scores["accuracy"],
        "top_5": scores["top_5"],
    }


def _in_place(output: str, spelling: str) -> float:
    """The share of a word's characters, and its end, that the output has at the same position."""
    return sum(ours == right for ours, right in zip([*output, END], [*spelling, END], strict=False)) / (
        len(spelling) + 1
    )


@torch.no_grad()
def _attention(learner: Learner) -> tuple[list[str], Tensor]:
    """The letters written for the word, and the weights [written, typed], in which the word's end comes last."""
    written = next(iter(learner.write([_MAPPED_WORD], _BEAMS)[0]), [])
    attention, weights = learner.network.writer.decoder.attention, []

    def watch(_: nn.Module, given: tuple[Tensor, ...]) -> None:
        queries, keys, _values, bias = given
        weights.append(attention.weights(queries, keys, bias))

    with attention.register_forward_pre_hook(watch):
        learner.network(padded([learner.source.encode(_MAPPED_WORD)]), padded([learner.target.encode(written)]))
    return written, weights[0][0]


main = command("hindi", __doc__, run, steps=_CHECKPOINTS[-1])
