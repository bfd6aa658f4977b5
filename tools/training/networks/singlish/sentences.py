"""The LSTM's training pairs: romanised Sinhala, converted comments and labelled comments, mixed round by round."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.conversion.neural.runs import SOFT_WORDS
from liyanna.text.sinhala import WORD
from tools.corpora import read_lines, read_rows
from tools.training.checkpoints import stage
from tools.training.lattice.alignment import STYLES
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.romaniser import Romaniser
from tools.training.lattice.self_training import real_comments
from tools.training.lattice.streams import tokenize
from tools.training.networks.singlish.comments import CommentPairs, RunPair
from tools.training.networks.singlish.swaps import Swaps

_BADLY_SPELT = ("youtube", "gossip")
_LINES_PER_CORPUS = 30_000
_LONGEST_COMMENT = 400
_TEMPERATURE = 0.85

_LABELLED_SHARE = ([0, 0.8, 1], [0.005, 0.01, 0.1])
_ROMANISED_SHARE = ([0, 0.7, 1], [0.3, 0.3, 0.1])
"""The shares of a round at three points of the run. Converted comments make up the rest."""
_MIXED_WEIGHT, _ENGLISH_WEIGHT = 1.5, 0.4
"""How often a converted run is drawn if some, or most, of its words are English."""


class SentencePairs:
    def __init__(self, data: Path, zoo: Path, work: Path, seed: int) -> None:
        language = LanguageModel(zoo)
        spelling = SpellingModel(zoo, language)
        modes, held_out = EnglishModes(zoo, language), HeldOut(data)
        comments = CommentPairs(zoo, modes)
        self._spellings = spelling.spellings
        self._swaps = stage(work, "swaps", lambda: Swaps(modes))

        labelled = sorted(data.glob("pairs/comments*.tsv"))
        rows = [row for file in labelled for row in read_rows(file) if row["singlish"] not in held_out]
        self._labelled = [pair for row in rows for pair in comments.labelled(row)]

        corpora = [file for file in sorted(data.glob("sinhala/chat/*.txt*")) if not file.name.startswith(_BADLY_SPELT)]
        self._sinhala = stage(
            work, "sinhala", lambda: [run for file in corpora for run in _sinhala_runs(file, language, held_out, seed)]
        )

        real = real_comments(data)
        short = [line for lines in real.values() for line in lines if len(line) <= _LONGEST_COMMENT]
        self._converted = stage(work, "converted", lambda: comments.converted(short))
        if not (self._labelled and self._sinhala and self._converted):
            raise SystemExit(f"{data} needs comments in pairs/, in sinhala/chat/ and in singlish/")
        weights = np.array([_weight(pair) for pair in self._converted])
        self._converted_shares = weights / weights.sum()

        cards = language.model.card, spelling.model.card, modes.card
        self.paths = [*real, *(file.relative_to(data).as_posix() for file in labelled + corpora)]
        self.paths += [source.path for card in cards for source in card.data]

    def draw(self, count: int, done: float, random: np.random.Generator) -> list[RunPair]:
        """`done` is the share of the run that is over."""
        labelled, romanised = (
            round(count * np.interp(done, *shares)) for shares in (_LABELLED_SHARE, _ROMANISED_SHARE)
        )
        converted = random.choice(len(self._converted), count - labelled - romanised, p=self._converted_shares)
        return [
            *(self._labelled[index] for index in random.integers(len(self._labelled), size=labelled)),
            *(self._converted[index] for index in converted),
            *self._romanised(romanised, random),
        ]

    def _romanised(self, count: int, random: np.random.Generator) -> Iterator[RunPair]:
        """Each run is typed in one style."""
        seed = int(random.integers(1 << 32))
        drawn = [self._sinhala[index].split() for index in random.integers(len(self._sinhala), size=count)]
        runs = list(self._swaps.apply(drawn, Random(seed)))
        styles = np.repeat(random.integers(STYLES, size=count), [len(run) for run in runs])
        typed = iter(
            Romaniser(self._spellings, seed, _TEMPERATURE).spell([slot.word for run in runs for slot in run], styles)
        )
        for run in runs:
            words = (slot.word if slot.word.isascii() else spelt for slot, spelt in zip(run, typed, strict=False))
            yield RunPair(tuple(words), tuple(slot.written for slot in run))


def _sinhala_runs(file: Path, language: LanguageModel, held_out: HeldOut, seed: int) -> Iterator[str]:
    """Stretches of words that the lexicon holds, which keeps most misspellings out."""
    lines = list(dict.fromkeys(read_lines(file)))
    for line in Random(seed).sample(lines, min(len(lines), _LINES_PER_CORPUS)):
        tokens = [] if line in held_out else tokenize(line)
        for known, group in groupby(tokens, lambda word: bool(WORD.match(word)) and language.word_id(word) >= 0):
            words = list(group) if known else []
            yield from (" ".join(words[start : start + SOFT_WORDS]) for start in range(0, len(words), SOFT_WORDS))


def _weight(pair: RunPair) -> float:
    """Short runs are mostly stock phrases, and plain English is seldom what a user converts."""
    english, words = pair.english_words, len(pair.typed)
    return min(words / 3, 1) * (_ENGLISH_WEIGHT if english > 0.7 * words else _MIXED_WEIGHT if english else 1)
