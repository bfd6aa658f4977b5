"""Spells typed words in languages other than Sinhala. Each language is a folder of the zoo, and needs no code."""

from collections.abc import Sequence

import regex

from liyanna.conversion.neural.seq2seq import Searcher, Vocabulary
from liyanna.conversion.neural.torchscript import load_network
from liyanna.text.latin import plain
from liyanna.text.spans import Role, split
from liyanna.zoo import Model

NETWORK, LATIN_LETTERS, NATIVE_LETTERS = "network.pt", "latin_letters.txt", "native_letters.txt"

_BEAMS = 10
_MALFORMED = regex.compile(
    r"""
    ^(?!\p{L})
    | [\p{InSC=Vowel_Independent}\p{InSC=Vowel_Dependent}\p{InSC=Virama}\p{InSC=Bindu}]
      (?=[\u0900-\u0d7f])\p{InSC=Vowel_Dependent}  # India's scripts only: Thai and Burmese do stack vowel signs.
    """,
    regex.VERBOSE,
)
"""No letter at the start, or a sign with no consonant to sit on. Networks learn these from slips in their lists."""


class Transliterator:
    def __init__(self, model: Model) -> None:
        self._latin = Vocabulary.load(model.path(LATIN_LETTERS))
        self._native = Vocabulary.load(model.path(NATIVE_LETTERS))
        self._searcher = Searcher(load_network(model.path(NETWORK)))
        self.spell(["a"])  # TorchScript compiles on the first call.

    def spell(self, words: Sequence[str]) -> list[list[str]]:
        """For each plain word, its well-formed readings, best first."""
        found = self._searcher.search([self._latin.encode(word) for word in words], _BEAMS, _BEAMS)
        readings = ([self._native.decode(tokens) for tokens, _ in outputs] for outputs in found)
        return [[text for text in texts if not _MALFORMED.search(text)] for texts in readings]

    def readings(self, text: str) -> list[list[str]]:
        """The readings of each stretch of the text. What is not a word has only itself."""
        spans = split(text)
        words = list(dict.fromkeys(span.text for span in spans if span.role is Role.WORD))
        spelt = dict(zip(words, self.spell([plain(word) for word in words]), strict=True))
        return [spelt[span.text] or [span.text] if span.role is Role.WORD else [span.text] for span in spans]
