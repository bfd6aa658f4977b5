"""Finds the misspellings of casual text by comparing it with edited text."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from liyanna.text.sinhala import JOINER, join_conjuncts

_SAME_CONSONANT = str.maketrans("ණළෂඛඝඡඨඪථධඵභඳඟඬඹඥ", "නලශකගචටඩතදපබදගඩබඤ", JOINER)
_SHORTENED = str.maketrans("ීූේෝෑඊඌඒඕඈ", "ිුෙොැඉඋඑඔඇ")
_LONG_VOWELS = re.compile("[ාේෝෑඊඌඒඕඈ]")
_SHORT_ENDING = re.compile("(?<=..)[ෙො]$|(?<=..[නණ])ව$")
_LONG_ENDING = {"ෙ": "ේ", "ො": "ෝ", "ව": "වා"}

_ORDER = 5
_RULE_ADVANTAGE = 10
"""A word is written against the rule for joiners only if writers do so this many times as often."""
_MISSPELT_SHARE = 0.25
_CASUAL_EXCESS = 2.0
"""A misspelling is a minor variant in edited text, and at least this many times as common in casual text."""
_LABEL_WEIGHT = 20
"""One labelled comment shows the convention as well as this many sightings in edited text."""


def joiner_forms(counts: Mapping[str, int]) -> dict[str, str]:
    """Word → the same word with its joiners where they belong."""
    variants = defaultdict(list)
    for word in counts:
        if "්ර" in word or "්ය" in word or JOINER in word:
            variants[word.replace(JOINER, "")].append(word)
    forms = {}
    for bare, words in variants.items():
        best = by_rule = join_conjuncts(bare)
        for word in words:
            if counts[word] > _RULE_ADVANTAGE * (counts.get(by_rule, 0) + 1) and counts[word] > counts.get(best, 0):
                best = word
        forms.update(dict.fromkeys(words, best))
    return forms


def long_endings(words: Iterable[str], edited: Mapping[str, int]) -> dict[str, str]:
    """කරන්නෙ → කරන්නේ, යනව → යනවා: speech shortens final vowels, and the standard does not."""
    forms = {}
    for word in words:
        long = _SHORT_ENDING.sub(lambda found: _LONG_ENDING[found[0]], word)
        # Many words truly end in නව, such as මානව.
        if long != word and (not word.endswith("ව") or edited.get(long, 0) >= edited.get(word, 0)):
            forms[word] = long
    return forms


def misspellings(casual: Counter[str], edited: Counter[str], labelled: Counter[str]) -> dict[str, str]:
    """Word → the spelling that its writers meant."""
    standard = edited + Counter({word: _LABEL_WEIGHT * count for word, count in labelled.items()})
    variants = defaultdict(list)
    for word in standard:
        variants[_sound(word)].append(word)
    forms = {}
    for word, count in casual.items():
        # Vowels are shortened by mistake; a long one, as in එකා beside එක, is meant.
        rivals = [other for other in variants.get(_sound(word), []) if _long_vowels(other) >= _long_vowels(word)]
        best = max(rivals, key=standard.__getitem__, default=word)
        if best == word or standard[best] < 2:
            continue
        share = standard[word] / (standard[word] + standard[best])
        if share < _MISSPELT_SHARE and count / (count + casual[best]) > _CASUAL_EXCESS * share:
            forms[word] = best
    return forms


def overruled(words: Iterable[str], approved: set[str]) -> dict[str, str]:
    """Word → the labels' spelling of it, where the two differ only in consonants that sound alike."""
    by_sound = defaultdict(list)
    for word in sorted(approved):
        by_sound[same_consonants(word)].append(word)
    rivals = ((word, by_sound.get(same_consonants(word), [])) for word in words)
    return {word: found[0] for word, found in rivals if len(found) == 1 and word != found[0]}


def orthodoxy(words: Iterable[str], trusted: Iterable[str]) -> dict[str, float]:
    """Each word's log share among those that sound like it, under a letter model of well-spelt words.

    This carries a stem's spelling to forms too rare to count: හොඳ tells for හොඳේ, and against හොදේ.
    """

    def runs(word: str) -> list[str]:
        padded = "^" * (_ORDER - 1) + word + "$"
        return [padded[start : start + _ORDER] for start in range(len(word) + 1)]

    counts = Counter(run[cut:] for word in trusted for run in runs(word) for cut in range(_ORDER))
    totals = Counter[str]()
    for run, count in counts.items():
        totals[run[:-1]] += count

    @cache
    def probability(run: str) -> float:
        return (counts[run] + 3 * probability(run[1:])) / (totals[run[:-1]] + 3) if run else 0.01

    by_sound = defaultdict(list)
    for word in words:
        by_sound[same_consonants(word)].append(word)
    shares = {}
    for group in by_sound.values():
        if len(group) > 1:
            likelihoods = [math.prod(map(probability, runs(word))) for word in group]
            shares.update(
                {word: math.log(each / sum(likelihoods)) for word, each in zip(group, likelihoods, strict=True)}
            )
    return shares


def same_consonants(word: str) -> str:
    """The same for words that differ only in letters such as ණ and න."""
    return word.translate(_SAME_CONSONANT)


def _sound(word: str) -> str:
    return same_consonants(word).translate(_SHORTENED).removesuffix("ා")


def _long_vowels(word: str) -> int:
    return len(_LONG_VOWELS.findall(word))
