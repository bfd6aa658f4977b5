"""How people mistype English: what a misspelling keeps of its word, and how likely each slip is."""

import re

from liyanna.conversion.english import rules
from liyanna.conversion.english.rules import number

_VOWELS = frozenset("aeiouy")
_DOUBLED = re.compile(r"(.)\1+")


def skeleton(word: str) -> str:
    """The consonants as a Sri Lankan ear hears them, which most misspellings keep."""
    return _DOUBLED.sub(r"\1", rules.substitute("skeleton", word))


def shortenings(consonants: str) -> set[str]:
    """A skeleton, and for a long one each way of leaving out a consonant after the first."""
    if len(consonants) < 3:
        return {consonants}
    return {consonants} | {consonants[:place] + consonants[place + 1 :] for place in range(1, len(consonants))}


def slip_cost(typed: str, word: str) -> float:
    """The negative log probability of typing `word` as `typed`: a weighted edit distance, with swaps."""
    adds = [number(_addition(typed, place)) for place in range(len(typed))]
    earlier, row = [0.0], [0.0]
    for add in adds:
        row.append(row[-1] + add)
    for place, wanted in enumerate(word):
        drop = number(_drop(word, place))
        below = [row[0] + drop]
        for column, got in enumerate(typed):
            cost = min(row[column] + _change_cost(got, wanted), row[column + 1] + drop, below[-1] + adds[column])
            if place and column and got == word[place - 1] and wanted == typed[column - 1]:
                cost = min(cost, earlier[column - 1] + number("swap"))
            below.append(cost)
        earlier, row = row, below
    return row[-1]


def _addition(typed: str, place: int) -> str:
    if place and typed[place] == typed[place - 1]:
        return "add_doubled"
    return "add_vowel" if place and typed[place] in _VOWELS else "add"


def _drop(word: str, place: int) -> str:
    letter = word[place]
    if not place:
        return "drop"
    if letter == word[place - 1] or word[place - 1 : place + 1] == "ck":
        return "drop_doubled"
    if letter in _VOWELS:
        return "drop_final_e" if word[place:] == "e" else "drop_vowel"
    return "drop_weak" if letter in "rhw" or word[place - 1 :] == "ng" else "drop"


def _change_cost(got: str, wanted: str) -> float:
    if got == wanted:
        return 0.0
    if got + wanted in rules.words("alike_letters"):
        return number("change_alike")
    return number("change_vowel" if got in _VOWELS and wanted in _VOWELS else "change")
