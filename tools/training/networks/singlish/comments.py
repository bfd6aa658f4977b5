"""The LSTM's pairs from real Singlish comments: the labelled ones, and the rest as the hybrid engine converts them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from sys import intern
from typing import NamedTuple

from tqdm import tqdm

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.neural.runs import RunFinder, is_english
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.sinhala import WORD, clean, is_well_formed
from tools.training.english.labels import labelled_segments

_TRANSLATE = Options(english="translate")
_BATCH = 500
_TOKEN = re.compile(rf"{WORD.pattern}|[A-Za-z0-9']+")


class RunPair(NamedTuple):
    """Each typed word, and what it becomes: one word, several, or none if the word before has taken it in."""

    typed: tuple[str, ...]
    written: tuple[str, ...]

    @property
    def english_words(self) -> int:
        return sum(map(is_english, self.typed))


def spread(words: Sequence[str], slots: int) -> list[str]:
    """Share out a translation. Spare words go first, so that a marker or light verb stays in its own slot."""
    spare = max(len(words) - slots, 0)
    return [" ".join(words[: spare + 1]), *words[spare + 1 :], *[""] * slots][:slots]


class CommentPairs:
    def __init__(self, zoo: Path, modes: EnglishModes) -> None:
        self._engine, self._modes, self._finder = open_engine(zoo), modes, RunFinder(zoo)

    def converted(self, comments: Sequence[str]) -> list[RunPair]:
        pairs: list[RunPair] = []
        for start in tqdm(range(0, len(comments), _BATCH), "converting", disable=None):
            for segments in self._engine.word_by_word(comments[start : start + _BATCH], Options()):
                pairs += self._pairs(segments, self._translated(segments))
        return pairs

    def labelled(self, row: Mapping[str, str]) -> Iterator[RunPair]:
        """The label's words take the places of the glossary's, which are known."""
        segments = labelled_segments(row)
        guess = [
            (place, word) for place, text in enumerate(self._translated(segments)) for word in _TOKEN.findall(text)
        ]
        label = _TOKEN.findall(clean(row["translate"] or row["keep"]))
        words: list[list[str]] = [[] for _ in segments]
        matcher = SequenceMatcher(None, [word for _, word in guess], label, autojunk=False)
        for _, start, end, label_start, label_end in matcher.get_opcodes() if guess else ():
            owners = guess[start:end] or [guess[max(start - 1, 0)]]
            for (place, _), text in zip(owners, spread(label[label_start:label_end], len(owners)), strict=True):
                words[place] += text.split()
        return self._pairs(segments, [" ".join(each) for each in words])

    def _translated(self, segments: list[Segment]) -> list[str]:
        """What `translate` makes of each segment."""
        texts: list[str] = []
        for merged in self._modes.apply(segments, _TRANSLATE):
            count, letters = 1, len(segments[len(texts)].source)
            while letters < len(merged.source):
                letters += len(segments[len(texts) + count].source)
                count += 1
            covered = [" "] * count
            covered[::2] = spread(merged.text.split(), (count + 1) // 2)
            texts += covered
        return texts

    def _pairs(self, segments: list[Segment], texts: list[str]) -> Iterator[RunPair]:
        for run in self._finder.find(segments, with_english=True):
            written = tuple(texts[place] for place in run.places)
            words = " ".join(written).split()
            if words and all(map(is_well_formed, words)):
                yield RunPair(tuple(map(intern, run.slots)), tuple(map(intern, written)))
