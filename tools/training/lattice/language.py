"""Builds the `language` model: vocabulary, trigrams, word traits and the sound trie."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import marisa_trie
import numpy as np

from liyanna.conversion import language_model
from liyanna.conversion.language_model import CLASS_TOKENS, ENGLISH, REGISTERS, TRAIT_STEP, TRAITS, UNKNOWN
from liyanna.text.sinhala import clean, is_well_formed
from tools.corpora import read_columns
from tools.training.cards import write_card
from tools.training.lattice import ngrams, standard_spelling
from tools.training.lattice.sound_trie import build_trie
from tools.training.lattice.streams import Stream

EDITED_REGISTERS = ("letters", "formal")
_ENGLISH_TOKENS = 600
_LONGEST_WORD = 32
_TRUSTED_COUNT = 30
_DIALOGUE_SHARE = 0.12
"""The share of the unigram distribution taken from the subtitle word list, which has no longer n-grams."""
_DICTIONARIES = ("pronunciations", "spelling-stems")


@dataclass
class Lexicon:
    """The words to be known, and the standard form of the corpora's other spellings."""

    words: set[str]
    always: dict[str, str]
    """Respellings that hold everywhere."""
    casual: dict[str, str]
    """Respellings of forms that may be real words in formal text."""
    lists: dict[str, Counter[str]]
    orthodoxy: dict[str, float]
    paths: list[str]

    def standard(self, word: str, register: str) -> str:
        word = self.always.get(word, word)
        return word if register in ("formal", "labelled") else self.casual.get(word, word)

    def counts(self, streams: Iterable[Stream]) -> Counter[str]:
        total = Counter[str]()
        for stream in streams:
            for word, count in stream.counts().items():
                total[self.standard(word, stream.register)] += count
        return total

    def listed(self, name: str, register: str) -> Counter[str]:
        total = Counter[str]()
        for word, count in self.lists.get(name, {}).items():
            total[self.standard(word, register)] += count
        return total


def is_sinhala(word: str) -> bool:
    return len(word) <= _LONGEST_WORD and is_well_formed(word)


def choose_words(data: Path, streams: Sequence[Stream], paired: Iterable[str], endorsed: Iterable[str]) -> Lexicon:
    """Take every well-formed word that was seen twice, or is in formal text, a word list or a label."""
    lexicon = Lexicon(set(), {}, {}, {}, {}, [])
    for file in sorted(data.glob("sinhala/lists/*")):
        name = file.name.split(".")[0]
        if name != "subtitle-cues":
            counted = name == "subtitle-words"
            lexicon.lists[name] = Counter({clean(row[0]): int(row[1]) if counted else 1 for row in read_columns(file)})
            lexicon.paths.append(file.relative_to(data).as_posix())

    def counts(*registers: str) -> Counter[str]:
        return lexicon.counts(stream for stream in streams if stream.register in registers)

    raw = sum(lexicon.lists.values(), lexicon.counts(streams))
    joined = lexicon.always = standard_spelling.joiner_forms(raw)
    longer = standard_spelling.long_endings({joined.get(word, word) for word in raw}, counts(*EDITED_REGISTERS))
    lexicon.always = longer | {word: longer.get(form, form) for word, form in joined.items() if word != form}
    approved = {*counts("labelled"), *endorsed}
    dictionary = {word for name in _DICTIONARIES for word in lexicon.lists.get(name, ())}
    overruled = standard_spelling.overruled(
        lexicon.counts(streams) + lexicon.listed("keyboard-words", "formal"), approved
    )
    unlisted = {word: form for word, form in overruled.items() if word not in dictionary}
    lexicon.always = unlisted | {word: unlisted.get(form, form) for word, form in lexicon.always.items()}
    casual = counts("comments", "dialogue") + lexicon.listed("subtitle-words", "formal")
    misspelt = standard_spelling.misspellings(casual, counts(*EDITED_REGISTERS), counts("labelled") + Counter(approved))
    lexicon.casual = {
        word: overruled.get(form, form) for word, form in misspelt.items() if word not in approved
    } | overruled

    words = {word for word, count in lexicon.counts(streams).items() if count >= 2}
    words.update(
        counts("formal"),
        approved,
        (lexicon.standard(word, "formal") for word in paired),
        *(lexicon.listed(name, "dialogue") for name in lexicon.lists),
    )
    lexicon.words = set(filter(is_sinhala, words))
    trusted = approved | dictionary | {word for word, count in counts("formal").items() if count >= _TRUSTED_COUNT}
    lexicon.orthodoxy = standard_spelling.orthodoxy(lexicon.words, trusted)
    return lexicon


