"""Ranks the readings of a word that is still being typed together with the longer words that it may become."""

import math

import numpy as np

from liyanna.conversion.hybrid.candidates.search import BOUND, NODE, explore
from liyanna.conversion.hybrid.constants import NATS_PER_STEP, count, listed, number, steps
from liyanna.conversion.hybrid.kernels import inner, kernel, wide
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.context import Vectors
from liyanna.conversion.hybrid.models.language import TRAITS, Ngrams, SoundTrie, bigram_cost
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, UNSEEN, English, Seen, Spellings
from liyanna.conversion.hybrid.models.strings import find, pack
from liyanna.conversion.hybrid.ranking.network import dot, embed
from liyanna.conversion.hybrid.readings import Reading, shares
from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.result import Conversion
from liyanna.text.latin import plain

_COMMON, _RARE, _RARE_COST = count("completions"), count("rare completions"), steps("rare completion cost")
_NETWORK, _BIGRAM = number("completion network"), number("completion bigram")
_FINISHED_SHARE, _READING_LETTERS = number("finished share"), count("reading letters")
_OBSCENE = TRAITS.index("obscene")
_TOKEN, _SPELLING, _COST = range(3)
_NEVER = 1 << 20
_SWEARING = listed("swearing")


def suggest(
    source: str, readings: list[Reading], want: np.ndarray, before: int, models: Models, taught: Taught, most: int
) -> list[str]:
    """`want` is what the context network calls for there, and `before` the token of the word before."""
    language, spelling, typed = models.language, models.spelling, plain(source)
    found, scores = _complete(
        pack([typed]).codes[:-1],
        *spelling.seen_spellings.with_prefix(typed),
        spelling.seen,
        spelling.english,
        spelling.spellings,
        language.trie,
        language.ngrams,
        models.context.network.vectors,
        want,
        before,
        language.english,
    )
    weights = np.exp(scores - scores.max(initial=-math.inf)).tolist()
    chances: dict[str, float] = {}
    finished, total = 0.0, sum(weights)
    for (token, seen, _), weight in zip(found.tolist(), weights, strict=True):
        keys, text = spelling.seen_spellings[seen] if seen >= 0 else "", language.vocabulary[token]
        if keys == typed:
            finished += weight / total
        elif not language.traits[_OBSCENE, token] and not any(word in keys for word in _SWEARING):
            text = source + keys[len(typed) :] if text.isascii() else text
            chances[text] = chances.get(text, 0) + weight / total
    for reading, share in zip(readings, shares(readings), strict=True):
        chances[reading.text] = chances.get(reading.text, 0) + max(finished, _FINISHED_SHARE) * share
    for text in taught.beginning_with(source.lower()):
        chances[text] = chances.get(text, 0) + min(len(source) / 8, 1) ** 2
    return sorted(chances, key=chances.__getitem__, reverse=True)[:most]


def offer_reading(result: Conversion, most: int) -> None:
    """Make sure that what the last word became, in whichever engine and English mode, is among the suggestions."""
    last, offered = result.segments[-1] if result.segments else None, result.suggestions or []
    if last and last.kind != "other" and " " not in last.source and last.text not in offered:
        if last.pinned or not offered:
            result.suggestions = [last.text, *offered][:most]
        elif len(last.source) >= _READING_LETTERS:
            result.suggestions = [*offered[: most - 1], last.text]


@inner
def _keep(found: np.ndarray, low: int, high: int, token: int, spelling: int, cost: int) -> None:
    """Hold the cheapest entries in `found[low:high]`, in order."""
    at = high - 1
    if cost < found[at, _COST]:
        while at > low and found[at - 1, _COST] > cost:
            for column in range(3):
                found[at, column] = found[at - 1, column]
            at -= 1
        found[at, _TOKEN], found[at, _SPELLING], found[at, _COST] = token, spelling, cost


@kernel
def _complete(
    letters: np.ndarray,
    low: int,
    high: int,
    seen: Seen,
    english: English,
    model: Spellings,
    trie: SoundTrie,
    ngrams: Ngrams,
    vectors: Vectors,
    want: np.ndarray,
    before: int,
    any_english: int,
) -> tuple[np.ndarray, np.ndarray]:
    """[completion] → its token, its seen spelling or -1, and its cost; and the scores in context.

    The spellings `low:high` begin with the letters. Rarer words come from below where the lexicon search has got to.
    """
    found = np.full((_COMMON + _RARE, 3), _NEVER, np.int64)
    for spelling in range(low, high):
        for reading in range(seen.start[spelling], seen.start[spelling + 1]):
            if seen.usage[reading] < UNSEEN:
                _keep(found, 0, _COMMON, wide(seen.token[reading]), spelling, wide(seen.usage[reading]))
    paths = explore(trie, model, letters, False)
    for index in range(len(paths)):
        node = wide(paths[index, NODE])
        spent = paths[index, BOUND] - wide(trie.cost[node]) + _RARE_COST
        # Each turning off the way to the likeliest word leads to another.
        while trie.children[node] and spent + trie.cost[node] < found[-1, _COST]:
            link = wide(trie.link[node])
            for child in range(link + (node != paths[index, NODE]), link + trie.children[node]):
                leaf = child
                while trie.children[leaf]:
                    leaf = trie.link[leaf]
                if not np.any(found[:, _TOKEN] == trie.link[leaf]):
                    _keep(found, _COMMON, len(found), wide(trie.link[leaf]), -1, spent + trie.cost[leaf])
                if spent + trie.cost[child] >= found[-1, _COST]:
                    break
            node = link

    size = 0
    for index in range(len(found)):
        token, spelling, cost = found[index]
        if token == AS_TYPED:
            starts = seen.spellings.starts
            entry = find(english.words, seen.spellings.codes, wide(starts[spelling]), starts[spelling + 1] - 1)
            token = english.token[entry] if entry >= 0 else any_english
        if cost < _NEVER:
            found[size, _TOKEN], found[size, _SPELLING], found[size, _COST] = token, spelling, cost
            size += 1
    scores, embedded = np.empty(size), embed(vectors, found[:size, _TOKEN].copy(), np.full(size, -1))
    for index in range(size):
        token = found[index, _TOKEN]
        gain = wide(ngrams.unigram_cost[token]) - bigram_cost(ngrams, before, token)
        scores[index] = NATS_PER_STEP * (_BIGRAM * gain - found[index, _COST]) + _NETWORK * dot(embedded, index, want)
    return found[:size], scores
