"""Turns the corpora into weighted training examples."""

import random
import string
from collections import Counter, defaultdict
from dataclasses import dataclass

from tools.training.detector.splits import ENGLISH, Splits, Words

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
    singlish_starts = [words for words in starts(singlish, rng) if is_singlish(words, sinhala)]
    return [
        Group("singlish", True, 1, singlish),
        Group("singlish, labelled", True, 5, [typed for typed, kept in splits.labelled if typed != kept]),
        Group("singlish, first words", True, 0.5, singlish_starts),
        Group("english", False, 3, splits.others[ENGLISH]),
        Group("english, Sri Lankan", False, 1, local_english),
        Group("english, first words", False, 2, starts(all_english, rng)),
        Group("english, single words", False, 0.3, [(word,) for word in splits.english_words if word in english]),
        Group("left in converted text", False, 2, [kept for _, kept in splits.labelled if kept]),
        Group("other languages", False, 4, foreign),
        Group("other languages, first words", False, 0.2, starts(foreign, rng)),
        Group("made-up languages", False, 0.5, [encipher(words, rng) for words in foreign]),
    ]


def english_vocabulary(splits: Splits) -> set[str]:
    """Common English words, less the rarer ones (`mama`, `ape`) that the labelled comments mostly convert."""
    counts = Counter(word for words in splits.others[ENGLISH] for word in words)
    converted: Counter[str] = Counter()
    for typed, kept in splits.labelled:
        converted.update(typed)
        converted.subtract(kept * 2)
    common = {word for word, count in counts.items() if count >= 3}.union(splits.english_words[:COMMON_ENGLISH])
    return {word for word in common if converted[word] <= 0 or counts[word] >= 20}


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


def starts(comments: list[Words], rng: random.Random) -> list[Words]:
    """The first one to three words, which is what the detector sees while someone types."""
    return list(dict.fromkeys(words[: rng.randint(1, 3)] for words in comments))


def encipher(words: Words, rng: random.Random) -> Words:
    """A comment in a language that does not exist. It teaches that what is merely unfamiliar is not Singlish."""
    shuffled = rng.sample(VOWELS, len(VOWELS)) + rng.sample(CONSONANTS, len(CONSONANTS))
    table = str.maketrans(VOWELS + CONSONANTS, "".join(shuffled))
    return tuple(word.translate(table) for word in words[:6])
