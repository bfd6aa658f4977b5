"""Each dev row's errors, kept in the repository so that a change of model shows in the diff."""

from pathlib import Path

from tools.corpora import read_rows

_TOLERANCE = 0.0005
"""Processors round differently, which can turn a few near ties."""


def error_rate(rows: list[tuple[int, int]]) -> float:
    return sum(errors for errors, _ in rows) / sum(total for _, total in rows)


def write_record(path: Path, rows: list[tuple[int, int]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [f"{number}\t{errors}\t{total}\n" for number, (errors, total) in enumerate(rows, 1)]
    path.write_text("row\terrors\twords\n" + "".join(lines), "utf-8")


def regression(path: Path, rows: list[tuple[int, int]]) -> str | None:
    """Says how `rows` are worse than the record, if they are."""
    if not path.exists():
        return f"{path} is missing: run with --record"
    recorded = [(int(row["errors"]), int(row["words"])) for row in read_rows(path)]
    now, before = error_rate(rows), error_rate(recorded)
    return f"{path.stem}: WER {now:.4f} is worse than the recorded {before:.4f}" if now > before + _TOLERANCE else None
