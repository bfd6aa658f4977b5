"""Reads the English words out of labelled comments."""

import re
from collections.abc import Iterator, Mapping

from liyanna.conversion.result import Segment

_PIECE = re.compile(r"[A-Za-zÀ-ÿ0-9\u0d80-\u0dff\u200d]+(?:['’][A-Za-z]+)?|\s+|.")
_LATIN = re.compile("[A-Za-z]")


def labelled_segments(row: Mapping[str, str]) -> list[Segment]:
    """The segments that a faultless lattice would give: the `singlish` column read as the `keep` column."""
    segments = []
    for typed, kept in zip(re.split(r"(\s+)", row["singlish"]), re.split(r"(\s+)", row["keep"]), strict=False):
        sources, texts = _PIECE.findall(typed), _PIECE.findall(kept)
        for source, text in zip(sources, texts, strict=True) if len(sources) == len(texts) else [(typed, kept)]:
            if not re.sub("['’]", "", source).isalpha() or not _LATIN.match(source):
                segments.append(Segment(source, text, "other"))
            else:
                segments.append(Segment(source, text, "english" if _LATIN.match(text) else "sinhala"))
    return segments


def labelled_spellings(row: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each English word of a comment in lower case, with its spelling in the `spell` column."""
    kept, spelt = _PIECE.findall(row["keep"]), _PIECE.findall(row["spell"])
    if len(kept) == len(spelt):
        for word, spelling in zip(kept, spelt, strict=True):
            if word.isascii() and word.isalpha() and not _LATIN.search(spelling):
                yield word.lower(), spelling
