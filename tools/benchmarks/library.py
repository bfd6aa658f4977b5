"""Measures words a second on one core, over real comments, beside the `indic-transliteration` key table.

No comment is converted twice. The runs take turns on small shares of the comments, so that a slow spell of the
machine falls on all of them alike. tools.benchmarks.load measures the server.
"""

import random
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import click
from indic_transliteration import sanscript

from liyanna import Converter
from tools.corpora import read_lines
from tools.options import data_option, seed_option, zoo_option

_SHARE = 100


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--comments", default=4000, show_default=True, help="For each run.")
@seed_option
def main(data: Path, zoo: Path, comments: int, seed: int) -> None:
    converter = Converter(zoo)
    runs: dict[str, Callable[[list[str]], object]] = {
        "key table": lambda texts: [sanscript.transliterate(text, sanscript.ITRANS, "sinhala") for text in texts],
        "keep, one comment a call": lambda texts: [converter.convert(text) for text in texts],
        "keep, in batches": converter.convert_many,
        "spell, in batches": lambda texts: converter.convert_many(texts, english="spell"),
        "translate, one comment a call": lambda texts: [converter.convert(text, english="translate") for text in texts],
        "translate, in batches": lambda texts: converter.convert_many(texts, english="translate"),
    }
    pool = sorted({line for file in data.glob("singlish/*.txt*") for line in read_lines(file)})
    if len(pool) < comments * len(runs):
        raise SystemExit(
            f"{data / 'singlish'} has {len(pool)} distinct comments, and {comments * len(runs)} are needed"
        )
    random.Random(seed).shuffle(pool)
    words, nanoseconds = Counter[str](), Counter[str]()
    for done in range(0, comments, _SHARE):
        for name, run in runs.items():
            texts = [pool.pop() for _ in range(min(_SHARE, comments - done))]
            began = time.perf_counter_ns()
            run(texts)
            nanoseconds[name] += time.perf_counter_ns() - began
            words[name] += sum(len(text.split()) for text in texts)
    speeds = {name: 1e9 * words[name] / nanoseconds[name] for name in runs}
    for name, speed in speeds.items():
        print(f"{name:30} {speed:9,.0f} words/s   1/{speeds['key table'] / speed:.0f} of the key table")
