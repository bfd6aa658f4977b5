"""Measures words a second on one core, over real comments, beside the `indic-transliteration` key table; and start-up.

No comment is converted twice. The runs take turns on small shares of the comments, so that a slow spell of the
machine falls on all of them alike. tools.benchmarks.load measures the server.
"""

import random
import subprocess
import sys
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
_STARTS = {
    "numba's own start": ["-c", "import numba, numpy; numba.njit(lambda x: x[0])(numpy.ones(1))"],
    "liyanna convert mama": ["-m", "liyanna", "convert", "mama"],
}


def _start(command: list[str]) -> tuple[float, float]:
    """A whole command's time and peak memory. It has a small parent, as a child starts with its parent's peak."""
    watch = (
        "import resource, subprocess, sys, time; began = time.perf_counter(); "
        "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    seconds, megabytes = subprocess.check_output([sys.executable, "-c", watch, *command]).split()
    return float(seconds), float(megabytes)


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
        "keep, in batches, five alternatives": lambda texts: converter.convert_many(texts, alternatives=5),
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
            began = time.process_time_ns()
            run(texts)
            nanoseconds[name] += time.process_time_ns() - began
            words[name] += sum(len(text.split()) for text in texts)
    speeds = {name: 1e9 * words[name] / nanoseconds[name] for name in runs}
    for name, speed in speeds.items():
        print(f"{name:36} {speed:9,.0f} words/s   {speeds['key table'] / speed:4.1f} times the key table's time")
    for name, arguments in _STARTS.items():
        seconds, megabytes = min(_start([sys.executable, *arguments]) for _ in range(5))
        print(f"{name:36} {seconds:9.2f} s         {megabytes:4.0f} MB at the peak")
