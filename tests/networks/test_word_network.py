"""The shipped GRU."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.text.sinhala import is_well_formed, join_conjuncts


@pytest.fixture(scope="module")
def gru():
    return WordNetwork()


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("gedara", "ගෙදර"),
        ("yanawa", "යනවා"),
        ("krnna", "කරන්න"),
        ("prashnaya", "ප්‍රශ්නය"),
        ("waidya", "වෛද්‍ය"),
        ("oushadha", "ඖෂධ"),
        ("kolamba", "කොළඹ"),
    ],
)
def test_spells_words(gru, typed, word):
    assert word in dict(gru.spell([typed], 3)[0])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=48), max_size=4), st.integers(1, 11))
def test_readings_are_distinct_well_formed_and_best_first(gru, words, beams):
    spelt = gru.spell(words, beams)
    assert len(spelt) == len(words)
    for readings in spelt:
        assert len(dict(readings)) == len(readings) <= beams
        assert readings == sorted(readings, key=lambda reading: -reading[1])
        for text, log_prob in readings:
            assert is_well_formed(text)
            assert text == join_conjuncts(unicodedata.normalize("NFC", text))
            assert log_prob <= 0


def test_a_long_list_gives_what_each_word_gives_alone(gru):
    words = ["a", "pothgulwalatath", "mama", "sundara"]
    alone = [dict(gru.spell([word], 3)[0]) for word in words]
    assert [dict(each) for each in gru.spell(words * 300, 3)] == [pytest.approx(each, abs=1e-3) for each in alone] * 300


def test_the_card_meets_the_target(gru):
    assert gru.model.card.scores["dev_cer"] <= 0.085
