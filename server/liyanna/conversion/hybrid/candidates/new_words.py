"""Words that the lexicon lacks, names above all: the spelling model, searched under a model of Sinhala syllables.

Every typed consonant becomes a sound, and only a vowel after a consonant may go untyped.
"""

import numpy as np

from liyanna.conversion.hybrid.candidates.query import Query, Typed, as_rows, letters_of, places, row
from liyanna.conversion.hybrid.constants import count, steps
from liyanna.conversion.hybrid.kernels import inner, kernel, wide
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.sounds import (
    FINAL,
    FIRST_VOWEL,
    INHERENT_SOUND,
    PLACED_SOUNDS,
    PLACES,
    state,
    write,
)
from liyanna.conversion.hybrid.models.spelling import MAX_KEYS, STRAY_COST, Spellings, find_keys, letters_cost
from liyanna.conversion.hybrid.models.strings import offsets, pack
from liyanna.conversion.hybrid.models.syllables import Syllables
from liyanna.conversion.hybrid.passages import PLAIN
from liyanna.text.sinhala import is_well_formed, join_conjuncts

_SHORTEST, _LONGEST = count("new word letters"), count("longest new word")
_WORD_MARGIN, _NAME_MARGIN = steps("new word margin"), steps("new name margin")
_BEAM, _WIDTH, _MATCHES = steps("new word beam"), count("new word width"), count("new word matches")
_DEAREST_KEYS = steps("new word keys")
_SPREAD = steps("new word spread")
_ROOM = 2 * _WIDTH
_COST, _NODE, _SOUND, _BACK = range(4)
_NEVER = 1 << 20


class NewWordSource:
    def __init__(self, models: Models) -> None:
        self._language = language = models.language
        model = models.spelling.spellings
        plausible = model.cost[:PLACED_SOUNDS].T < _DEAREST_KEYS
        sound = np.arange(PLACED_SOUNDS) // PLACES
        plausible[0] &= (sound >= INHERENT_SOUND) & (sound < FIRST_VOWEL)
        sounds_of_keys = offsets(plausible.sum(axis=1)), np.nonzero(plausible)[1].astype(np.int32)
        letters = models.spelling.english.singlish_letters
        self._tables = language.word_syllables, language.name_syllables, model, *sounds_of_keys, letters

    def propose(self, query: Query) -> np.ndarray:
        """Only for the words that the sources before it explain badly."""
        rows, found = [], _propose(query.typed, *self._tables).tolist()
        texts = [join_conjuncts(write(each[2 : 2 + each[1]])) for each in found]
        tokens = places(self._language.vocabulary.packed, pack(texts)).tolist() if texts else []
        for (word, *_), text, token in zip(found, texts, tokens, strict=True):
            if token >= 0:
                rows.append(row(word, token))
            elif is_well_formed(text):
                rows.append(row(word, self._language.unknown, len(query.texts)))
                query.texts.append(text)
        return as_rows(rows)


