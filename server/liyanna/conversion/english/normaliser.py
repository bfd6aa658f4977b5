"""Finds the English word behind a misspelling, a shorthand or a word with digits in it."""

import heapq
import re

from rapidfuzz.distance import Levenshtein

from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.slips import shortenings, skeleton, slip_cost
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.tables import read_table

# A noisy channel, in negative log probabilities: a reading costs its word plus the slips in typing it.
COMMON_COST = 12  # words this common are never corrected
LEAST_WORD_COST = 7  # so that `the` and `but` do not swallow every short name
CORRECTION_COST = 1.5
REAL_WORD_BONUS = 1.5
LISTED_SLIP_COST = 5.0  # the most for a misspelling that a published list gives
UNLISTED_COST, UNLISTED_LETTER_COST, MOST_UNLISTED_COST = 7.0, 1.7, 22.0  # of a name or a word that no list has
MOST_CANDIDATES = 5
LONGEST_CORRECTED = 20

_STRETCHED = re.compile(r"(.)\1{2,}")
_DIGIT_READINGS = {"1": ["one"], "2": ["to"], "4": ["for", "fore", "pho"], "8": ["ate", "eat", "at", "aight"]}
_ONE_DIGIT = re.compile(r"([a-z]*)([1248])([a-z]*)")


class Normaliser:
    def __init__(self, vocabulary: Vocabulary, glossary: Glossary) -> None:
        self._vocabulary = vocabulary
        self._glossary = glossary
        closed_up = {phrase.replace(" ", ""): phrase for phrase in glossary.phrases}
        self.shorthand = {typed: phrase for typed, phrase in closed_up.items() if not vocabulary.find(typed)}
        self.shorthand |= {typed: meant for meant, forms in read_table("english_shorthand") for typed in forms.split()}

    def correct(self, typed: str) -> str:
        """The likeliest word or words meant by a lower-case word that is already known to be English."""
        if self.is_settled(typed):
            return self.shorthand.get(typed, typed)
        typed, single = _STRETCHED.sub(r"\1\1", typed), _STRETCHED.sub(r"\1", typed)
        for form in (typed, single):
            if self.is_settled(form):
                return self.shorthand.get(form, form)
        if len(typed) > LONGEST_CORRECTED or typed.endswith("'s") or self._is_plural(typed):
            return typed
        listed = self._vocabulary.listed_corrections(typed)
        readings = [(self._own_cost(typed), typed)]
        for word in {*listed, *self._nearest(typed)}:
            if known := self._vocabulary.find(word):
                slips = min(slip_cost(typed, word), LISTED_SLIP_COST) if word in listed else slip_cost(typed, word)
                readings.append((max(known.cost, LEAST_WORD_COST) + CORRECTION_COST + slips, word))
        return min(readings)[1]

    def is_settled(self, word: str) -> bool:
        """Whether a word is known shorthand, or too common to be a slip for another."""
        return word in self.shorthand or self._is_common(word)

    def unmask(self, typed: str) -> str | None:
        """The word that a token with a digit stands for (`4to`, `2day`), or None for a unit, a model name and so on."""
        if typed in self.shorthand:
            return self.shorthand[typed]
        match = _ONE_DIGIT.fullmatch(typed)
        # `4ms` and `M8` are too short to tell.
        if not match or len(typed) < 4:
            return None
        head, digit, tail = match.groups()
        return next(filter(self._is_common, (head + sound + tail for sound in _DIGIT_READINGS[digit])), None)

    def _is_common(self, word: str) -> bool:
        known = self._vocabulary.find(word)
        return known is not None and (known.cost <= COMMON_COST or self._glossary.find(word) is not None)

    def _is_plural(self, typed: str) -> bool:
        return len(typed) > 4 and typed.endswith("s") and self._is_common(typed[:-1])

    def _own_cost(self, typed: str) -> float:
        unlisted = min(UNLISTED_COST + UNLISTED_LETTER_COST * len(typed), MOST_UNLISTED_COST)
        known = self._vocabulary.find(typed)
        return min(known.cost - REAL_WORD_BONUS, unlisted) if known else unlisted

    def _nearest(self, typed: str) -> list[str]:
        """The few common words with much the same consonants that a quick edit distance puts first."""
        heard = skeleton(typed)
        same = set(self._vocabulary.with_skeleton(heard))
        words = same.union(*map(self._vocabulary.with_skeleton, shortenings(heard) - {heard}))
        distances = (
            (Levenshtein.distance(typed, word, weights=(2, 3, 3)) - 2 * (word in same), word) for word in words
        )
        return [word for _, word in heapq.nsmallest(MOST_CANDIDATES, distances)]
