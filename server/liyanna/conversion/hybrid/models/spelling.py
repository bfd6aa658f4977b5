"""What is known of how people type: Sinhala sounds, English words, and the spellings that have been seen."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.constants import steps
from liyanna.conversion.hybrid.kernels import inline, wide
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.strings import Packed, Strings, offsets
from liyanna.zoo import open_model

NAME = "spelling"
FORMAT_VERSION = 2

MAX_KEYS = 3
ALPHABET = 27
"""Letters are numbered from 1. Zero is no letter."""
BEFORE_A = ord("a") - 1
LETTER_ORDER = 4
AS_TYPED = -1
"""In place of a token: the spelling is English."""
UNSEEN = 255

STRAY_COST, _REPEAT_COST, _STRETCH_COST = steps("stray cost"), steps("repeat cost"), steps("stretch cost")


class Spellings(NamedTuple):
    """P(typed | word): each sound is typed as up to three letters. "Keys" number those; 0 is the empty string."""

    keys_of_code: np.ndarray
    """[letters as a base-27 number] → keys. Strings that no sound is typed as share the last, dearest column."""
    row_of_state: np.ndarray
    """[sound in context] → row of `cost`. Rare contexts share the row that has the sound's own number."""
    cost: np.ndarray
    """[row, keys]"""
    habits: np.ndarray
    """[sound, keys, style] → how much likelier this is in the style than overall, in steps of log ratio."""


class English(NamedTuple):
    words: Packed
    cost: np.ndarray
    token: np.ndarray
    letters: np.ndarray
    """A letter n-gram model of English words,"""
    singlish_letters: np.ndarray
    """and one of Singlish words to set beside it."""


class Seen(NamedTuple):
    """Spellings that are labelled, or common in real comments. Spelling `i` has readings `start[i]:start[i + 1]`."""

    spellings: Packed
    cost: np.ndarray
    """[spelling] → its cost in real comments, or UNSEEN."""
    start: np.ndarray
    token: np.ndarray
    """[reading], commonest first."""
    usage: np.ndarray
    """[reading] → the cost of this spelling with this reading in real comments, or UNSEEN."""
    sightings: np.ndarray
    """[reading] → in the labelled comments."""
    endorsed: np.ndarray
    """[reading] → whether data/spellings.tsv lists it."""


class SpellingModel:
    def __init__(self, zoo: Path, language: LanguageModel) -> None:
        self.model = model = open_model(zoo, NAME, FORMAT_VERSION)
        language.check_numbering(model)
        self.spellings = Spellings(*map(model.array, Spellings._fields))
        self.english_words, self.seen_spellings = Strings(model.array("english_words")), Strings(model.array("seen"))
        self.english = English(
            self.english_words.packed,
            *map(model.array, ("english_cost", "english_token", "english_letters", "singlish_letters")),
        )
        self.seen = Seen(
            self.seen_spellings.packed,
            model.array("seen_cost"),
            offsets(model.array("seen_readings")),
            *(model.array(f"reading_{field}") for field in ("token", "usage", "sightings", "endorsed")),
        )
        self.match_start, self.matches = offsets(model.array("seen_matches")), model.array("matches")
        """What the lexicon search finds for the commonest spellings. `~token` is joined to the token before it."""

    def usual_reading(self, typed: str) -> tuple[int, int]:
        """The cost of a plain spelling in real comments, and its commonest token there."""
        index = self.seen_spellings.find(typed)
        if index < 0:
            return UNSEEN, AS_TYPED
        return int(self.seen.cost[index]), int(self.seen.token[self.seen.start[index]])


@inline
def find_keys(model: Spellings, letters: np.ndarray, keys: np.ndarray, skips: np.ndarray) -> None:
    """Fill `keys[position, length]` with the keys that start there, and `skips` with the cost of passing over each."""
    size = len(letters)
    for position in range(size + 1):
        code = keys[position, 0] = 0
        for length in range(1, min(MAX_KEYS, size - position) + 1):
            code = code * ALPHABET + wide(letters[position + length - 1]) - BEFORE_A
            keys[position, length] = model.keys_of_code[code]
    for position in range(size):
        letter = letters[position]
        if position == 0 or letters[position - 1] != letter:
            skips[position] = STRAY_COST
        elif (position >= 2 and letters[position - 2] == letter) or (
            position + 1 < size and letters[position + 1] == letter
        ):
            skips[position] = _STRETCH_COST
        else:
            skips[position] = _REPEAT_COST


@inline
def letters_cost(table: np.ndarray, letters: np.ndarray) -> int:
    """Under a letter n-gram model, whose costs are indexed by base-27 numbers."""
    total = code = 0
    for position in range(len(letters) + 1):
        letter = wide(letters[position]) - BEFORE_A if position < len(letters) else 0
        code = (code * ALPHABET + letter) % ALPHABET**LETTER_ORDER
        total += table[code]
    return total
