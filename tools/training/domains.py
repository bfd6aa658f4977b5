"""Writes data/domains.tsv from the Public Suffix List, setting apart the domains that are words in real comments."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import click

from liyanna import Converter
from tools.corpora import read_lines
from tools.options import data_option, zoo_option

COMMON, AFTER_A_DOT, RARE = 1 / 2000, 1 / 300_000, 1 / 200_000
"""Shares of all words. A word of any language may follow a full stop with no space; a rare one may be a slip."""
EXAMPLES = 12
HEADER = """\
# The top-level domains of the Public Suffix List (Mozilla, MPL 2.0), version {version}.
# Made by `python -m tools train domains`. A `word` is also Singlish or common English, and makes a link only with
# more evidence: see spans.tsv.
"""


def top_level_domains(suffix_list: str) -> set[str]:
    icann = suffix_list.partition("===END ICANN DOMAINS===")[0]
    return set(re.findall(r"^(?:[^/\s]+\.)?([a-z]+)$", icann, re.MULTILINE))


def words_among(domains: set[str], comments: list[str], converter: Converter) -> set[str]:
    """The domains that are common words, or common after a dot, or that the converter mostly reads as Sinhala."""
    counts, examples = Counter[str](), defaultdict[str, list[str]](list)
    for comment in comments:
        words = comment.lower().split()
        counts.update(words)
        for word in domains.intersection(words):
            examples[word].append(" ".join(words[max(words.index(word) - 4, 0) :][:9]))

    def is_singlish(word: str) -> bool:
        results = converter.convert_many(examples[word][:EXAMPLES])
        kinds = [segment.kind for result in results for segment in result.segments if word in segment.source.split()]
        return 3 * kinds.count("sinhala") > len(kinds)

    total = counts.total()
    after_a_dot = Counter(re.findall(r"(?<=[a-z]{3}\.)[a-z]+(?= )", "\n".join(comments)))
    return {
        word
        for word in domains
        if counts[word] > COMMON * total
        or after_a_dot[word] > AFTER_A_DOT * total
        or (counts[word] > RARE * total and is_singlish(word))
    }


@click.command()
@click.argument("suffix_list", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@zoo_option
@click.option("--out", type=Path, default="data/domains.tsv")
def main(suffix_list: Path, data: Path, zoo: Path, out: Path) -> None:
    """Make the table of domains. SUFFIX_LIST is https://publicsuffix.org/list/public_suffix_list.dat"""
    text = suffix_list.read_text("utf-8")
    domains = top_level_domains(text)
    if "com" not in domains:
        raise click.ClickException(f"{suffix_list} is not the Public Suffix List")
    comments = [line for file in sorted((data / "singlish").iterdir()) for line in read_lines(file)]
    words = words_among(domains, comments, Converter(zoo))
    version = re.search(r"VERSION: (\d[\d-]+)", text)
    rows = f"word\t{' '.join(sorted(words))}\ndomain\t{' '.join(sorted(domains - words))}\n"
    out.write_text(HEADER.format(version=version[1] if version else "unknown") + rows, "utf-8")
