"""Measures English word identification, glossary coverage and the English modes on labelled comments."""

import re
import time
import timeit
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from liyanna import Converter
from liyanna.conversion.english import EnglishModes
from liyanna.conversion.english.glossary import Part
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.scoring.error_rates import wer
from tools.corpora import read_rows
from tools.options import data_option, zoo_option
from tools.training.english.labels import labelled_segments

_LATIN_WORD = re.compile("[a-z]+")


def identification(outputs: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """Precision and recall of the words left in Latin letters, matched within each comment."""
    right = found = wanted = 0
    for output, reference in zip(outputs, references, strict=True):
        got, expected = (Counter(_LATIN_WORD.findall(text.lower())) for text in (output, reference))
        right, found, wanted = right + (got & expected).total(), found + got.total(), wanted + expected.total()
    return {"identification precision": right / max(found, 1), "identification recall": right / max(wanted, 1)}


def coverage(modes: EnglishModes, comments: Sequence[list[Segment]]) -> dict[str, float]:
    """The shares of the labelled English words, acronyms apart, that have a glossary entry, and a Sinhala sense."""
    words = [word for segments in comments for word in modes.reader.read_all(segments).values() if not word.acronym]
    entries = [entry for word in words if (entry := modes.glossary.find(word.meant))]
    translated = [entry for entry in entries if any(sense.part is not Part.SPELT for sense in entry.senses)]
    total = max(len(words), 1)
    return {"glossary coverage": len(entries) / total, "with a Sinhala sense": len(translated) / total}


def seconds(converter: Converter, texts: Sequence[str], mode: str) -> float:
    """The least CPU time of three conversions."""
    return min(
        timeit.repeat(lambda: converter.convert_many(texts, english=mode), timer=time.process_time, number=1, repeat=3)
    )


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--set", "name", type=click.Choice(["comments-dev", "comments-test"]), default="comments-dev")
def main(data: Path, zoo: Path, name: str) -> None:
    rows = read_rows(data / "eval" / f"{name}.tsv")
    typed = [row["singlish"] for row in rows]
    converter = Converter(zoo)
    scores = identification([kept.text for kept in converter.convert_many(typed)], [row["keep"] for row in rows])

    modes = EnglishModes(zoo, LanguageModel(zoo))
    mixed = [row for row in rows if row["translate"]]
    labelled = [labelled_segments(row) for row in mixed]
    scores |= coverage(modes, labelled)
    for mode in ("spell", "translate"):
        references, options = [row[mode] for row in mixed], Options.model_validate({"english": mode})
        whole = converter.convert_many([row["singlish"] for row in mixed], english=mode)
        alone = [Conversion(modes.apply(segments, options)) for segments in labelled]
        scores[f"{mode} WER"] = wer([conversion.text for conversion in whole], references)
        scores[f"{mode} WER, from keep labels"] = wer([conversion.text for conversion in alone], references)
        scores[f"{mode} speed / keep speed"] = seconds(converter, typed, "keep") / seconds(converter, typed, mode)
    click.echo(f"{name}: {len(rows)} comments, {len(mixed)} with English")
    for label, score in scores.items():
        click.echo(f"{label:34}{score:.3f}")
