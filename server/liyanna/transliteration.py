"""Spells typed words in languages other than Sinhala. Each language is a folder of the zoo, and needs no code."""

from collections.abc import Sequence
from pathlib import Path

import regex

from liyanna.seq2seq import Searcher, Vocabulary
from liyanna.text.latin import plain
from liyanna.text.spans import Role, split
from liyanna.torchscript import load_network
from liyanna.zoo import Model, open_model

PREFIX = "words-"
LANGUAGE = regex.compile("(?!si$)[a-z]{2,3}")
"""An ISO 639 code, which follows the prefix in a folder's name."""
FORMAT_VERSION = 1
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


def open_languages(zoo: Path) -> dict[str, Model]:
    """The zoo's models by language, with their files checked but not loaded."""
    codes = (folder.name.removeprefix(PREFIX) for folder in sorted(zoo.glob(f"{PREFIX}*")))
    return {code: open_model(zoo, PREFIX + code, FORMAT_VERSION) for code in codes if LANGUAGE.fullmatch(code)}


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
