"""Word and character error rates, in which case, punctuation, emoji and joiners do not count."""

import unicodedata
from collections.abc import Callable, Sequence

import regex
from rapidfuzz.distance import Levenshtein

# Unicode files the parts of some emoji under letters and marks: the variation selectors, the keycap and ℹ.
_WORD = regex.compile(r"(?V1)[[\p{L}\p{N}\p{Mn}\p{Mc}]--[\p{Variation_Selector}\p{Extended_Pictographic}]]+")
_NO_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))

# Each key is said like the letters beside it: retroflex, aspirated and prenasalised consonants, and the anusvara.
_SOUND_ALIKES = {
    "ක": "ඛ",
    "ග": "ඝඟ",
    "ච": "ඡ",
    "ට": "ඨ",
    "ඩ": "ඪඬ",
    "ත": "ථ",
    "ද": "ධඳ",
    "න": "ණ",
    "න්": "ං",
    "ප": "ඵ",
    "බ": "භඹ",
    "ල": "ළ",
    "ශ": "ෂ",
}
_PLAIN_LETTERS = {ord(letter): plain for plain, letters in _SOUND_ALIKES.items() for letter in letters}
_SHORT_VOWELS = {"ා": "", "ේ": "ෙ", "ෝ": "ො"}


def words(text: str) -> list[str]:
    """The lower-case words and numbers of a text in any script."""
    return _WORD.findall(unicodedata.normalize("NFC", text).translate(_NO_JOINERS).lower(), concurrent=False)


def characters(text: str) -> str:
    """What CER compares: the words, with one space between each two."""
    return " ".join(words(text))


def fold(word: str) -> str:
    """Merge the spellings on which native writers disagree: same-sounding consonants, and final vowel length."""
    plain = word.translate(_PLAIN_LETTERS)
    stem, ending = plain[:-1], plain[-1:]
    return stem + _SHORT_VOWELS.get(ending, ending)


def rate(edits: float, length: float) -> float:
    """Edits per item of the reference. Against a reference without words, each edit counts in full."""
    return edits / max(length, 1)


def closest(output: Sequence[str], references: Sequence[Sequence[str]]) -> tuple[int, int]:
    """The edits from the output to the reference with the lowest error rate, and that reference's index."""
    edits = [Levenshtein.distance(output, reference) for reference in references]
    best = min(range(len(references)), key=lambda index: rate(edits[index], len(references[index])))
    return edits[best], best


def wer(outputs: Sequence[str], references: Sequence[str], folded: bool = False) -> float:
    """The word error rate of a corpus: all its edits over all its reference words."""
    return _corpus_rate(outputs, references, _folded_words if folded else words)


def cer(outputs: Sequence[str], references: Sequence[str]) -> float:
    """The character error rate of a corpus."""
    return _corpus_rate(outputs, references, characters)


def _folded_words(text: str) -> list[str]:
    return [fold(word) for word in words(text)]


def _corpus_rate(outputs: Sequence[str], references: Sequence[str], split: Callable[[str], Sequence[str]]) -> float:
    if len(outputs) != len(references):
        raise ValueError(f"the counts differ: {len(outputs)} outputs and {len(references)} references")
    edits = length = 0
    for output, reference in zip(outputs, map(split, references), strict=True):
        edits += Levenshtein.distance(split(output), reference)
        length += len(reference)
    return rate(edits, length)
