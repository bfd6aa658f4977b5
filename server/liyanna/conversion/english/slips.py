"""How people mistype English: what a misspelling keeps of its word, and how likely each slip is."""

import re

_VOWELS = frozenset("aeiouy")
_ALIKE = frozenset(
    pair[::step] for pair in ("ck", "cs", "sz", "vw", "gj", "qk", "qc", "fp", "iy", "uw") for step in (1, -1)
)

# Negative log probabilities, set on the labelled comments.
_DROP_VOWEL, _DROP_FINAL_E, _DROP_DOUBLED, _DROP_WEAK, _DROP = 1.7, 1.0, 1.0, 3.0, 4.5
_ADD_VOWEL, _ADD_DOUBLED, _ADD = 3.5, 1.5, 7.0
_CHANGE_VOWEL, _CHANGE_ALIKE, _CHANGE = 2.6, 2.0, 7.0
_SWAP = 3.5

_SOUNDS_ALIKE = {
    r"ph|f": "p",
    r"(?<=.)[tsc]i(?=[ao])|sh": "s",
    r"t?ch": "C",
    r"c(?=[eiy])|z": "s",
    r"[cq]": "k",
    r"x": "ks",
    r"d?g(?=e)": "j",
    r"(?<=[iu])gh|(?<=.)[aeiouyh]|(?<=[aeo])w(?![aeiou])": "",
    r"^[aeiou]": "a",
    r"w": "v",
}
_SOUND = re.compile("|".join(f"({pattern})" for pattern in _SOUNDS_ALIKE))
_SOUND_NAMES = ["", *_SOUNDS_ALIKE.values()]
_DOUBLED = re.compile(r"(.)\1+")


def skeleton(word: str) -> str:
    """The consonants as a Sri Lankan ear hears them, which most misspellings keep."""
    return _DOUBLED.sub(r"\1", _SOUND.sub(lambda match: _SOUND_NAMES[match.lastindex or 0], word))


def shortenings(consonants: str) -> set[str]:
    """A skeleton, and for a long one each way of leaving out a consonant after the first."""
    if len(consonants) < 3:
        return {consonants}
    return {consonants} | {consonants[:place] + consonants[place + 1 :] for place in range(1, len(consonants))}


def slip_cost(typed: str, word: str) -> float:
    """The negative log probability of typing `word` as `typed`: a weighted edit distance, with swaps."""
    adds = [_add_cost(typed, place) for place in range(len(typed))]
    earlier, row = [0.0], [0.0]
    for add in adds:
        row.append(row[-1] + add)
    for place, wanted in enumerate(word):
        drop = _drop_cost(word, place)
        below = [row[0] + drop]
        for column, got in enumerate(typed):
            cost = min(row[column] + _change_cost(got, wanted), row[column + 1] + drop, below[-1] + adds[column])
            if place and column and got == word[place - 1] and wanted == typed[column - 1]:
                cost = min(cost, earlier[column - 1] + _SWAP)
            below.append(cost)
        earlier, row = row, below
    return row[-1]


def _add_cost(typed: str, place: int) -> float:
    if place and typed[place] == typed[place - 1]:
        return _ADD_DOUBLED
    return _ADD_VOWEL if place and typed[place] in _VOWELS else _ADD


def _drop_cost(word: str, place: int) -> float:
    letter = word[place]
    if not place:
        return _DROP
    if letter == word[place - 1] or word[place - 1 : place + 1] == "ck":
        return _DROP_DOUBLED
    if letter in _VOWELS:
        return _DROP_FINAL_E if word[place:] == "e" else _DROP_VOWEL
    return _DROP_WEAK if letter in "rhw" or word[place - 1 :] == "ng" else _DROP


def _change_cost(got: str, wanted: str) -> float:
    if got == wanted:
        return 0.0
    if got + wanted in _ALIKE:
        return _CHANGE_ALIKE
    return _CHANGE_VOWEL if got in _VOWELS and wanted in _VOWELS else _CHANGE
