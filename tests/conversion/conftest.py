"""A zoo of a dozen words, for the tests of single parts."""

import numpy as np
import pytest

from liyanna.building.context import quantise_vectors, save_network
from liyanna.building.language import Bigrams, name_syllables, save_language, word_syllables
from liyanna.building.spelling import Evidence, save_spelling
from liyanna.building.weights import save_ranker
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import CLASS_TOKENS, TRAITS, VOCABULARY_SETTING, LanguageModel
from liyanna.conversion.hybrid.models.spelling import ALPHABET, LETTER_ORDER
from liyanna.conversion.hybrid.models.weights import Ranker, by_position
from liyanna.conversion.hybrid.ranking.features import FEATURES
from tools.training.cards import write_card
from tools.training.context.export import export
from tools.training.context.network import Reader
from tools.training.lattice.alignment import Pairs, learn

# Word → how it is typed, and its cost in steps.
WORDS = {
    "මම": ("mama", 30),
    "මාමා": ("mama", 60),
    "ගෙදර": ("gedara", 50),
    "යනවා": ("yanawa", 50),
    "බං": ("ban", 70),
    "ට": ("ta", 60),
    "පොත": ("potha", 80),
    "කතා": ("katha", 70),
    "නුවර": ("nuwara", 70),
    "ප්‍රේම": ("prema", 90),
}
UNLISTED = ["කමල", "නුස්රා", "සමන්", "ගම", "මල", "තරු", "පාර"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    zoo = tmp_path_factory.mktemp("tiny")

    def write(name, save):
        (zoo / name).mkdir()
        write_card(zoo / name, description="", format_version=2, command="", data=[], settings=save(zoo / name))

    words = sorted([*CLASS_TOKENS, "book", *WORDS])
    costs = np.array([WORDS.get(word, ("", 40))[1] for word in words], np.uint8)
    pair = (np.array([words.index(word)]) for word in ("ගෙදර", "යනවා"))
    bigrams = Bigrams(costs, np.full(len(words), 5, np.uint8), *pair, np.array([7], np.uint8))
    traits = dict.fromkeys(TRAITS, np.zeros(len(words)))
    syllables = word_syllables([*WORDS, *UNLISTED]), name_syllables(dict.fromkeys(UNLISTED, 1.0))
    write("language", lambda folder: save_language(folder, words, bigrams, traits, syllables))
    language = LanguageModel(zoo)

    pairs = [(typed, word) for word, (typed, _) in WORDS.items()] + [("nuzra", "නුස්රා"), ("mala", "මල"), ("saman", "සමන්")]
    sounds = learn(Pairs.of(pairs), np.full(len(pairs), 5.0))
    letters = (np.full(ALPHABET**LETTER_ORDER, 30, np.uint8),) * 2
    usage = {("gedara", "ගෙදර"): 0.02, ("yanawa", "යනවා"): 0.01}
    evidence = Evidence(usage, {("bn", "බං"): 3, ("xq", "පොත"): 1, ("book", "book"): 2}, {("bn", "බං")})
    english = {"book": 0.01, "boss": 0.001, "good": 0.02, "god": 0.001}
    write("spelling", lambda folder: save_spelling(folder, language, sounds, english, letters, evidence))

    vectors = quantise_vectors(np.zeros((3, len(words))), np.zeros((1, 4)))
    network = export(vectors, Reader(4, 4, 4))
    write("context", lambda folder: save_network(folder, network) or {VOCABULARY_SETTING: language.checksum})
    linear = by_position({"spelling": 1, "unigram": 1, "seen": 1, "new_syllables": 1, "english_unlisted": -15})
    ranker = Ranker(linear, linear, linear, np.zeros((len(FEATURES), 0)), np.zeros(0), np.zeros(1, np.int16))
    write("weights", lambda folder: save_ranker(folder, ranker))
    return Models.open(zoo)
