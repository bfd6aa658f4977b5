"""Converts version 1 of the default engine's models: `language`, `spelling`, `context` and `weights`.

Every word, bigram, label and network weight is carried over. What version 2 adds is derived from those: the syllables
from the vocabulary, and how common a spelling is from its word's frequency. The model of names, which needs
no vocabulary, is the shipped one. The trigrams have no use any more.
"""

import math
from pathlib import Path
from typing import Any

import marisa_trie
import numpy as np

from liyanna.building.context import quantise_vectors, save_network
from liyanna.building.language import Bigrams, save_language, word_syllables
from liyanna.building.spelling import Evidence, Pair, save_spelling
from liyanna.building.weights import save_ranker
from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models.context import LAYERS, Matrix, Network
from liyanna.conversion.hybrid.models.language import TRAIT_STEP, VOCABULARY_SETTING, LanguageModel
from liyanna.conversion.hybrid.models.spelling import Spellings
from liyanna.conversion.hybrid.models.weights import Ranker, by_position
from liyanna.conversion.hybrid.ranking.features import FEATURES
from liyanna.zoo import SHIPPED_ZOO, Model, open_model, replacing, save_card

_TRAITS = ("comments", "dialogue", "letters", "formal", "edited", "listed", "labelled", "rare", "orthodox", "ending")
_LABEL_FORMAT = "<ifH?"
_ENGLISH_SHARE = 0.1
"""Of the words in real comments."""


def upgrade_hybrid(old_zoo: Path, new_zoo: Path) -> None:
    old = {name: open_model(old_zoo, name, 1) for name in ("language", "spelling", "context", "weights")}
    old_words = _keys(old["language"].path("vocabulary.marisa"))
    order = np.array(sorted(range(len(old_words)), key=old_words.__getitem__))

    def finish(folder: Path, settings: dict[str, Any]) -> None:
        save_card(folder, old[folder.name].card.model_copy(update={"format_version": 2, "settings": settings}))

    with replacing(new_zoo / "language") as folder:
        finish(folder, _language(old["language"], [old_words[token] for token in order], order, folder))
    language = LanguageModel(new_zoo)
    with replacing(new_zoo / "spelling") as folder:
        finish(folder, _spelling(old["spelling"], old_words, old["language"].array("unigram_cost"), language, folder))
    with replacing(new_zoo / "context") as folder:
        save_network(folder, _network(old["context"], order))
        finish(folder, old["context"].card.settings | {VOCABULARY_SETTING: language.checksum})
    with replacing(new_zoo / "weights") as folder:
        finish(folder, save_ranker(folder, _ranker(old["weights"].card.settings)))


def _keys(path: Path) -> list[str]:
    trie = marisa_trie.Trie().load(str(path))
    return [trie.restore_key(key) for key in range(len(trie))]


def _language(old: Model, words: list[str], order: np.ndarray, folder: Path) -> dict[str, Any]:
    renumbered = np.argsort(order)
    bigrams = Bigrams(
        old.array("unigram_cost")[order],
        old.array("unigram_backoff")[order],
        np.repeat(renumbered, np.diff(old.array("bigram_start"))),
        renumbered[old.array("bigram_word")],
        old.array("bigram_cost"),
    )
    traits = dict(zip(_TRAITS, TRAIT_STEP * old.array("traits")[order].T, strict=True))
    syllables = word_syllables(word for word in words if not word.isascii())
    names = open_model(SHIPPED_ZOO, "language", 2).array("name_syllables")
    return save_language(folder, words, bigrams, traits, (syllables, names))


def _spelling(
    old: Model, old_words: list[str], unigram_cost: np.ndarray, language: LanguageModel, folder: Path
) -> dict[str, Any]:
    probabilities = np.exp(-NATS_PER_STEP * old.array("english_cost")).tolist()
    english = dict(zip(_keys(old.path("english_words.marisa")), probabilities, strict=True))
    usage: dict[Pair, float] = {}
    sightings, endorsed = {}, set()
    labels = marisa_trie.RecordTrie(_LABEL_FORMAT).load(str(old.path("labels.marisa")))
    for typed, (token, log_prob, seen, is_endorsed) in labels.iteritems():
        pair = typed, typed if token < 0 else old_words[token]
        if token < 0:
            usage[pair] = _ENGLISH_SHARE * english.get(typed, 0)
        else:
            usage[pair] = math.exp(log_prob - NATS_PER_STEP * int(unigram_cost[token]))
        sightings[pair] = seen
        endorsed |= {pair} if is_endorsed else set()
    model = Spellings(*map(old.array, Spellings._fields))
    letters = old.array("english_letters"), old.array("singlish_letters")
    return save_spelling(folder, language, model, english, letters, Evidence(usage, sightings, endorsed))


def _network(old: Model, order: np.ndarray) -> Network:
    table = old.array("vectors_steps") * old.array("vectors_scales")[:, None]
    layers = {layer: Matrix(*(old.array(f"{layer}_{field}") for field in Matrix._fields)) for layer in LAYERS}
    # The blend now also reads the word itself, to which this network gave no weight.
    layers["blend"] = layers["blend"]._replace(steps=np.pad(layers["blend"].steps, ((0, 0), (0, table.shape[1]))))
    return Network(quantise_vectors(old.array("parts")[order].T, table), **layers)


def _ranker(old: dict[str, float]) -> Ranker:
    """The network and the bigrams share the trigrams' weight, and the syllables count as a word's frequency does.

    In careful text the letters count for a little more, as they did through the word network.
    """
    first = old | {
        "network": old["network"] + 0.2 * old["trigram"],
        "new": old["new"] + 0.5,
        "new_syllables": old["unigram"],
    }
    first |= {"careful_new": old["careful_new"] - 1, "new_name_odds": 0.15, "capital_name_odds": 0.1}
    first["careful_spelling"] += 0.1
    final = first | dict.fromkeys(("bigram_before", "bigram_after"), old["trigram"])
    trust = {"bias": -0.2, "odds": 0.7}
    nothing = np.zeros((len(FEATURES), 0)), np.zeros(0), np.zeros(1, np.int16)
    return Ranker(by_position(first), by_position(final), by_position(trust), *nothing)
