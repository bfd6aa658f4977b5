"""Checks that the JavaScript engine converts real comments as the Python library does."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import click

from liyanna import Converter
from tools.corpora import read_lines
from tools.extension.models import copy_models
from tools.extension.node import run_in_node
from tools.options import data_option, seed_option, zoo_option

LEAST_AGREEMENT = 0.999
CONFIDENCE_TOLERANCE = 2e-4
"""It is rounded to four places, and the runtimes' logarithms may differ in the last bit."""

Call = tuple[str, dict[str, Any]]
_MODES: list[dict[str, Any]] = [
    {},
    {"english": "spell"},
    {"english": "translate"},
    {"unfinished": True, "suggestions": 5},
]
OPEN_CONVERTER = 'const converter = await (await load("index.js")).openConverter(read);'


class Difference(NamedTuple):
    call: Call
    python: dict[str, Any]
    javascript: dict[str, Any]


def differences(converter: Converter, extension: Path, calls: Sequence[Call]) -> list[Difference]:
    """The calls whose results differ in any way. `extension` holds a copy of the converter's models."""
    results = run_in_node(OPEN_CONVERTER + "return input.map((call) => converter.convert(...call));", calls, extension)
    found = []
    for (text, options), javascript in zip(calls, results, strict=True):
        python = converter.convert(text, **options).as_dict()
        for ours, theirs in zip(python["segments"], javascript["segments"], strict=False):
            if abs(ours["confidence"] - theirs["confidence"]) < CONFIDENCE_TOLERANCE:
                theirs["confidence"] = ours["confidence"]
        if python != javascript:
            found.append(Difference((text, options), python, javascript))
    return found


def real_comments(data: Path, count: int, seed: int) -> list[str]:
    pool = sorted({line for file in data.glob("singlish/*.txt*") for line in read_lines(file)})
    if len(pool) < count:
        raise click.ClickException(f"{data / 'singlish'} has {len(pool)} distinct comments, and {count} are needed")
    return random.Random(seed).sample(pool, count)


@contextmanager
def copy_of(zoo: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        copy_models(zoo, Path(folder))
        yield Path(folder)


@click.command(help=f"{__doc__} It fails if more than one in a thousand differs in anything.")
@data_option
@zoo_option
@click.option("--comments", type=click.IntRange(1), default=5000)
@seed_option
def main(data: Path, zoo: Path, comments: int, seed: int) -> None:
    modes = cycle(_MODES)
    calls = [(text, {"alternatives": 4, **next(modes)}) for text in real_comments(data, comments, seed)]
    with copy_of(zoo) as extension:
        found = differences(Converter(zoo), extension, calls)
    for call, python, javascript in found[:5]:
        pairs = zip(python["segments"], javascript["segments"], strict=False)
        first = next((pair for pair in pairs if pair[0] != pair[1]), (python, javascript))
        click.echo(f"{call}\n  Python:     {first[0]}\n  JavaScript: {first[1]}")
    texts = sum(python["text"] != javascript["text"] for _, python, javascript in found)
    click.echo(f"Of {comments} comments, {texts} differ in their text and {len(found) - texts} in other ways.")
    if len(found) > (1 - LEAST_AGREEMENT) * comments:
        raise SystemExit(1)
