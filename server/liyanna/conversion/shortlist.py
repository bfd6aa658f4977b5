"""Scores each word's candidates out of context, and keeps those worth a place in the lattice."""

import numpy as np
from numba import njit

from liyanna.conversion.candidates import Feature
from liyanna.conversion.language_model import NATS_PER_STEP, REGISTERS, TRAIT_STEP, TRAITS

MAX_CANDIDATES = 12
MARGIN = 14.0
"""No context makes up for a deficit of this many nats."""

_MODEL_SIGHTINGS = 1.0
"""The models' own opinion counts as this many labelled sightings."""
_FIRST_TRAIT = len(REGISTERS)
_ENDING_TRAIT = _FIRST_TRAIT + TRAITS.index("ending")


@njit(cache=True, nogil=True)
def _same_reading(rows: np.ndarray, kept: int, label: int) -> bool:
    a, b = rows[kept], rows[label]
    return a.second < 0 and a.english == b.english and (a.english or a.first == b.first)


@njit(cache=True, nogil=True)
def _fold_labels(rows: np.ndarray, members: np.ndarray) -> np.ndarray:
    """Move each label onto the earlier row with the same reading. Returns the rows that remain."""
    size = 0
    for index in members:
        row, twin = rows[index], -1
        if row.sightings > 0 or row.features[Feature.ENDORSED.value] > 0:
            for kept in members[:size]:
                if _same_reading(rows, kept, index):
                    twin = kept
        if twin >= 0:
            rows[twin].sightings = row.sightings
            rows[twin].features[Feature.ENDORSED.value] = row.features[Feature.ENDORSED.value]
        else:
            members[size] = index
            size += 1
    return members[:size]


@njit(cache=True, nogil=True)
def _score(rows: np.ndarray, index: int, unigram_cost: np.ndarray, traits: np.ndarray, weights: np.ndarray) -> float:
    row = rows[index]
    features = row.features
    features[Feature.SEEN.value] = 0
    features[Feature.UNIGRAM.value] = -NATS_PER_STEP * unigram_cost[row.first]
    if row.second >= 0:
        features[Feature.UNIGRAM.value] -= NATS_PER_STEP * unigram_cost[row.second]
    if row.text < 0:
        for trait in range(_FIRST_TRAIT, _ENDING_TRAIT):
            features[Feature.EDITED.value + trait - _FIRST_TRAIT] = TRAIT_STEP * traits[row.first, trait]
        if row.second >= 0:
            features[Feature.JOINED_ENDING.value] = TRAIT_STEP * traits[row.second, _ENDING_TRAIT]
    total = 0.0
    for feature in range(len(features)):
        total += weights[feature] * features[feature]
    return total


@njit(cache=True, nogil=True)
def shortlist(
    rows: np.ndarray, words: int, unigram_cost: np.ndarray, traits: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The kept rows by word, best first, and where each word's begin. Every word must have a row."""
    owners = np.array([row.word for row in rows])
    order = np.argsort(owners, kind="mergesort")
    ends = np.cumsum(np.bincount(owners, minlength=words))
    kept = np.empty(len(rows), rows.dtype)
    starts = np.zeros(words + 1, np.int64)
    for word in range(words):
        members = _fold_labels(rows, order[ends[word - 1] if word else 0 : ends[word]])
        scores = np.array([_score(rows, index, unigram_cost, traits, weights) for index in members])
        shares = np.exp(scores - scores.max())
        shares /= shares.sum()
        for member, index in enumerate(members):
            # The posterior share after these sightings, as a ratio to the prior one.
            seen = np.log1p(rows[index].sightings / (_MODEL_SIGHTINGS * max(shares[member], 1e-4)))
            rows[index].features[Feature.SEEN.value] = seen
            scores[member] += weights[Feature.SEEN.value] * seen
            rows[index].score = scores[member]
        size = starts[word]
        floor = scores.max() - MARGIN
        for _ in range(min(MAX_CANDIDATES, len(members))):
            best = scores.argmax()
            if scores[best] >= floor:
                kept[size] = rows[members[best]]
                size += 1
            scores[best] = -np.inf
        starts[word + 1] = size
    return kept[: starts[words]], starts
