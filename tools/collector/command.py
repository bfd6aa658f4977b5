"""`python -m tools collect`. docs/training.md describes it."""

import os
import re
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import click
import requests

from tools.collector.api import URL, ApiError, YouTube
from tools.collector.comments import FOLDERS
from tools.collector.store import FILE_NAME, PROGRESS, Store
from tools.collector.targets import Target, parse_target
from tools.collector.walk import Walk

KEY_VARIABLE = "YOUTUBE_API_KEY"
"""Not an option, which would show in the shell's history and the list of processes."""


def _targets(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[Target]:
    targets = [parse_target(text) for text in given]
    if None in targets:
        # It is named by its place, in case it is the key.
        raise click.BadParameter(
            f"number {targets.index(None) + 1} is not a video or a channel. "
            "Give a video's link or ID, or a channel's @handle, its ID (UC…) or a link with one of those."
        )
    return [target for target in targets if target]


@click.command()
@click.argument("targets", nargs=-1, required=True, callback=_targets)
@click.option("--data", required=True, type=click.Path(file_okay=False, path_type=Path), help="The data folder.")
@click.option("--again", is_flag=True, help="Read finished videos again, and add the comments that are new.")
@click.option("--api", default=URL, hidden=True)
def main(targets: list[Target], data: Path, again: bool, api: str) -> None:
    """Save the comments and replies of YouTube videos or channels, without names, as training text.

    The key for the YouTube Data API is read from YOUTUBE_API_KEY. Run the same command to go on after a stop.
    """
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not re.fullmatch(r"[\w.-]+", key, re.ASCII):
        raise click.UsageError(f"Set {KEY_VARIABLE} to your key for the YouTube Data API, without quotes or spaces.")
    try:
        with closing(Store(data)) as store, requests.Session() as session:
            if again:
                store.forget_places()
            walk = Walk(YouTube(session, key, api), store, partial(click.echo, err=True))
            try:
                for target in targets:
                    walk.collect(target)
            finally:
                for folder in FOLDERS:
                    click.echo(f"{store.added[folder]:9,} added to {data / folder / FILE_NAME}")
    except ApiError as error:
        cause = "Today's quota is spent; it is renewed at midnight Pacific Time" if error.is_spent_quota else error
        command = "the command without --again" if again else "the same command"
        raise click.ClickException(f"{cause}. What was read is saved: run {command} to go on.") from None
    except sqlite3.Error as error:
        raise click.ClickException(f"{data / PROGRESS}: {error}") from error
    except OSError as error:
        raise click.ClickException(str(error)) from error
    raise SystemExit(0 if walk.is_complete else 1)
