"""Holds a request to its limits before any work is done on it, where the length of its texts does not tell."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.options import Options
from liyanna.text.sinhala import JOINER
from liyanna.text.spans import split
from liyanna.web.admission.limits import MARKS_IN_A_ROW, SCORE_REFERENCES, Limits
from liyanna.web.errors import too_large

PER_COMPARED_TEXT = 10
"""Comparing even an empty text takes as long as this many letters."""
DEAR_CHARACTER = 4
"""A symbol is a token by itself, a large script makes every n-gram a new one, and NFC can make three of one."""

_LONG_TEXT, _PER_EXTRA_CHARACTER = 200, 500
_TER_BEAM, _TER_TRIES, _TER_CELLS_PER_CHARACTER = 50, 1_000, 6
_END_OF_SINHALA = 0x0E00
_END_OF_MARKS = 0x1F000
"""No later character has a combining class."""


def _is_plain(character: str) -> bool:
    """Whether it is an ordinary part of a sentence in an alphabet of Europe or South Asia."""
    if ord(character) >= _END_OF_SINHALA or unicodedata.category(character)[0] not in "LMN":
        return character in (" ", JOINER)
    return len(unicodedata.normalize("NFC", character).lower()) == 1


# By code point. The last entry of each is false, and stands for all later ones.
_PLAIN = np.array([_is_plain(chr(code)) for code in range(ord(JOINER) + 2)])
_MARKS = np.array([unicodedata.category(chr(code))[0] == "M" for code in range(_END_OF_MARKS + 1)])


def length_surcharge(length: int) -> int:
    """Edit distances are quadratic, which begins to tell past a paragraph."""
    return max(length - _LONG_TEXT, 0) * length // _PER_EXTRA_CHARACTER


def screen_pairs(limits: Limits, body: Any) -> None:
    """Refuse an oversized score request while it is still plain JSON: validating it would double the time taken.

    A body of the wrong shape is left to validation, which names the field.
    """
    match body:
        case {"pairs": list(pairs)} if len(pairs) > limits.score_pairs:
            raise too_large("pairs", limits.score_pairs, "entries")
        case {"pairs": list(pairs)}:
            with suppress(TypeError, KeyError):
                compared_characters(pairs, {"tokenize": body.get("tokenize", "")}, limits)


def compared_characters(pairs: Iterable[Mapping[str, Any]], options: Mapping[str, Any], limits: Limits) -> int:
    """The size of a score request, in letters of ordinary text. Raises the refusal for a request past the limits."""
    slower, tokenize = limits.score_characters_by_tokenizer, options.get("tokenize", "")
    limit = slower.get(tokenize, limits.score_characters)
    unit = f"compared characters with tokenize={tokenize}" if tokenize in slower else "compared characters"
    texts: list[str] = []
    for pair in pairs:
        references = pair["references"][:SCORE_REFERENCES]
        for output in (pair["hypothesis"], pair.get("baseline")):
            if output is not None:
                texts += [text for reference in references for text in (output, reference)]
    size = sum(map(len, texts)) + PER_COMPARED_TEXT * len(texts)
    size += sum(length_surcharge(length) for length in map(len, texts) if length > _LONG_TEXT)
    if size > limit:
        raise too_large("pairs", limit, unit)
    # Look-ups in arrays take the same few milliseconds for any text, as patterns and normalisation do not.
    codes = np.frombuffer(" ".join(texts).encode("utf-32-le"), np.int32)
    size += (DEAR_CHARACTER - 1) * (len(codes) - int(np.count_nonzero(_PLAIN.take(codes, mode="clip"))))
    size += size // 2 if options.get("chrf_pp") else 0
    if size > limit:
        raise too_large("pairs", limit, unit)
    if b"\1" * (MARKS_IN_A_ROW + 1) in _MARKS.take(codes, mode="clip").tobytes():
        raise too_large("pairs", MARKS_IN_A_ROW, "combining marks in a row")
    for output, reference in zip(texts[::2], texts[1::2], strict=True) if options.get("ter") else ():
        if (size := size + _search_for_shifts(output.lower().split(), reference.lower().split())) > limit:
            raise too_large("pairs", limit, f"{unit}, with TER's search")
    return size


def _search_for_shifts(output: list[str], reference: list[str]) -> int:
    """TER's work, in compared characters. It tries a shift wherever a word out of place has a match, and aligns again.

    The number of tries is a fit to sacreBLEU's timings, which span a factor of 500 for texts of one length.
    """
    words, counts = max(len(output), len(reference), 1), Counter(reference)
    edits = Levenshtein.editops(output, reference)
    out_of_place = (counts & Counter(output)).total() - sum(block.size for block in edits.as_matching_blocks())
    matches = sum(counts[word] for word in output) / words
    tries = 2 + out_of_place * (4 + 2 * out_of_place * matches) + len(edits) * max(matches - 1, 0) ** 2 / 2
    return round(words * min(words, _TER_BEAM) * min(tries, _TER_TRIES) / _TER_CELLS_PER_CHARACTER)


def check_taught_characters(texts: Sequence[str], options: Options, limit: int) -> None:
    """An entry is in the reply once for each use of its word, so a small request could ask for tens of megabytes."""
    chosen = (sum(map(len, choices)) for choices in options.prefer.values())
    longest = max([0, *map(len, options.dictionary.values()), *chosen])
    if longest * sum(map(len, texts)) <= limit:
        return
    taught, total = Taught(options), 0
    for spans in map(split, texts):
        segments = taught.settle(spans)[1]
        total += sum(len(segment.text) for segment in segments if segment.pinned)
        free = Counter(segment.source for segment in segments if not segment.pinned)
        total += sum(uses * sum(map(len, taught.choices(typed))) for typed, uses in free.items())
    if total > limit:
        raise too_large("dictionary and prefer", limit, "characters, counting an entry for each use of its word")