def build_language(lexicon: Lexicon, streams: Sequence[Stream], folder: Path, command: str) -> None:
    english = Counter[str]()
    for stream in streams:
        english.update(
            {word: stream.weight * count for word, count in stream.counts().items() if "a" <= word[0] <= "z"}
        )
    own_tokens = [word for word, _ in english.most_common(_ENGLISH_TOKENS)]
    vocabulary = marisa_trie.Trie(sorted([*CLASS_TOKENS, *lexicon.words, *own_tokens]))
    ids = dict(vocabulary.items())

    def vector(counts: Mapping[str, float]) -> np.ndarray:
        known = [word for word in counts if word in ids]
        return np.bincount([ids[word] for word in known], [counts[word] for word in known], len(ids))

    tokens = [token_ids(stream, lexicon, ids) for stream in streams]
    by_register = {register: np.zeros(len(ids)) for register in (*REGISTERS, "english", "labelled", "converted")}
    for stream, numbers in zip(streams, tokens, strict=True):
        by_register[stream.register] += np.bincount(numbers, minlength=len(ids))
    subtitles = vector(lexicon.listed("subtitle-words", "dialogue"))
    by_register["dialogue"] += subtitles

    prior = subtitles + 0.3  # So that a word found only in a list has some probability.
    weights = np.repeat([stream.weight for stream in streams], [len(numbers) for numbers in tokens])
    model = ngrams.estimate(np.concatenate(tokens), weights, prior / prior.sum(), _DIALOGUE_SHARE)
    in_dictionary = vector({word: 1 for name in _DICTIONARIES for word in lexicon.listed(name, "formal")})
    sinhala = {word: ids[word] for word in sorted(lexicon.words)}
    facts = {
        "listed": in_dictionary,
        "orthodox": vector(lexicon.orthodoxy),
        "ending": np.log1p(vector(_endings(lexicon.words))) / 2,
    }
    traits = _traits(by_register, facts, np.array(list(sinhala.values())))

    folder.mkdir(parents=True, exist_ok=True)
    vocabulary.save(str(folder / "vocabulary.marisa"))
    for name, array in {
        **model._asdict(),
        **build_trie(sinhala, model.unigram_cost)._asdict(),
        "traits": traits,
    }.items():
        np.save(folder / f"{name}.npy", array)
    write_card(
        folder,
        description="The lexicon, as a trie of sounds, and a Kneser-Ney word trigram model.",
        format_version=language_model.FORMAT_VERSION,
        command=command,
        data=[*lexicon.paths, *(stream.path for stream in streams)],
        settings={"words": len(ids), "bigrams": len(model.bigram_word), "trigrams": len(model.trigram_word)},
    )


def token_ids(stream: Stream, lexicon: Lexicon, ids: Mapping[str, int]) -> np.ndarray:
    forms = (lexicon.standard(word, stream.register) for word in stream.words)
    return np.array([ids.get(word, ids[ENGLISH if word.isascii() else UNKNOWN]) for word in forms])[stream.tokens]


def _endings(words: set[str]) -> Counter[str]:
    """How often each word turns one known word into another."""
    splits = ((word[:cut], word[cut:]) for word in words for cut in range(3, len(word)))
    return Counter(ending for stem, ending in splits if ending in words and stem in words)


def _traits(counts: Mapping[str, np.ndarray], facts: Mapping[str, np.ndarray], sinhala: np.ndarray) -> np.ndarray:
    """The traits of the tokens in `sinhala`: `facts`, and those that follow from the counts in each register."""

    def frequency(count: np.ndarray, smoothing: np.ndarray) -> np.ndarray:
        padded = count[sinhala] + 0.05 * count[sinhala].sum() * smoothing + 1e-9 * smoothing
        return padded / padded.sum()

    written = np.sum([counts[register][sinhala] for register in REGISTERS], axis=0) + 0.5
    overall = written / written.sum()
    frequencies = np.array([frequency(counts[register], overall) for register in REGISTERS])
    columns = {
        **dict(zip(REGISTERS, np.log(frequencies / frequencies.mean(axis=0)), strict=True)),
        "edited": np.log(frequency(counts["letters"] + counts["formal"], overall) / overall),
        "labelled": np.log1p(counts["labelled"][sinhala] / (1 + counts["labelled"].sum() * overall)),
        "rare": 2 / np.sqrt(written),
        **{name: values[sinhala] for name, values in facts.items()},
    }
    traits = np.zeros((len(counts["formal"]), len(columns)), np.int8)
    steps = np.column_stack([columns[name] for name in (*REGISTERS, *TRAITS)]) / TRAIT_STEP
    traits[sinhala] = np.rint(steps).clip(-127, 127)
    return traits
