"""Types the sentences, each in one typist's style."""

from collections.abc import Sequence
from random import Random

import regex

from liyanna.conversion.hybrid.models.spelling import Spellings
from liyanna.text.sinhala import WORD
from tools.evaluation.sets import drop_vowels
from tools.training.lattice.alignment import STYLES
from tools.training.lattice.romaniser import Romaniser
from tools.training.written.store import NAME_MARK

_TEMPERATURE = 0.55
_HASTY_SHARE, _DROPPED_VOWELS = 0.2, 0.3
_CAPITAL_NAMES, _CAPITAL_STARTS = 0.6, 0.3
_MARKED_WORD = regex.compile(f"({regex.escape(NAME_MARK)}?)({WORD.pattern})")


def type_out(texts: Sequence[str], model: Spellings, seed: int) -> list[str]:
    random, found = Random(seed), [[each[2] for each in _MARKED_WORD.finditer(text)] for text in texts]
    styles = [style for words in found for style in [random.randrange(STYLES)] * len(words)]
    spelt = iter(Romaniser(model, seed, _TEMPERATURE).spell([word for words in found for word in words], styles))

    def type_one(text: str) -> str:
        dropped = _DROPPED_VOWELS * (random.random() < _HASTY_SHARE)

        def keys(word: regex.Match[str]) -> str:
            if word[1]:
                return next(spelt).capitalize() if random.random() < _CAPITAL_NAMES else next(spelt)
            return drop_vowels(next(spelt), dropped, random)

        typed = _MARKED_WORD.sub(keys, text).replace(NAME_MARK, "")
        return typed[0].upper() + typed[1:] if random.random() < _CAPITAL_STARTS else typed

    return [type_one(text) for text in texts]
