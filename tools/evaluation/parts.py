"""Shows what each part of the hybrid engine is worth, by leaving it out. The other weights are not tuned again."""

from pathlib import Path

import click
import numpy as np
from liyanna.conversion.context_network import ContextNetwork
from liyanna.conversion.decoder import FEATURE_NAMES, Decoder, open_weights

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.engine import HybridEngine
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion
from liyanna.scoring.error_rates import wer
from tools.evaluation.sets import read_set, set_names
from tools.options import data_option, zoo_option

_NEVER = -1000.0
# Part → the weights that switch it off.
_PARTS: dict[str, dict[str, float]] = {
    "nothing": {},
    "the context network": {"network": 0},
    "the trigram model": {"trigram": 0},
    "both of those": {"network": 0, "trigram": 0},
    "typing styles": {"style": 0},
    "registers": {name: 0 for name in FEATURE_NAMES if name.startswith(("register", "careful"))},
    "the weight of labelled spellings": {name: 0 for name in FEATURE_NAMES if name.endswith(("endorsed", "seen"))},
    "joined words": {"joined": _NEVER},
    "the GRU": {"new": _NEVER},
}


@click.command(help=__doc__)
@data_option
@zoo_option
def main(data: Path, zoo: Path) -> None:
    language, spelling = LanguageModel(zoo), SpellingModel(zoo)
    networks, modes = (WordNetwork(zoo), ContextNetwork(zoo, language)), EnglishModes(zoo, language)
    tuned = dict(zip(FEATURE_NAMES, open_weights(zoo)[1], strict=True))
    sets = [read_set(data, name) for name in set_names(data, "*-dev")]
    print("| Left out |", *(f"{dev.name} |" for dev in sets), "\n|---|" + "---|" * len(sets))
    for part, changes in _PARTS.items():
        weights = np.array(list((tuned | changes).values()), np.float32)
        engine = HybridEngine(Decoder(language, spelling, weights, *networks))
        figures = []
        for dev in sets:
            options = Options(english=dev.mode)
            results = engine.convert(dev.column("singlish"), options)
            outputs = [Conversion(modes.apply(segments, options)).text for segments in results]
            figures.append(f"{wer(outputs, dev.column(dev.mode)):.3f} |")
        print(f"| {part} |", *figures, flush=True)
