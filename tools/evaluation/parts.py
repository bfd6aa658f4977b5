"""Shows what each part of the default engine is worth, by leaving it out. The other weights are not tuned again."""

from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import click
import numpy as np

from liyanna import Converter
from liyanna.conversion.hybrid import batch, engine
from liyanna.conversion.hybrid.candidates import finder
from liyanna.conversion.hybrid.candidates.new_words import NewWordSource
from liyanna.conversion.hybrid.models import weights
from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.ranking.features import FEATURES
from liyanna.scoring.error_rates import wer
from tools.evaluation.sets import read_set, set_names
from tools.options import data_option, zoo_option


def _without(*names: str) -> list[tuple[object, str, object]]:
    """The features whose names end so get no weight, in the hidden layer either."""
    kept, load = np.array([not feature.endswith(names) for feature in FEATURES]), weights.Weights.__init__

    def load_without(self: weights.Weights, zoo: Path) -> None:
        load(self, zoo)
        first, final, _, hidden, *_ = self.ranker
        changes = {"first": first * kept, "final": final * kept, "hidden": hidden * kept[:, None]}
        self.ranker = self.ranker._replace(**{name: frozen(array) for name, array in changes.items()})

    return [(weights.Weights, "__init__", load_without)]


def _nothing(*_: object) -> list[str]:
    return []


def _unchanged(segments: object, *_: object) -> object:
    return segments


_PARTS: dict[str, list[tuple[object, str, object]]] = {
    "nothing": [],
    "the context network": _without("network"),
    "the bigrams": _without("bigram_before", "bigram_after"),
    "typing styles": _without("style"),
    "the weights of pairs": _without("pairs"),
    "the words nearby": _without("company"),
    "new words": [(finder, "SOURCES", [source for source in finder.SOURCES if source is not NewWordSource])],
    "the changes to spacing": [(engine, "join_endings", _unchanged), (batch, "split_run", _nothing)],
}


@click.command(help=__doc__)
@data_option
@zoo_option
def main(data: Path, zoo: Path) -> None:
    sets = [read_set(data, name) for name in set_names(data, "*-dev")]
    print("| Left out |", *(f"{dev.name} |" for dev in sets), "\n|---|" + "---|" * len(sets))
    for part, changes in _PARTS.items():
        with ExitStack() as patches:
            for change in changes:
                patches.enter_context(patch.object(*change))
            converter, figures = Converter(zoo), []
            for dev in sets:
                outputs = [each.text for each in converter.convert_many(dev.column("singlish"), english=dev.mode)]
                figures.append(f"{wer(outputs, dev.column(dev.mode)):.3f} |")
        print(f"| {part} |", *figures, flush=True)
