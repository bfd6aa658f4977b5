"""Turns the corpora into weighted training examples."""

import random
import string
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tools.evaluation.sets import drop_vowels
from tools.training.detector.splits import ENGLISH, Splits, Words

Item = TypeVar("Item")
COMMON_ENGLISH = 20_000
VOWELS = "aeiou"
CONSONANTS = "".join(letter for letter in string.ascii_lowercase if letter not in VOWELS)


@dataclass
class Group:
    name: str
    singlish: bool
    weight: float
    """What each of its comments counts for in the loss."""
    comments: list[Words]


def make_groups(splits: Splits, rng: random.Random) -> list[Group]:
    english = english_vocabulary(splits)
    sinhala = sinhala_vocabulary(splits.mixed, english)
    singlish = [words for words in splits.mixed if is_singlish(words, sinhala)]
    local_english = [words for words in splits.mixed if is_english(words, sinhala, english)]
    all_english = splits.others[ENGLISH] + local_english
    foreign = [words for language, lines in splits.others.items() if language != ENGLISH for words in lines]
    loans = english - converted_words(splits)
    uses = Counter(word for words in singlish for word in words if word in sinhala)

    pieces = excerpts(singlish * 2, rng)
    short = [words for words in pieces if not sinhala.isdisjoint(words)]
    mixed = [words for words in short if not loans.isdisjoint(words)]
    borrowed = [words for words in pieces if loans.issuperset(words)]
    # Any English word may be borrowed, not only those that the corpus happens to show.
    lent = [word for words in foreign + local_english for word in words if word in loans and len(word) > 3]
    spliced = [(*words, *rng.choices(lent, k=rng.randint(1, 2))) for words in short[::2] if len(words) <= 2]
    short_english = excerpts(all_english * 3, rng)

    def abbreviated(comments: list[Words], kept: Container[str] = ()) -> list[Words]:
        return [abbreviate(words, kept, rng) for words in comments]

    def lists_of(names: list[Words]) -> list[Words]:
        return [sum(rng.choices(names, k=rng.randint(2, 6)), ()) for _ in names]

    return [
        Group("singlish", True, 0.3, singlish),
        Group("singlish, labelled", True, 5, [typed for typed, kept in splits.labelled if typed != kept]),
        Group("singlish, formal", True, 3, splits.formal),
        Group("singlish, excerpts", True, 0.3, short),
        Group("singlish, excerpts with English", True, 1.5, mixed),
        Group("singlish, vowels dropped", True, 0.3, abbreviated(short[::2], loans)),
        Group("singlish, with English and vowels dropped", True, 1, abbreviated(mixed * 2, loans)),
        Group("singlish, with English added", True, 0.7, spliced[::2] + abbreviated(spliced[1::2], loans)),
        Group("singlish, single words", True, 1.5, [(word,) for word, count in uses.items() if count >= 5]),
        # The engine must not leave these alone as another language.
        Group("lists of names", True, 0.5, lists_of(splits.names)),
        Group("english", False, 4, splits.others[ENGLISH]),
        Group("english, Sri Lankan", False, 0.7, local_english),
        Group("english, excerpts", False, 0.7, short_english),
        Group("english, being typed", False, 1.5, [start(words, rng) for words in all_english]),
        Group("english, within Singlish", False, 1, borrowed),
        Group("english, single words", False, 0.3, [(word,) for word in splits.english_words if word not in uses]),
        Group("english, vowels dropped", False, 0.4, abbreviated([words for words in short_english[::2] if words[1:]])),
        Group("left in converted text", False, 2, [kept for _, kept in splits.labelled if kept]),
        Group("other languages", False, 30, foreign),
        Group("other languages, excerpts", False, 0.4, excerpts(foreign * 3, rng)),
        Group("made-up languages", False, 0.5, [encipher(words, rng) for words in foreign]),
    ]


def converted_words(splits: Splits) -> set[str]:
    """The words that the labelled comments convert more often than they keep."""
    balance: Counter[str] = Counter()
    for typed, kept in splits.labelled:
        balance.update(typed)
        balance.subtract(kept * 2)
    return set(+balance)


def english_vocabulary(splits: Splits) -> set[str]:
    """Common English words, less the rarer ones (`mama`, `ape`) that are mostly converted or mostly Sri Lankan."""
    counts = Counter(word for words in splits.others[ENGLISH] for word in words)
    converted = converted_words(splits)
    common = {word for word, count in counts.items() if count >= 3}.union(splits.english_words[:COMMON_ENGLISH])
    local = Counter(word for words in splits.mixed for word in words)
    kept = {word for _, words in splits.labelled for word in words}
    converted.update(word for word in common - kept if local[word] > 50 * (counts[word] + 1))
    return {word for word in common if word not in converted or counts[word] >= 20}


def sinhala_vocabulary(comments: list[Words], english: set[str]) -> set[str]:
    """Words that are not English, and keep little English company. That leaves out `lanka`, brands and most typos."""
    company: defaultdict[str, list[float]] = defaultdict(list)
    for words in comments:
        unknown = [word for word in words if word not in english]
        if len(words) > 1:
            for word in unknown:
                company[word].append((len(unknown) - 1) / (len(words) - 1))
    return {word for word, shares in company.items() if sum(shares) > 0.5 * len(shares)}


def is_singlish(words: Words, sinhala: set[str]) -> bool:
    found = sum(word in sinhala for word in words)
    return found >= (0.25 if found > 1 else 0.5) * len(words)


def is_english(words: Words, sinhala: set[str], english: set[str]) -> bool:
    return sinhala.isdisjoint(words) and sum(word in english for word in words) >= 0.6 * len(words)


def excerpt(words: Sequence[Item], length: int, rng: random.Random) -> tuple[Item, ...]:
    first = rng.randint(0, max(0, len(words) - length))
    return tuple(words[first : first + length])


def excerpts(comments: list[Words], rng: random.Random) -> list[Words]:
    """One from each comment, less repeats. The shorter ones are the harder, so there are more of them."""
    return list(dict.fromkeys(excerpt(words, rng.choice((1, 2, 2, 2, 3, 3, 4, 5)), rng) for words in comments))


def start(words: Words, rng: random.Random) -> Words:
    """What the detector sees while someone types: the first words, and part of the next."""
    *whole, last = words[: rng.randint(1, 4)]
    return (*whole, last[: rng.randint(1, len(last))])


def abbreviate(words: Words, kept: Container[str], rng: random.Random) -> Words:
    """Most people who drop vowels drop only the `a` that a Sinhala consonant carries by itself."""
    if rng.random() < 0.5:
        return tuple(word if word in kept else word[0] + word[1:].replace("a", "") for word in words)
    share = rng.choice((0.5, 1))
    return tuple(word if word in kept else drop_vowels(word, share, rng) for word in words)


def encipher(words: Words, rng: random.Random) -> Words:
    """A comment in a language that does not exist. It teaches that what is merely unfamiliar is not Singlish."""
    shuffled = rng.sample(VOWELS, len(VOWELS)) + rng.sample(CONSONANTS, len(CONSONANTS))
    table = str.maketrans(VOWELS + CONSONANTS, "".join(shuffled))
    return tuple(word.translate(table) for word in words[:6])
