"""Aligns the letters of English words with their CMUdict phones, by hard EM."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence

from tqdm import tqdm

Phones = tuple[str, ...]
Costs = dict[tuple[str, Phones], float]

ROUNDS = 3
SAMPLE = 6000


def align_all(pronunciations: Mapping[str, Phones], seed: int) -> dict[str, list[Phones]]:
    """For each word, the phones of each letter: none, one or two. Words with too many phones are left out."""
    sample = random.Random(seed).sample(sorted(pronunciations), min(SAMPLE, len(pronunciations)))
    costs: Costs = {}
    for _ in range(ROUNDS):
        counts = Counter(
            (letter, _unstressed(phones))
            for word in sample
            for letter, phones in zip(word, _align(word, pronunciations[word], costs), strict=False)
        )
        letters = Counter(letter for letter, _ in counts.elements())
        costs = {pair: -math.log(count / letters[pair[0]]) for pair, count in counts.items()}
    aligned = {word: _align(word, phones, costs) for word, phones in tqdm(pronunciations.items(), desc="aligning")}
    return {word: groups for word, groups in aligned.items() if groups}


def _unstressed(phones: Sequence[str]) -> Phones:
    return tuple(phone.rstrip("012") for phone in phones)


def _first_guess(letter: str, phones: Phones) -> float:
    if len(phones) != 1:
        return 16 if phones else 10
    if phones[0][0].lower() == letter:
        return 8
    return 9 if (letter in "aeiouy") == (phones[0][0] in "AEIOU") else 14


def _align(word: str, phones: Phones, costs: Costs) -> list[Phones]:
    bare = _unstressed(phones)
    best: dict[int, tuple[float, list[Phones]]] = {0: (0.0, [])}  # by the number of phones used
    for place, letter in enumerate(word):
        step: dict[int, tuple[float, list[Phones]]] = {}
        for start, (so_far, groups) in best.items():
            for end in range(start, min(start + 2, len(phones)) + 1):
                cost = costs.get((letter, bare[start:end]))
                # The small last term gives a tied phone to the earlier letter, so `ll` always aligns one way.
                total = so_far + (_first_guess(letter, bare[start:end]) if cost is None else cost) - 1e-6 * end
                if abs(end - place) <= 5 and (end not in step or total < step[end][0]):
                    step[end] = total, [*groups, phones[start:end]]
        best = step
    return best[len(phones)][1] if len(phones) in best else []
