"""Writes the tables of the English model, for training and for the upgrade of an old zoo."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from liyanna.conversion.english import rules
from liyanna.conversion.english.slips import shortenings, skeleton
from liyanna.conversion.english.sorted_table import write_sorted
from liyanna.conversion.english.sounds import sound_out
from liyanna.conversion.english.vocabulary import Speller

RARE_COST = 18  # of a word that no frequency list has
TARGET_COST = 13  # rarer words are never offered as corrections


def save_tables(
    folder: Path, words: Mapping[str, tuple[str, int]], letters: Mapping[str, str], slips: Iterable[tuple[str, str]]
) -> dict[str, int]:
    """`words` gives each word's spelling and cost, and `slips` pairs a typed form with its word. Returns the sizes."""
    targets = {word for word, (_, cost) in words.items() if cost <= TARGET_COST and word.isalpha()}
    rows = _word_rows(words, letters)
    folder.mkdir(parents=True, exist_ok=True)
    write_sorted(folder / "words.tsv", rows)
    write_sorted(folder / "letters.tsv", letters)
    write_sorted(folder / "slips.tsv", _grouped(pair for pair in slips if pair[1] in targets and pair[0].isalpha()))
    write_sorted(folder / "skeletons.tsv", _grouped((key, w) for w in targets for key in shortenings(skeleton(w))))
    return {"words": len(rows), "letter_windows": len(letters), "corrections_to": len(targets)}


def _word_rows(words: Mapping[str, tuple[str, int]], letters: Mapping[str, str]) -> dict[str, str]:
    """Every word keeps its spelling, but a long rare one needs no row if it is spelt the same way without."""
    rows: dict[str, str] = {}
    speller = Speller(rows.get, letters.get)
    for word in sorted(words, key=len):  # A spelling can depend only on shorter words.
        spelling, cost = words[word]
        if cost < RARE_COST or len(word) <= rules.limit("short_word") or speller.spell(word) != spelling:
            implied = cost > rules.limit("common_cost") and sound_out(word, letters.get) == spelling
            rows[word] = str(cost) if implied else f"{cost}\t{spelling}"
    return rows


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    groups = defaultdict(set)
    for key, word in pairs:
        groups[key].add(word)
    return {key: " ".join(sorted(group)) for key, group in groups.items()}
