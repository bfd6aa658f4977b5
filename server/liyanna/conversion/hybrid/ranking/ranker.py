"""Adds the features that depend on the passage, and gives each edge its final score.

A first pass guesses every word. A second judges each candidate beside those guesses.
"""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.candidates.query import Typed
from liyanna.conversion.hybrid.constants import NATS_PER_STEP, count, number
from liyanna.conversion.hybrid.kernels import inline, inner, kernel, wide
from liyanna.conversion.hybrid.models.language import REGISTERS, TRAIT_STEP, Ngrams, bigram_cost
from liyanna.conversion.hybrid.models.weights import PAIR_STEP, Ranker
from liyanna.conversion.hybrid.passages import TITLE
from liyanna.conversion.hybrid.ranking.adaptation import adapt
from liyanna.conversion.hybrid.ranking.description import Description
from liyanna.conversion.hybrid.ranking.features import CAREFUL_COLUMNS, FEATURES, FIRST_PASS, OWN, F
from liyanna.conversion.hybrid.ranking.hashes import mix, pair, pair_weight
from liyanna.conversion.hybrid.ranking.lattice import Lattice, Layout
from liyanna.conversion.hybrid.ranking.shortlist import lean, softmax

WORD_SLOTS = 8
_COMPANY_WORDS = count("company words")
COMPANY_SLOTS = 2 * _COMPANY_WORDS + 2
_OWN, _FIRST_PASS, _ALL, _REGISTERS = len(OWN), len(OWN) + len(FIRST_PASS), len(FEATURES), len(REGISTERS)
_STYLE_TRUST, _REGISTER_TRUST = number("style trust"), number("register trust")
_SUREST = 1e-4
_STOP_HASH, _OPEN_HASH = 1, 2


class Ranking(NamedTuple):
    """By edge. Those of mere context have only their first-pass features."""

    features: np.ndarray
    word_slots: np.ndarray
    company_slots: np.ndarray
    score: np.ndarray
    probability: np.ndarray
    order: np.ndarray
    """Each position's edges, best first. Of equal scores, the earlier wins."""
    confidence: np.ndarray
    """[position] → the chance that its best edge is right."""


@inner
def _first_pass(
    layout: Layout, lattice: Lattice, own: Description, network: np.ndarray, traits: np.ndarray
) -> np.ndarray:
    features = np.zeros((len(lattice.row), _ALL))
    styles, registers = np.empty((len(features), own.styles.shape[1])), np.empty((len(features), _REGISTERS))
    for edge, row in enumerate(lattice.row):
        for feature in range(_OWN):
            features[edge, feature] = own.features[row, feature]
        for style in range(styles.shape[1]):
            styles[edge, style] = np.exp(own.styles[row, style])
        for register in range(_REGISTERS):
            registers[edge, register] = np.exp(TRAIT_STEP * traits[register, lattice.first[edge]])
    by_style = adapt(layout, lattice, styles, _STYLE_TRUST)[0]
    by_register, casual = adapt(layout, lattice, registers, _REGISTER_TRUST)
    for edge in range(len(features)):
        features[edge, F.style], features[edge, F.register] = by_style[edge], by_register[edge]
        features[edge, F.network], features[edge, F.careful] = network[edge], 1 - casual[edge]
        for each in range(len(CAREFUL_COLUMNS)):
            features[edge, CAREFUL_COLUMNS[each, 1]] = (1 - casual[edge]) * features[edge, CAREFUL_COLUMNS[each, 0]]
    return features


@inline
def _weigh(features: np.ndarray, edge: int, weights: np.ndarray, low: int, high: int) -> float:
    total = 0.0
    for feature in range(low, high):
        total += weights[feature] * features[edge, feature]
    return total


@inline
def _sum_slots(pairs: np.ndarray, slots: np.ndarray, index: int) -> float:
    total = 0
    for column in range(slots.shape[1]):
        if not slots[index, column]:
            break
        total += pair_weight(pairs, wide(slots[index, column]))
    return PAIR_STEP * total


@inline
def _gain(ngrams: Ngrams, last: int, token: int) -> float:
    return NATS_PER_STEP * (wide(ngrams.unigram_cost[token]) - bigram_cost(ngrams, last, token))


@inline
def last_token(lattice: Lattice, edge: int) -> int:
    return lattice.second[edge] if lattice.second[edge] >= 0 else lattice.first[edge]


@inline
def _find_company(stems: np.ndarray, position: int, begin: int, end: int, company: np.ndarray) -> int:
    """Fills `company` with the stems nearby in the sentence, and says how many. A stop's stem is 0.

    Those right beside the word come twice, the second time marked with their side.
    """
    size = 0
    for side in (-1, 1):
        for distance in range(1, _COMPANY_WORDS + 1):
            other = position + side * distance
            if other < begin or other >= end or not stems[other]:
                break
            company[size], size = pair(11, 0, stems[other]), size + 1
            if distance == 1:
                company[size], size = pair(11, 2 + side, stems[other]), size + 1
    return size


