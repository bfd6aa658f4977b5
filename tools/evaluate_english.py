"""Measures English word identification, glossary coverage and the English modes on labelled comments."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from liyanna import Converter
from liyanna.conversion.english import EnglishModes
from liyanna.conversion.english.glossary import Part
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.scoring.error_rates import wer
from liyanna.zoo import SHIPPED_ZOO
from tools.corpora import read_rows
from tools.english.labels import labelled_segments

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


@click.command(help=__doc__)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), required=True)
@click.option("--zoo", type=click.Path(exists=True, file_okay=False, path_type=Path), default=SHIPPED_ZOO)
@click.option("--set", "name", type=click.Choice(["comments-dev", "comments-test"]), default="comments-dev")
def main(data: Path, zoo: Path, name: str) -> None:
    rows = read_rows(data / "eval" / f"{name}.tsv")
    kept = Converter(zoo).convert_many(row["singlish"] for row in rows)
    scores = identification([conversion.text for conversion in kept], [row["keep"] for row in rows])

    modes = EnglishModes(zoo, LanguageModel(zoo))
    mixed = [row for row in rows if row["translate"]]
    paths = {
        "hybrid engine": [conversion.segments for conversion, row in zip(kept, rows, strict=True) if row["translate"]],
        "labelled words": [labelled_segments(row) for row in mixed],
    }
    scores |= coverage(modes, paths["labelled words"])
    for options in (Options(english="spell"), Options(english="translate")):
        for origin, comments in paths.items():
            outputs = ["".join(segment.text for segment in modes.apply(segments, options)) for segments in comments]
            scores[f"{options.english} WER, {origin}"] = wer(outputs, [row[options.english] for row in mixed])
    click.echo(f"{name}: {len(rows)} comments, {len(mixed)} with English")
    for label, score in scores.items():
        click.echo(f"{label:32}{score:.3f}")


if __name__ == "__main__":
    main()
