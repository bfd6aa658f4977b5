"""Builds model_zoo/english: the Sinhala spelling and frequency of English words, and the sounds of letters."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from liyanna.conversion.english import rules
from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.saving import RARE_COST, save_tables
from liyanna.conversion.english.sounds import sound_out, windows
from liyanna.conversion.english.vocabulary import FORMAT_VERSION, NAME
from liyanna.tables import read_table
from liyanna.zoo import SHIPPED_ZOO, replacing
from tools.corpora import read_columns, read_lines, read_rows
from tools.options import data_option
from tools.training.cards import write_card
from tools.training.english import accent, attestation
from tools.training.english.alignment import Phones, align_all
from tools.training.english.labels import labelled_spellings

CMUDICT, FREQUENCIES = "english/cmudict.txt.xz", "english/frequencies.txt.xz"
BIRKBECK, SLANG = "english/birkbeck-misspellings.txt.xz", "english/slang.tsv.xz"
COMMENTS = "pairs/comments-train.tsv"
WITNESSES = {"english/to-sinhala.tsv.xz": 0, "pairs/dakshina-words-train.tsv": 1, "pairs/person-names.tsv": 0}
HELD_OUT = 1000

Letters = list[list[list[str]]]


def read_pronunciations(path: Path) -> dict[str, Phones]:
    """The first pronunciation of each word."""
    entries = (line.partition("#")[0].split() for line in read_lines(path))
    return {word: tuple(phones) for word, *phones in entries if re.fullmatch(r"[a-z]+(?:'[a-z]+)?", word)}


def word_costs(general: Mapping[str, int], comments: Iterable[Path], listed: set[str]) -> dict[str, int]:
    """Negative log probabilities, half from general English and half from comments.

    Only the words in this project's tables take counts from comments, where `mama` and `chanel` are common too.
    """
    lines = (line.lower() for file in comments for line in read_lines(file))
    local = Counter(word for line in lines for word in set(re.findall("[a-z]+", line)) if word in listed)
    general_total, local_total = sum(general.values()), local.total()
    costs = {}
    for word in listed | set(general):
        share = general.get(word, 0) / general_total + local[word] / local_total
        costs[word] = round(-math.log(share / 2)) if share else RARE_COST
    return {word: min(cost, rules.limit("common_cost")) if word in listed else cost for word, cost in costs.items()}


def spell_all(
    readings: Mapping[str, Letters], witnesses: Mapping[str, set[str]], counts: Mapping[str, int], listed: set[str]
) -> dict[str, str]:
    possible = {word: accent.spellings(letters) for word, letters in tqdm(readings.items(), desc="spelling")}
    taken = {next(iter(spellings)) for word, spellings in possible.items() if word in listed}
    spelt = {}
    for word, spellings in possible.items():
        seen = witnesses.get(word, set())
        # Names may depart from their pronunciation. An everyday word's odd witness is a Sinhala word: `pot`, පොත්.
        spelt[word] = attestation.choose(spellings, seen & set(spellings) if word in listed else seen, counts, taken)
    return spelt


def learn_letters(readings: Mapping[str, Letters]) -> dict[str, str]:
    """The commonest sound in each window, stored only where the narrower windows get it wrong."""
    examples = [
        (windows(word, place), "".join(choices[0] for choices in letter))
        for word, letters in readings.items()
        for place, letter in enumerate(letters)
    ]
    guesses: list[str | None] = [None] * len(examples)
    table = {}
    for level in tqdm(range(len(rules.words("windows"))), desc="learning letters"):
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        narrower = {}
        for (keys, sound), guess in zip(examples, guesses, strict=True):
            seen[keys[level]][sound] += 1
            narrower[keys[level]] = guess
        for key, sounds in seen.items():
            sound, count = sounds.most_common(1)[0]
            if narrower[key] is None or count > sounds[narrower[key] or ""] + 1:
                table[key] = sound
        guesses = [table.get(keys[level], guess) for (keys, _), guess in zip(examples, guesses, strict=True)]
    return table


def score_letters(table: Mapping[str, str], held_out: Mapping[str, Letters]) -> dict[str, float]:
    """How near the letter table comes to the spelling that CMUdict's pronunciation gives."""
    right = errors = length = 0
    for word, letters in held_out.items():
        got, wanted = sound_out(word, table.get), next(iter(accent.spellings(letters)))
        right += got == wanted
        errors += Levenshtein.distance(got, wanted)
        length += len(wanted)
    return {"unlisted_word_accuracy": right / len(held_out), "unlisted_word_cer": errors / length}


