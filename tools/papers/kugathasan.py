"""Kugathasan and Sumathipala's table: three sentence networks, each with and without normalisation."""

from liyanna import Converter
from liyanna.scoring.error_rates import words
from tools.evaluation.sets import read_set
from tools.papers import plots
from tools.papers.comments import LONGEST, read_comments
from tools.papers.experiment import Experiment, Scores, command, cost
from tools.papers.sentences import SHAPE, bleu_scores, translate, variant
from tools.training.checkpoints import stage
from tools.training.networks.learner import Learner, Recipe

_BASE = Recipe(SHAPE, batch_tokens=700, sightings=5)
_SYSTEMS = {
    "Plain RNN": variant(_BASE, forced=False, cell="rnn", attends=False, dropout=0.1),
    "RNN with attention": variant(_BASE, forced=False, cell="rnn", dropout=0.1),
    "LSTM with teacher forcing": variant(_BASE, attends=False, dropout=0.1),
}
_FORMS = ("raw", "normalised")


def run(experiment: Experiment) -> None:
    data, zoo, folder = experiment.data, experiment.zoo, experiment.folder
    train, test = stage(folder, "comments", lambda: read_comments(data, zoo, _BASE.sightings, experiment.seed))
    references = [comment.translation for comment in test]
    results: dict[str, Scores] = {}
    for name, recipe in _SYSTEMS.items():
        for form in _FORMS:
            learner = Learner([(getattr(each, form), each.translation) for each in train], recipe, experiment.plan)
            progress = learner.train(folder / f"{name}, {form}.pt")
            sources = [getattr(each, form) for each in test]
            known = set(learner.source.tokens)
            unknown = sum(word not in known for source in sources for word in source) / sum(map(len, sources))
            scores = bleu_scores(translate(learner, sources, LONGEST), references)
            results[f"{name}, {form}"] = scores | {"unknown_words": unknown} | cost(progress)

    converter, texts = Converter(zoo), read_set(data, "comments-test").column("singlish")
    for engine in ("lstm", "hybrid"):
        conversions = converter.convert_many(texts, engine=engine, english="translate")
        results[f"engine={engine}"] = bleu_scores([words(each.text) for each in conversions], references)

    series = {form: [results[f"{name}, {form}"]["bleu_4"] for name in _SYSTEMS] for form in _FORMS}
    plots.bars(experiment.out / "kugathasan.svg", list(_SYSTEMS), series, "BLEU on comments-test")
    experiment.record({"train": len(train), "test": len(test)}, results)


main = command("kugathasan", __doc__, run, steps=4000)
