"""`engine=lstm`: an encoder-decoder rewrites each run of words (after Kugathasan and Sumathipala 2021)."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from liyanna.conversion.hybrid.obscenity import may_replace
from liyanna.conversion.neural.pieces import Pieces
from liyanna.conversion.neural.plausibility import is_plausible
from liyanna.conversion.neural.runs import Run, RunFinder
from liyanna.conversion.neural.seq2seq import Hypothesis, Searcher
from liyanna.conversion.neural.torchscript import load_network
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.text.sinhala import clean, join_conjuncts
from liyanna.zoo import SHIPPED_ZOO, open_model

NAME = "lstm"
FORMAT_VERSION = 1
NETWORK, LATIN_PIECES, SINHALA_PIECES = "network.pt", "latin_pieces.model", "sinhala_pieces.model"

_BEAMS = 5
"""The same however many alternatives are wanted, so that asking for them never changes the text."""
_OUTPUTS = 12
_CRUMBS_PER_WORD, _SPARE_CRUMBS = 3, 4
"""A run that crumbles into more pieces is not language. It gets one beam, or a page of such would take seconds."""

Slots = tuple[str, ...]


class SentenceEngine:
    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        self.model = open_model(zoo, NAME, FORMAT_VERSION)
        self.latin = Pieces(self.model.path(LATIN_PIECES).read_bytes())
        self.sinhala = Pieces(self.model.path(SINHALA_PIECES).read_bytes())
        self._searcher = Searcher(load_network(self.model.path(NETWORK)))
        self._finder = RunFinder(zoo)
        list(self._search([("mama",), ("gedara", "yanawa")]))  # TorchScript compiles on the first call.

    def convert(self, texts: list[list[Segment]], options: Options) -> list[list[Segment]]:
        """Rewrite the hybrid engine's `keep` segments. A run stays as it came if the network has nothing plausible."""
        runs = [list(self._finder.find(segments, options.english == "translate")) for segments in texts]
        found = self._search(tuple(run.slots) for each in runs for run in each)
        wanted = options.alternatives + 1
        readings = {slots: self._readings(slots, outputs, wanted + 1) for slots, outputs in found}
        return [_rewritten(segments, each, readings, wanted) for segments, each in zip(texts, runs, strict=True)]

    def _search(self, runs: Iterable[Slots]) -> Iterator[tuple[Slots, list[Hypothesis]]]:
        by_beams: dict[int, dict[Slots, list[int]]] = defaultdict(dict)
        for slots in dict.fromkeys(runs):
            source = self.latin.encode_all(slots)
            by_beams[1 if len(source) > _CRUMBS_PER_WORD * len(slots) + _SPARE_CRUMBS else _BEAMS][slots] = source
        for beams, sources in by_beams.items():
            yield from zip(sources, self._searcher.search(list(sources.values()), beams, _OUTPUTS), strict=True)

    def _readings(self, slots: Slots, outputs: list[Hypothesis], wanted: int) -> list[str]:
        """Distinct and plausible, best first."""
        readings: dict[str, None] = {}
        for tokens, _ in outputs:
            words = (slot.split() for slot in self.sinhala.decode(tokens))
            written = [" ".join(join_conjuncts(clean(word)) for word in slot) for slot in words]
            if is_plausible(slots, written):
                readings[" ".join(filter(None, written))] = None
            if len(readings) == wanted:
                break
        return list(readings)


def _rewritten(
    segments: list[Segment], runs: list[Run], readings: dict[Slots, list[str]], wanted: int
) -> list[Segment]:
    result, place = [], 0
    for run in runs:
        covered = segments[run.start : run.places[-1] + 1]
        known = Conversion(covered).text
        if texts := [text for text in readings[tuple(run.slots)] if may_replace(known, text)][:wanted]:
            result += segments[place : run.start]
            place = run.places[-1] + 1
            source = "".join(segment.source for segment in covered)
            # The network's own probabilities are not calibrated, so its text is as sure as the default engine finds it.
            written = texts[0].split()
            chances = (
                each.confidence if each.text in written else 1 - each.confidence
                for each in covered[::2]
                if each.kind == "sinhala"
            )
            result.append(Segment(source, texts[0], "sinhala", texts[1:], confidence=round(math.prod(chances), 4)))
    return result + segments[place:]