def read_chosen_spellings(comments: Path) -> dict[str, str]:
    """The labelled comments' commonest spelling of each word."""
    counts = Counter(pair for row in read_rows(comments) for pair in labelled_spellings(row))
    return dict(pair for pair, _ in reversed(counts.most_common()))


def read_slips(data: Path) -> Iterator[tuple[str, str]]:
    """Typed forms and their words. Birkbeck gives a word after `$`, and its misspellings on the lines below."""
    word = ""
    for line in read_lines(data / BIRKBECK):
        if line.startswith("$"):
            word = line[1:].lower()
        else:
            yield line.lower(), word
    yield from ((row[0].lower(), row[1].lower()) for row in read_columns(data / SLANG))


def listed_words(english: Iterable[str]) -> set[str]:
    """The words of the glossary and of the spelling table, and those of `english` that inflect a glossary word."""
    heads = [row[0] for table in ("glossary", "english_spellings") for row in read_table(table)]
    return {word for head in heads for word in head.split()} | set(filter(Glossary().find, english))


@click.command(help=__doc__)
@data_option
@click.option("--zoo", type=click.Path(file_okay=False, path_type=Path), default=SHIPPED_ZOO)
@click.option("--seed", default=0, show_default=True)
def main(data: Path, zoo: Path, seed: int) -> None:
    sinhala = sorted([*data.glob("sinhala/chat/*"), *data.glob("sinhala/formal/*")])
    singlish = sorted(data.glob("singlish/*"))
    general = {word: int(count) for word, count in map(str.split, read_lines(data / FREQUENCIES))}
    listed = listed_words(general)
    costs = word_costs(general, singlish, listed)
    counts = attestation.count_words(sinhala)
    witnesses = attestation.read_witnesses((data / path, latin) for path, latin in WITNESSES.items())

    pronunciations = read_pronunciations(data / CMUDICT)
    readings = {word: accent.readings(word, groups) for word, groups in align_all(pronunciations, seed).items()}
    spelt = spell_all(readings, witnesses, counts, listed)
    held_out = set(random.Random(seed).sample(sorted(readings), min(HELD_OUT, len(readings) // 10)))
    letters = learn_letters({word: reading for word, reading in readings.items() if word not in held_out})

    for word, spelling in read_chosen_spellings(data / COMMENTS).items():
        # A label that sounds unlike a dictionary word was given to a slip for some other word.
        if word in listed or word not in spelt or attestation.sounds_like(spelling, spelt[word]):
            spelt[word] = spelling
    spelt |= {row[0]: row[1] for row in read_table("english_spellings")}
    words = {word: (spelling, costs.get(word, RARE_COST)) for word, spelling in spelt.items()}
    slips = [(typed, word) for typed, word in read_slips(data) if typed not in pronunciations]

    with replacing(zoo / NAME) as folder:
        sizes = save_tables(folder, words, letters, slips)
        write_card(
            folder,
            description="English words as Sri Lankans spell them in Sinhala, their frequencies, and letters' sounds.",
            format_version=FORMAT_VERSION,
            command=f"python -m tools train english --data $DATA --seed {seed}",
            data=[
                CMUDICT,
                FREQUENCIES,
                BIRKBECK,
                SLANG,
                COMMENTS,
                *WITNESSES,
                *(f.relative_to(data).as_posix() for f in sinhala + singlish),
            ],
            settings={"seed": seed, **sizes},
            scores=score_letters(letters, {word: readings[word] for word in held_out}),
        )
    click.echo(f"Wrote {len(spelt):,} words to {zoo / NAME}")
