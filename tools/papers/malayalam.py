"""English → Malayalam: the SVM sequence labeller (Sasidharan, Loganathan and Soman), beside the zoo's GRU."""

from collections.abc import Sequence
from pathlib import Path

from liyanna.conversion.neural.catalogue import FORMAT_VERSION, PREFIX
from liyanna.conversion.neural.languages import Transliterator
from liyanna.zoo import open_model
from tools.corpora import read_columns
from tools.papers import plots
from tools.papers.experiment import Experiment, Scores, command
from tools.papers.labelling.alignment import Aligner
from tools.papers.labelling.labeller import Labeller
from tools.papers.labelling.segments import modern, sounds, typed_units, written
from tools.training.words.accuracy import word_scores
from tools.training.words.lists import Word, name_words, read_words


def run(experiment: Experiment) -> None:
    folder = experiment.data / "malayalam"
    gru = Transliterator(open_model(experiment.zoo, f"{PREFIX}ml", FORMAT_VERSION))
    sets = {f"Dakshina {part}": read_words(folder, part) for part in ("dev", "test")}
    sets |= {f"{kind} names": _read_names(folder / f"{kind}-names.tsv") for kind in ("person", "place")}
    pairs = [(typed_units(typed), sounds(spellings[0])) for typed, spellings in read_words(folder, "train")]
    aligner = Aligner(pairs)
    aligned = [(units, labels) for units, each in pairs if (labels := aligner.align(units, each))]
    labeller = Labeller(aligned, experiment.seed, draft=Labeller(aligned, experiment.seed))

    results: dict[str, Scores] = {}
    for name, words in sets.items():
        typed = [word.typed for word in words]
        results[f"SVM, {name}"] = _scores(
            [written(labeller.label(typed_units(each))) for each in typed], words, aligner
        )
        results[f"GRU, {name}"] = _scores([texts[0] if texts else "" for texts in gru.spell(typed)], words, aligner)
    series = {system: [100 * results[f"{system}, {name}"]["words"] for name in sets] for system in ("SVM", "GRU")}
    plots.bars(experiment.out / "malayalam.svg", list(sets), series, "Words right, %")
    experiment.record({"train": len(pairs), **{name: len(words) for name, words in sets.items()}}, results)


def _read_names(path: Path) -> list[Word]:
    """The distinct words of a list of typed names and their spellings."""
    words = dict.fromkeys(
        word for typed, *names in read_columns(path) for word in name_words(typed, [*map(modern, names)])
    )
    if not words:
        raise SystemExit(f"{path} has no names: each row needs a typed name, a tab and its spelling")
    return list(words)


def _scores(outputs: Sequence[str], words: Sequence[Word], aligner: Aligner) -> Scores:
    """Any system's labels are found as the right ones are: by aligning its word with the typed units."""
    right = total = 0
    for output, (typed, spellings) in zip(outputs, words, strict=True):
        units = typed_units(typed)
        given, wanted = (aligner.align(units, sounds(word)) for word in (output, spellings[0]))
        right += sum(ours == theirs for ours, theirs in zip(given, wanted, strict=True)) if given and wanted else 0
        total += len(units)
    scores = word_scores([[output] for output in outputs], words)
    return {"labels": right / total, "words": scores["accuracy"], "cer": scores["cer"]}


main = command("malayalam", __doc__, run, steps=None)
