"""Chooses among a word's possible spellings by what Sinhala writers and labellers use."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from liyanna.text.sinhala import WORD, clean
from tools.corpora import read_columns, read_lines

DEPARTURE_COST = 1.2  # in log counts: a departure from the usual sounds must be about three times as common
WITNESS_COST = 1.0
LEAST_COUNT = 2
SHORT, LONG = 4, 9  # in code points: counts weigh nothing for a short spelling, and fully for a long one

_ALIKE = str.maketrans("ඛඝඡඣඨඪථධඵභශෂණළතදංෆ", "කගචජටඩටඩපබසසනලටඩනප")
_NOT_FIRM = re.compile("[^ක-ෆ]|[යවහ]|ර්(?!\u200d)")
_INFLECTED = re.compile("(?:ය|ව|ට|ේ|ෙන්|ක්|ත්|ගේ)$")


def count_words(files: Iterable[Path]) -> Counter[str]:
    raw: Counter[str] = Counter()
    for file in tqdm(list(files), desc="counting Sinhala words"):
        for line in read_lines(file):
            raw.update(line.split())
    counts: Counter[str] = Counter()
    for token, count in raw.items():
        for word in WORD.findall(clean(token)):
            counts[word] += count
    return counts


def read_witnesses(pairs: Iterable[tuple[Path, int]]) -> dict[str, set[str]]:
    """Sinhala words that a list pairs with each Latin one. Each file comes with its Latin column, 0 or 1."""
    witnesses = defaultdict(set)
    for file, latin in pairs:
        for row in read_columns(file):
            witnesses[row[latin].lower()].add(clean(row[1 - latin]))
    return witnesses


def choose(spellings: Mapping[str, int], witnesses: Iterable[str], counts: Mapping[str, int], taken: Set[str]) -> str:
    """The best attested spelling, among those that are not `taken` by other English words: `fool` is not ෆුල්.

    A witness counts only if it has the word's consonants, for the rest are translations.
    """
    usual = next(iter(spellings))
    costs = {text: DEPARTURE_COST * cost for text, cost in spellings.items() if text == usual or text not in taken}
    for witness in sorted(witnesses):
        if sounds_like(witness, usual):
            costs[witness] = min(costs.get(witness, math.inf) - DEPARTURE_COST, WITNESS_COST)

    def score(spelling: str) -> float:
        count = counts.get(spelling, 0)
        # A short spelling is too easily some other word: අත් is not `earth`.
        trust = min(1.0, max(0.0, (len(spelling) - SHORT) / (LONG - SHORT)))
        return trust * math.log1p(count if count >= LEAST_COUNT else 0) - costs[spelling]

    return max(costs, key=score)


def sounds_like(witness: str, usual: str) -> bool:
    consonants, expected = (_NOT_FIRM.sub("", word.translate(_ALIKE)) for word in (witness, usual))
    same_end = witness.endswith("්") == usual.endswith("්") and (
        witness[-1] == usual[-1] or not _INFLECTED.search(witness)
    )
    return consonants == expected and same_end and Levenshtein.normalized_distance(witness, usual) <= 0.5
