"""Scores Yapa's (2024) six scenarios: full, reduced or no vowels, each with and without English.

The comments of one set that were typed with their vowels are the full scenario. The other two take vowels out of
their Sinhala words. English is translated, as in that work.
"""

import random
import re
from pathlib import Path

import click

from liyanna import Converter, score
from liyanna.text.sinhala import CONSONANTS, VIRAMA, VOWELS, WORD
from tools.evaluation.sets import drop_vowels, read_set
from tools.options import data_option, seed_option, zoo_option

_DROPPED = {"full": 0.0, "reduced": 0.5, "none": 1.0}
_FULL_SHARE = 0.9
_SPOKEN_VOWEL = re.compile(f"[{VOWELS}]|[{CONSONANTS}](?!{VIRAMA})")


def _tokens(row: dict[str, str]) -> list[tuple[str, str]]:
    return list(zip(row["singlish"].split(), row["keep"].split(), strict=False))


def _has_its_vowels(row: dict[str, str]) -> bool:
    sinhala = [(typed, word) for typed, word in _tokens(row) if WORD.search(word)]
    typed_vowels = sum(len(re.findall("[aeiou]", typed.lower())) for typed, _ in sinhala)
    return typed_vowels >= _FULL_SHARE * len(_SPOKEN_VOWEL.findall(row["keep"]))


@click.command(help=__doc__)
@click.argument("name", default="comments-dev")
@data_option
@zoo_option
@seed_option
def main(name: str, data: Path, zoo: Path, seed: int) -> None:
    converter, chance = Converter(zoo), random.Random(seed)
    full = list(filter(_has_its_vowels, read_set(data, name).rows))
    print("| Vowels | English | Comments | WER | BLEU | METEOR |\n|---|---|---|---|---|---|")
    for english in (False, True):
        rows = [row for row in full if bool(row["translate"]) == english]
        for vowels, share in _DROPPED.items():
            texts = [
                " ".join(
                    drop_vowels(typed, share, chance) if WORD.search(word) else typed for typed, word in _tokens(row)
                )
                for row in rows
            ]
            outputs = [conversion.text for conversion in converter.convert_many(texts, english="translate")]
            scores = score(outputs, [row["translate"] or row["keep"] for row in rows])
            figures = f"{len(rows)} | {scores.wer:.3f} | {scores.bleu:.1f} | {scores.meteor:.3f}"
            print(f"| {vowels} | {'yes' if english else 'no'} | {figures} |")
