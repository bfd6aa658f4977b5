"""Writes the card of a trained model."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from liyanna.tables import read_table
from liyanna.zoo import Card, Source, read_card, save_card


def write_card(
    folder: Path,
    *,
    description: str,
    format_version: int,
    command: str,
    data: Iterable[str],
    settings: Mapping[str, Any] | None = None,
    scores: Mapping[str, float] | None = None,
) -> None:
    """Describe every file in `folder`. `data` holds paths inside the data folder, as in data/corpora.tsv."""
    known = {path: (makers, terms) for path, makers, terms, *_ in read_table("corpora")}
    sources = []
    for path in sorted(set(data)):
        makers, terms = known.get(path, ("not listed in data/corpora.tsv", "unknown"))
        sources.append(Source(path=path, makers=makers, terms=terms))
    card = Card(
        description=description,
        format_version=format_version,
        command=command,
        settings=dict(settings or {}),
        scores={},
        data=sources,
        sha256={},
    )
    _save(folder, card, scores or {})


def record_scores(folder: Path, scores: Mapping[str, float]) -> None:
    """Add measured scores to an existing card."""
    _save(folder, read_card(folder), scores)


def _save(folder: Path, card: Card, scores: Mapping[str, float]) -> None:
    card.scores.update({name: round(float(value), 4) for name, value in scores.items()})
    save_card(folder, card)
