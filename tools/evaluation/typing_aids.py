"""Measures what helps a typist, on the dev comments: `confidence`, `unfinished` and `suggestions`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from liyanna import Converter
from liyanna.conversion.result import Segment
from liyanna.scoring.error_rates import words
from tools.evaluation.sets import read_set
from tools.options import data_option, zoo_option

_SUGGESTIONS = 5


class Place(NamedTuple):
    """A typed token that is one plain word."""

    before: str
    segment: Segment
    wanted: list[str]


def _places(converter: Converter, typed: list[str], references: list[str]) -> Iterator[Place]:
    for text, reference, result in zip(typed, references, converter.convert_many(typed), strict=True):
        tokens, wanted, before = text.split(), reference.split(), ""
        for segment in result.segments if len(tokens) == len(wanted) else ():
            number = len(before.split())
            if segment.source.isalpha() and not before[-1:].strip() and tokens[number] == segment.source:
                yield Place(before, segment, words(wanted[number]))
            before += segment.source


def _keys_saved(converter: Converter, places: list[Place]) -> float:
    """For a typist who takes the wanted word, in place of Space, as soon as it is suggested."""
    keys, saved, size = sum(len(place.segment.source) + 1 for place in places), 0, 1
    while places := [place for place in places if size < len(place.segment.source)]:
        texts = [place.before + place.segment.source[:size] for place in places]
        results = converter.convert_many(texts, unfinished=True, suggestions=_SUGGESTIONS)
        offered = [
            place.wanted in map(words, each.suggestions or ()) for place, each in zip(places, results, strict=True)
        ]
        saved += sum(len(place.segment.source) - size for place, hit in zip(places, offered, strict=True) if hit)
        places, size = [place for place, hit in zip(places, offered, strict=True) if not hit], size + 1
    return saved / keys


@click.command(help=__doc__)
@data_option
@zoo_option
def main(data: Path, zoo: Path) -> None:
    converter, dev = Converter(zoo), read_set(data, "comments-dev")
    places = sorted(
        _places(converter, dev.column("singlish"), dev.column("keep")), key=lambda at: at.segment.confidence
    )
    wrong = np.array([words(place.segment.text) != place.wanted for place in places])
    early = converter.convert_many([place.before + place.segment.source for place in places], unfinished=True)
    wrong_early = [words(each.segments[-1].text) != place.wanted for place, each in zip(places, early, strict=True)]
    tenth = len(places) // 10
    print(f"wrong words in the least confident tenth   {wrong[:tenth].sum() / max(wrong.sum(), 1):.3f}")
    print(f"confidence at which that tenth ends        {places[tenth].segment.confidence:.2f}")
    confidence = np.mean([place.segment.confidence for place in places])
    print(f"mean confidence, and share of words right  {confidence:.3f} {1 - wrong.mean():.3f}")
    print(f"more words wrong with nothing after them   {np.mean(wrong_early) - wrong.mean():.3f}")
    print(f"keys saved by five suggestions             {_keys_saved(converter, places):.3f}")
