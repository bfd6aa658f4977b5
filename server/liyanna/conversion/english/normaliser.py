"""Finds the English word behind a misspelling, a shorthand or a word with digits in it."""

import re
from itertools import product

from rapidfuzz.distance import OSA, Levenshtein

from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.tables import read_table

# A noisy channel: a reading costs its word's negative log probability, plus these for the typing.
CORRECTION_COST = 2.0
CONSONANT_COST = 3.5  # for each edit between the consonant skeletons
LETTER_COST = 0.8  # for each of the weighted edits between the letters
LETTER_EDITS = (1, 2, 2)  # leaving a letter out, adding one, changing one
UNLISTED_COST = 18.5  # of the typed word itself when no dictionary has it: a name, say
COMMON_COST = 12  # words this common are never corrected

_SOUNDS_ALIKE = {
    r"ph": "f",
    r"(?<=.)[tsc]i(?=[ao])|sh": "s",
    r"t?ch": "C",
    r"c(?=[eiy])|z": "s",
    r"[cq]": "k",
    r"x": "ks",
    r"d?g(?=e)": "j",
    r"(?<=[iu])gh|(?<=.)[aeiouyh]|(?<=[aeo])w(?![aeiou])": "",
    r"^[aeiou]": "a",
    r"w": "v",
}
_SOUND = re.compile("|".join(f"({pattern})" for pattern in _SOUNDS_ALIKE))
_SOUND_NAMES = ["", *_SOUNDS_ALIKE.values()]
_DOUBLED = re.compile(r"(.)\1+")
_STRETCHED = re.compile(r"(.)\1{2,}")
_DIGIT_READINGS = {"1": ["one"], "2": ["to"], "4": ["for", "fore", "pho"], "8": ["ate", "eat", "at", "aight"]}
_ONE_DIGIT = re.compile(r"([a-z]*)([1248])([a-z]*)")


def skeleton(word: str) -> str:
    """The consonants as a Sri Lankan ear hears them, which most misspellings keep."""
    return _DOUBLED.sub(r"\1", _SOUND.sub(lambda match: _SOUND_NAMES[match.lastindex or 0], word))


def shortenings(consonants: str) -> set[str]:
    """A skeleton, and for a long one each way of leaving out a consonant after the first."""
    if len(consonants) < 3:
        return {consonants}
    return {consonants} | {consonants[:place] + consonants[place + 1 :] for place in range(1, len(consonants))}


class Normaliser:
    def __init__(self, vocabulary: Vocabulary, glossary: Glossary) -> None:
        self._glossary = glossary
        self._vocabulary = vocabulary
        self._shorthand = {typed: meant for meant, forms in read_table("english_shorthand") for typed in forms.split()}

    def correct(self, typed: str) -> str:
        """The likeliest word or words meant by a lower-case word that is already known to be English."""
        for form in (typed, _STRETCHED.sub(r"\1\1", typed), _STRETCHED.sub(r"\1", typed)):
            if self.is_settled(form):
                return self._shorthand.get(form, form)
        known = self._vocabulary.find(typed)
        typed = _STRETCHED.sub(r"\1\1", typed)
        readings = [(known.cost if known else UNLISTED_COST, typed)]
        heard = skeleton(typed)
        for word in {word for key in shortenings(heard) for word in self._vocabulary.with_skeleton(key)}:
            cost = CORRECTION_COST + LETTER_COST * Levenshtein.distance(typed, word, weights=LETTER_EDITS)
            if cost < UNLISTED_COST / 2 and (meant := self._vocabulary.find(word)):
                readings.append((cost + meant.cost + CONSONANT_COST * OSA.distance(heard, skeleton(word)), word))
        return min(readings)[1]

    def is_settled(self, word: str) -> bool:
        """Whether a word is known shorthand, or too common to be a slip for another."""
        return word in self._shorthand or self._is_common(word)

    def unmask(self, typed: str) -> str | None:
        """The word that a token with a digit stands for (`4to`, `2day`), or None for a unit, a model name and so on."""
        if typed in self._shorthand:
            return self._shorthand[typed]
        match = _ONE_DIGIT.fullmatch(typed)
        # `4ms` and `M8` are too short to tell.
        if not match or len(typed) < 4:
            return None
        head, digit, tail = match.groups()
        words = ("".join(parts) for parts in product([head], _DIGIT_READINGS[digit], [tail]))
        return next(filter(self._is_common, words), None)

    def _is_common(self, word: str) -> bool:
        known = self._vocabulary.find(word)
        return known is not None and (known.cost <= COMMON_COST or self._glossary.find(word) is not None)
