"""The word as English, whole or as a stem with a Sinhala ending: `bossta` → bossට."""

import numpy as np

from liyanna.conversion.hybrid.candidates.query import COLUMNS, ENTRY, STEM, Query, Typed, letters_of, put
from liyanna.conversion.hybrid.constants import count
from liyanna.conversion.hybrid.kernels import inner, kernel
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.spelling import English
from liyanna.conversion.hybrid.models.strings import Packed, find, pack
from liyanna.conversion.hybrid.passages import PLAIN
from liyanna.tables import read_table

_STEM_LETTERS, _CERTAIN = count("stem letters"), count("certain lean")


class EnglishSource:
    def __init__(self, models: Models) -> None:
        language = models.language
        tokens = {typed: language.word_id(text) for text, forms in read_table("endings") for typed in forms.split()}
        typed = sorted(form for form, token in tokens.items() if token >= 0)
        endings = np.array([tokens[form] for form in typed], np.int64)
        self._tables = models.spelling.english, language.english, pack(typed), endings

    def propose(self, query: Query) -> np.ndarray:
        return _propose(query.typed, *self._tables)


@inner
def _entry(english: English, letters: np.ndarray) -> int:
    """The word's place in the English list, with any stretched letter cut to one or two: brooo, goood."""
    best, squeezed = -1, np.empty(len(letters), np.uint8)
    for spare in range(2):
        size = at = 0
        while at < len(letters):
            squeezed[size] = letters[at]
            stretched = at + 2 < len(letters) and letters[at] == letters[at + 1] == letters[at + 2]
            if stretched:
                squeezed[size + 1] = letters[at]
            size, at = (size + 1 + spare, at + 3) if stretched else (size + 1, at + 1)
        entry = find(english.words, squeezed, 0, size)
        if size == len(letters):
            return entry
        if entry >= 0 and (best < 0 or english.cost[entry] < english.cost[best]):
            best = entry
    return best if best >= 0 else find(english.words, letters, 0, len(letters))


@kernel
def _propose(typed: Typed, english: English, any_word: int, endings: Packed, ending_tokens: np.ndarray) -> np.ndarray:
    rows, size = np.empty((len(typed.letters.codes), COLUMNS), np.int32), 0
    for word in range(len(typed.seen)):
        letters = letters_of(typed, word)
        whole = len(letters)
        for stem in range(whole, min(whole, _STEM_LETTERS) - 1 if whole else 0, -1):
            entry, second = -1, -1
            if stem == whole:
                entry = _entry(english, letters)
            # `submitt` is a doubled letter, not submitට.
            elif stem < whole - 1 or letters[stem] != letters[stem - 1]:
                ending = find(endings, letters, stem, whole)
                if ending >= 0:
                    entry, second = find(english.words, letters, 0, stem), ending_tokens[ending]
            if stem == whole or entry >= 0:
                # To its neighbours an acronym or a brand is any English noun, whatever word its letters also spell.
                own_token = entry >= 0 and typed.lean[word] < _CERTAIN
                put(rows, size, word, english.token[entry] if own_token else any_word, second)
                rows[size, STEM], rows[size, ENTRY] = stem, entry
                size += 1
            if stem == whole and entry >= 0 and typed.case[word] == PLAIN:
                typed.best[word] = min(typed.best[word], english.cost[entry])
    return rows[:size]