@kernel
def rank(
    layout: Layout,
    lattice: Lattice,
    rows: np.ndarray,
    typed: Typed,
    own: Description,
    network: np.ndarray,
    ranker: Ranker,
    ngrams: Ngrams,
    traits: np.ndarray,
    stop: int,
) -> Ranking:
    features, starts = _first_pass(layout, lattice, own, network, traits), lattice.position_start
    edges, positions, pairs, hashes = len(features), len(layout.word), ranker.pairs, own.hashes
    score, probability, order = np.empty(edges), np.empty(edges), np.empty(edges, np.int64)
    slots, confidence = np.zeros((edges, WORD_SLOTS), np.uint32), np.ones(positions)
    stems, company = np.empty(positions, np.int64), np.empty(COMPANY_SLOTS, np.int64)
    company_slots = np.zeros((edges, COMPANY_SLOTS), np.uint32)
    guess, english, units = np.empty(positions, np.int64), np.zeros(positions), np.empty(len(ranker.output))
    for position in range(positions):
        low, high = starts[position], starts[position + 1]
        for edge in range(low, high):
            score[edge] = lattice.score[edge] + _weigh(features, edge, ranker.first, _OWN, _FIRST_PASS)
        softmax(score, probability, low, high)
        guess[position] = low + score[low:high].argmax()
        stems[position] = 0 if lattice.first[guess[position]] == stop else hashes[lattice.row[guess[position]], 3]
        for edge in range(low, high):
            features[edge, F.gap], features[edge, F.share] = score[edge] - score[guess[position]], lattice.share[edge]
            english[position] += probability[edge] * features[edge, F.english]

    for passage in range(len(layout.wanted)):
        begin, end = layout.passage_start[passage], layout.passage_start[passage + 1]
        words = titles = all_english = 0.0
        for position in range(begin, end):
            words += features[starts[position], F.bias]
            titles += features[starts[position], F.title]
            all_english += english[position]
        for position in range(begin, end):
            low, high, word = starts[position], starts[position + 1], layout.word[position]
            is_open = position == end - 1 and layout.is_open[passage] > 0
            before, after, before_hash, before_ending = stop, stop, _STOP_HASH, _STOP_HASH
            after_hash = after_typed = _OPEN_HASH if is_open else _STOP_HASH
            english_before = english_after = 0.0
            title = cue = 0
            if position > begin:
                other, neighbour = guess[position - 1], layout.word[position - 1]
                before, english_before = last_token(lattice, other), english[position - 1]
                before_hash, before_ending = hashes[lattice.row[other], 1], hashes[lattice.row[other], 2]
                title, cue = title + (typed.case[neighbour] == TITLE), cue + typed.cue[neighbour]
            if position < end - 1:
                other, neighbour = guess[position + 1], layout.word[position + 1]
                after, english_after = lattice.first[other], english[position + 1]
                after_hash, after_typed = hashes[lattice.row[other], 1], hashes[lattice.row[other], 0]
                title, cue = title + (typed.case[neighbour] == TITLE), cue + typed.cue[neighbour]
            nearby = _find_company(stems, position, begin, end, company)

            for edge in range(low, high if position >= layout.wanted[passage] else low):
                row, others = lattice.row[edge], max(words - 1, 1.0)
                features[edge, F.bigram_before] = _gain(ngrams, before, lattice.first[edge])
                features[edge, F.bigram_after] = 0 if is_open else _gain(ngrams, last_token(lattice, edge), after)
                features[edge, F.english_before], features[edge, F.english_after] = english_before, english_after
                features[edge, F.english_around] = (all_english - english[position]) / others
                features[edge, F.title_around] = (titles - features[edge, F.title]) / others
                features[edge, F.title_beside], features[edge, F.cue_beside] = title, cue
                features[edge, F.few_words], features[edge, F.open] = 1 / max(words, 1.0), is_open

                spelt, reading, ending = hashes[row, 0], hashes[row, 1], hashes[row, 2]
                slots[edge, 0], slots[edge, 1] = pair(3, 0, reading), pair(4, spelt, reading)
                slots[edge, 2] = pair(5, before_hash, reading)
                slots[edge, 3] = pair(6, after_hash, reading)
                slots[edge, 4] = pair(7, before_ending, reading)
                slots[edge, 5] = pair(8, after_hash, ending)
                slots[edge, 6] = pair(9, typed.case[word], reading)
                slots[edge, 7] = pair(10, after_typed, ending)
                features[edge, F.word_pairs] = _sum_slots(pairs, slots, edge)
                features[edge, F.careful_word_pairs] = features[edge, F.careful] * features[edge, F.word_pairs]
                features[edge, F.sound_pairs] = _sum_slots(pairs, own.sound_slots, row)
                for index in range(nearby):
                    company_slots[edge, index] = mix(company[index], reading)
                features[edge, F.company] = _sum_slots(pairs, company_slots, edge)
                features[edge, F.careful_company] = features[edge, F.careful] * features[edge, F.company]

                units[:] = 0
                for feature in range(F.hidden if high - low > 1 else 0):
                    value = features[edge, feature]
                    for unit in range(len(units) if value else 0):
                        units[unit] += value * ranker.hidden[feature, unit]
                for unit in range(len(units)):
                    features[edge, F.hidden] += max(units[unit], 0.0) * ranker.output[unit]
                score[edge] = _weigh(features, edge, ranker.final, 0, F.odds) + lean(rows, row, typed, word)

            softmax(score, probability, low, high)
            for edge in range(low, high):
                place = edge
                while place > low and score[order[place - 1]] < score[edge]:
                    order[place], place = order[place - 1], place - 1
                order[place] = edge
            best = order[low]
            sure = min(probability[best], 1 - _SUREST)
            features[best, F.odds] = np.log(sure / (1 - sure))
            confidence[position] = 1 / (1 + np.exp(-_weigh(features, best, ranker.trust, 0, _ALL)))
    return Ranking(features, slots, company_slots, score, probability, order, confidence)
