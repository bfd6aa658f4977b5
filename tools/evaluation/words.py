"""Scores a running server's /tl on a language's word list. Start the server with LIYANNA_RATE_LIMIT=off."""

from pathlib import Path

import click
import requests
from tqdm import tqdm

from tools.options import data_option
from tools.training.words.accuracy import word_scores
from tools.training.words.lists import read_words

_TIMEOUT_SECONDS = 30


@click.command(help=__doc__, context_settings={"show_default": True})
@data_option
@click.option("--language", required=True, help="Its code under /tl.")
@click.option("--lists", required=True, help="The folder inside --data that has the word lists.")
@click.option("--part", type=click.Choice(["dev", "test"]), default="dev")
@click.option("--url", default="http://127.0.0.1:8000")
def main(data: Path, language: str, lists: str, part: str, url: str) -> None:
    words, candidates = read_words(data / lists, part), []
    with requests.Session() as session:
        for word in tqdm(words, disable=None):
            try:
                reply = session.get(f"{url.rstrip('/')}/tl/{language}/{word.typed}", timeout=_TIMEOUT_SECONDS)
            except requests.RequestException as error:
                raise SystemExit(f"cannot reach {url}: {error}") from error
            if not reply.ok:
                raise SystemExit(f"the server answered {reply.status_code}: {reply.text}")
            candidates.append(reply.json()["result"])
    scores = word_scores(candidates, words)
    click.echo(f"{len(words)} words: " + ", ".join(f"{name} {value:.4f}" for name, value in scores.items()))
