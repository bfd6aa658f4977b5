"""Respells rare romanisations as frequent ones (Kugathasan and Sumathipala 2021)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.detection import latin_words
from liyanna.text.latin import plain


class Respeller:
    def __init__(self, comments: Iterable[str], zoo: Path, rare: int, frequent: int) -> None:
        """`rare` and `frequent` are sightings in the comments: at most, and at least."""
        self._counts, self._rare = Counter(word for line in comments for word in latin_words(line)), rare
        common = [word for word, count in self._counts.most_common() if count >= frequent]
        read = open_engine(zoo).word_by_word(common, Options())
        # English is left out, so that no Sinhala word can be "corrected" into it.
        self._frequent = [segments[0].source for segments in read if segments[0].kind == "sinhala"]

    def respell(self, segment: Segment, shortest: int) -> Segment:
        """A rare word becomes the most frequent one that is one edit away."""
        typed = plain(segment.source)
        if segment.kind != "sinhala" or len(typed) < shortest or self._counts[typed] > self._rare:
            return segment
        nearest = process.extractOne(typed, self._frequent, scorer=Levenshtein.distance, score_cutoff=1)
        return replace(segment, source=nearest[0]) if nearest else segment