@inner
def _spell(
    syllables: Syllables, model: Spellings, start: np.ndarray, sounds: np.ndarray, letters: np.ndarray
) -> np.ndarray:
    """[slot] → a path. Each position has _ROOM slots, cheapest first: those that reached it by a letter, and then
    those that went on by an untyped vowel. The last _ROOM hold the finished words."""
    size = len(letters)
    keys, skips = np.empty((size + 1, MAX_KEYS + 1), np.int64), np.empty(size, np.int64)
    find_keys(model, letters, keys, skips)
    tail = np.zeros(size + 1, np.int64)  # The cost of ending the word there, when only repeated letters are left.
    for position in range(size - 1, -1, -1):
        tail[position] = tail[position + 1] + (skips[position] if skips[position] < STRAY_COST else _NEVER)
    paths = np.full(((size + 2) * _ROOM, 4), _NEVER, np.int32)
    next_for, next_cost, next_node = np.full((3, PLACED_SOUNDS), -1, np.int32)
    node_sound, node_cost, backoff, first_child, shorter = syllables
    row_of_state, spelling_cost = model.row_of_state, model.cost

    def offer(low: int, cost: int, node: int, sound: int, back: int) -> None:
        at = low + _WIDTH - 1
        if cost < paths[at, _COST] and cost < paths[low, _COST] + _BEAM:
            while at > low and paths[at - 1, _COST] > cost:
                for column in range(4):
                    paths[at, column] = paths[at - 1, column]
                at -= 1
            paths[at, _COST], paths[at, _NODE], paths[at, _SOUND], paths[at, _BACK] = cost, node, sound, back

    offer(0, 0, 1, 0, -1)
    for position in range(size + 1):
        low = position * _ROOM
        for slot in range(low, low + _ROOM):
            cost, node = wide(paths[slot, _COST]), wide(paths[slot, _NODE])
            if cost >= min(paths[low, _COST] + _BEAM, _NEVER) or (slot >= low + _WIDTH and position == size):
                continue
            if position < size and skips[position] < STRAY_COST:
                offer(low + _ROOM, cost + skips[position], node, 0, slot)
            # Every sound that may come next, by its longest n-gram. It is quicker than asking for each in turn.
            history, spent = node, cost
            while history:
                for child in range(first_child[history], first_child[history + 1]):
                    sound = node_sound[child]
                    if next_for[sound] != slot:
                        next_for[sound], next_cost[sound], next_node[sound] = slot, spent + node_cost[child], child
                history, spent = wide(shorter[history]), spent + backoff[history]
            context = state(node_sound[node], 0)
            for length in range(1 if slot >= low + _WIDTH else 0, min(MAX_KEYS, size - position) + 1):
                typed, end = keys[position, length], position + length
                for index in range(start[typed], start[typed + 1]):
                    sound = sounds[index]
                    if next_for[sound] == slot:
                        target, total = end * _ROOM + (0 if length else _WIDTH), wide(next_cost[sound])
                        if sound % PLACES == FINAL:
                            target, total = (size + 1) * _ROOM, total + tail[end]
                        total += spelling_cost[row_of_state[context + sound], typed]
                        offer(target, total, next_node[sound], sound, slot)
    return paths


@kernel
def _propose(
    typed: Typed,
    words: Syllables,
    names: Syllables,
    model: Spellings,
    start: np.ndarray,
    sounds: np.ndarray,
    singlish_letters: np.ndarray,
) -> np.ndarray:
    """[reading] → the word, how many sounds it has, and those sounds. A word's readings are distinct."""
    found, size = np.empty((2 * _MATCHES * len(typed.seen), 2 * _LONGEST + 2), np.int32), 0
    longest = 0
    for word in range(len(typed.seen)):
        letters, first = letters_of(typed, word), size
        if not _SHORTEST <= len(letters) <= _LONGEST:
            continue
        lead = letters_cost(singlish_letters, letters) - typed.best[word]
        if typed.best[word] == 0 or lead >= (_WORD_MARGIN if typed.case[word] == PLAIN else _NAME_MARGIN):
            continue
        for as_name in range(2 if typed.case[word] != PLAIN or lead < -_WORD_MARGIN else 1):
            paths, limit = _spell(names if as_name else words, model, start, sounds, letters), size + _MATCHES
            for last in range(len(paths) - _ROOM, len(paths) - _WIDTH):
                if paths[last, _COST] >= min(paths[-_ROOM, _COST] + _SPREAD, _NEVER) or size == limit:
                    break
                length, slot = 0, last
                found[size] = 0
                while slot >= 0:
                    length, slot = length + (paths[slot, _SOUND] > 0), paths[slot, _BACK]
                found[size, 0], found[size, 1], slot, longest = word, length, last, max(longest, length)
                while length:
                    found[size, length + 1] = paths[slot, _SOUND]
                    length, slot = length - (paths[slot, _SOUND] > 0), paths[slot, _BACK]
                fresh = True
                for earlier in range(first, size):
                    column = 1
                    while column < found[size, 1] + 2 and found[earlier, column] == found[size, column]:
                        column += 1
                    fresh = fresh and column < found[size, 1] + 2
                size += fresh
    return found[:size, : longest + 2].copy()
