"""Finds the English word behind a misspelling, a shorthand or a word with digits in it."""

import heapq
import re
from math import inf

from rapidfuzz.distance import Levenshtein

from liyanna.conversion.english import rules
from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.rules import limit, number
from liyanna.conversion.english.slips import shortenings, skeleton, slip_cost
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.tables import read_table

_STRETCHED = re.compile(r"(.)\1{2,}")


class Normaliser:
    def __init__(self, vocabulary: Vocabulary, glossary: Glossary) -> None:
        self._vocabulary = vocabulary
        self._glossary = glossary
        closed_up = {phrase.replace(" ", ""): phrase for phrase in glossary.phrases}
        self.shorthand = {
            typed: phrase for typed, phrase in closed_up.items() if typed not in glossary and not vocabulary.cost(typed)
        }
        self.shorthand |= {typed: meant for meant, forms in read_table("english_shorthand") for typed in forms.split()}

    def correct(self, typed: str, name: bool = False) -> str:
        """The likeliest word or words meant by a lower-case word that is already known to be English."""
        doubled = _STRETCHED.sub(r"\1\1", typed)
        for form in (typed, doubled, _STRETCHED.sub(r"\1", typed)):
            if form in self.shorthand or self.is_common(form):
                return self.shorthand.get(form, form)
        return doubled if self._stands(doubled) else self._likeliest(doubled, name)

    def is_common(self, word: str) -> bool:
        """Whether a word is too common to be a slip for another."""
        if word in self._glossary:
            return True
        cost = self._vocabulary.cost(word)
        return cost is not None and (cost <= number("common_cost") or self._glossary.find(word) is not None)

    def unmask(self, typed: str) -> str | None:
        """The word that a token with a digit stands for (`4to`, `2day`), or None for a unit, a model name and so on."""
        if typed in self.shorthand:
            return self.shorthand[typed]
        if not (match := rules.match("one_digit", typed)):
            return None
        head, digit, tail = match.groups()
        return next(filter(self.is_common, (head + sound + tail for sound in rules.words(f"digit {digit}"))), None)

    def _stands(self, typed: str) -> bool:
        """A short word is one slip from too many others: `sem` is no slip for `sim`, nor `tute` for `cute`."""
        if not limit("shortest_corrected") <= len(typed) <= limit("longest_corrected") or typed.endswith("'s"):
            return True
        cost = self._vocabulary.cost(typed)
        if cost and cost <= number("real_word_cost") and len(typed) <= limit("short_word"):
            return True
        return len(typed) > 4 and typed.endswith("s") and self.is_common(typed[:-1]) and not self._homophones(typed)

    def _likeliest(self, typed: str, name: bool) -> str:
        unlisted = number("unlisted_cost") + number("unlisted_letter_cost") * len(typed)
        known = self._vocabulary.cost(typed)
        own = min(unlisted, known - number("real_word_bonus") if known else number("most_unlisted_cost"))
        readings = [(own - number("name_cost") * name, typed)]
        listed = self._vocabulary.listed_corrections(typed)
        heard = self._homophones(typed)
        for word in {*listed, *heard, *self._nearest(typed)}:
            if (cost := self._vocabulary.cost(word)) and not rules.match("swearing", word):
                most = (
                    number("heard_slip_cost")
                    if word in heard
                    else number("listed_slip_cost")
                    if word in listed
                    else inf
                )
                slips = min(slip_cost(typed, word), most)
                readings.append((max(cost, number("least_word_cost")) + number("correction_cost") + slips, word))
        return min(readings)[1]

    def _homophones(self, typed: str) -> list[str]:
        """The glossary's words that would be spelt as this one is: `topick` is `topic`."""
        sound = self._vocabulary.sound(typed)
        words = self._vocabulary.with_skeleton(skeleton(typed))
        return [word for word in words if word in self._glossary and self._vocabulary.sound(word) == sound]

    def _nearest(self, typed: str) -> list[str]:
        """The few common words with much the same consonants that a quick edit distance puts first."""
        heard = skeleton(typed)
        same = set(self._vocabulary.with_skeleton(heard))
        words = same.union(*map(self._vocabulary.with_skeleton, shortenings(heard) - {heard}))
        distances = (
            (Levenshtein.distance(typed, word, weights=(2, 3, 3)) - 2 * (word in same), word) for word in words
        )
        return [word for _, word in heapq.nsmallest(limit("most_candidates"), distances)]
