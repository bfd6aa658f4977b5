"""Measures how `liyanna convert` scales with the size of a file and with the number of jobs.

    python -m tools benchmark files --data $DATA

It needs two idle cores, and fails if a target is missed.
"""

import csv
import filecmp
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

from tools.corpora import read_lines
from tools.options import data_option

COMMENTS = "singlish/youtube.txt.xz"
SCALE = 10
MAX_TIME_RATIO = 11
MAX_MEMORY_RATIO = 1.1
MIN_SPEED_UP = 1.7
SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    """The main process's peak resident memory."""


def pick_comments(data: Path, words: int) -> list[str]:
    """Distinct real comments, so that no cache makes the large file cheap by seeing the small one ten times."""
    comments = []
    for comment in dict.fromkeys(read_lines(data / COMMENTS)):
        comments.append(comment)
        words -= len(comment.split())
        if words <= 0:
            return comments
    raise click.ClickException(f"{data / COMMENTS} is {words} words short")


def write_table(path: Path, comments: list[str]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "comment"), *enumerate(comments)])
    return path


def measure(source: Path, output: Path, jobs: int = 1) -> Run:
    """The whole command, start-up included."""
    options = ["--input", str(source), "--column", "comment", "--output", str(output), "--jobs", str(jobs), "--quiet"]
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "liyanna", "convert", *options])
    watched, peak = psutil.Process(process.pid), 0
    while process.returncode is None:
        peak = max(peak, watched.memory_info().rss)
        with suppress(subprocess.TimeoutExpired):
            process.wait(SAMPLE_SECONDS)
    if process.returncode:
        raise click.ClickException(f"liyanna convert ended with status {process.returncode}")
    return Run(time.perf_counter() - start, peak / 1e6)


@click.command(help=__doc__)
@data_option
@click.option("--words", type=click.IntRange(100), default=1_200_000, show_default=True, help="In the large file.")
def main(data: Path, words: int) -> None:
    comments = pick_comments(data, words)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        one_job, two_jobs = folder / "one-job.csv", folder / "two-jobs.csv"
        empty = write_table(folder / "empty.csv", [])
        # Every tenth comment, so that the small file has the same mix as the large one.
        tenth = write_table(folder / "tenth.csv", comments[::SCALE])
        whole = write_table(folder / "whole.csv", comments)

        measure(empty, one_job)  # Fills the file cache, and compiles the search if this is its first use.
        start_up, small = measure(empty, one_job), measure(tenth, one_job)
        large, parallel = measure(whole, one_job), measure(whole, two_jobs, jobs=2)
        same_output = filecmp.cmp(one_job, two_jobs, shallow=False)

    click.echo(f"{'':28}{'seconds':>9}{'peak MB':>9}")
    for label, run in {
        "start-up alone": start_up,
        f"{len(comments[::SCALE]):,} comments": small,
        f"{len(comments):,} comments": large,
        f"{len(comments):,} comments, --jobs 2": parallel,
    }.items():
        click.echo(f"{label:28}{run.seconds:9.1f}{run.megabytes:9.0f}")

    time_ratio, memory_ratio = large.seconds / small.seconds, large.megabytes / small.megabytes
    net_ratio = (large.seconds - start_up.seconds) / (small.seconds - start_up.seconds)
    speed_up = large.seconds / parallel.seconds
    targets = {
        f"ten times the input takes {time_ratio:.1f} times as long, or {net_ratio:.1f} without start-up "
        f"(at most {MAX_TIME_RATIO})": time_ratio <= MAX_TIME_RATIO,
        f"and {memory_ratio:.2f} times the memory (at most {MAX_MEMORY_RATIO})": memory_ratio <= MAX_MEMORY_RATIO,
        f"two jobs are {speed_up:.2f} times as fast as one (at least {MIN_SPEED_UP})": speed_up >= MIN_SPEED_UP,
        "and write the same file": same_output,
    }
    for claim, holds in targets.items():
        click.echo(f"{'ok    ' if holds else 'MISSED'} {claim}")
    sys.exit(not all(targets.values()))
