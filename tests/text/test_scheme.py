import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.tables import read_table
from liyanna.text.scheme import is_deliberate, read_exactly
from liyanna.text.sinhala import CONSONANTS, JOINER, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS, is_well_formed


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ("laxkaawa", "ලංකාව"),
        ("shrii", "ශ්\u200dරී"),
        ("wEdhya", "වෛද්\u200dය"),
        ("kRRra", "කෲර"),
        ("OShadhha", "ඖෂධ"),
        ("hozdhayi", "හොඳයි"),
        ("kaLu", "කළු"),
        ("Azgilla", "ඇඟිල්ල"),
        ("mathXhaa", "මත්හා"),
        ("gamXaya", "ගම්අය"),
        ("Mama", "මම"),
        ("Hari", "හරි"),
        ("dhuHkha", "දුඃඛ"),
        ("dhharZma", "ධර්\u200dම"),
        ("kaarZyaya", "කාර්\u200dයය"),
        ("akZShara", "අක්\u200dෂර"),
        ("bathXraaththala", "බත්රාත්තල"),
        ("paaXZa", "පාස"),
    ],
)
def test_keys(keys, word):
    assert read_exactly(keys) == word


def test_every_letter_has_keys():
    assert {letter for letter, _ in read_table("key-scheme")} >= set(CONSONANTS + VOWELS + MARKS)


@settings(derandomize=True, max_examples=500)
@given(st.from_regex("[a-z][A-Za-z]{0,8}", fullmatch=True))
def test_any_keys_give_a_well_formed_word(keys):
    assert is_well_formed(read_exactly(keys))


KEYS = {letter: spellings.split()[0] for letter, spellings in read_table("key-scheme")}
KEYS |= {sign: KEYS[vowel] for sign, vowel in zip(VOWEL_SIGNS, VOWELS[1:], strict=True)}
SYLLABLE = re.compile(f"([{CONSONANTS}{VOWELS}])([{VOWEL_SIGNS}{VIRAMA}]?)([{MARKS}{JOINER}]?)")


def keys_for(word):
    """Every syllable is set apart with X, or joined with Z."""
    keys = ""
    for letter, sign, last in SYLLABLE.findall(word):
        keys += KEYS[letter] + (KEYS.get(sign or "අ", "") if letter in CONSONANTS else "")
        keys += "Z" if last == JOINER else KEYS.get(last, "") + "X"
    return keys


def test_every_word_of_the_vocabulary_can_be_typed():
    vocabulary = [word for word in LanguageModel().vocabulary if is_well_formed(word)]
    assert len(vocabulary) > 100_000
    assert [word for word in vocabulary if read_exactly(keys_for(word)) != word] == []


def test_every_pair_of_consonants_can_be_typed_joined_and_apart():
    for first, joiner, second in itertools.product(CONSONANTS, ["", JOINER], CONSONANTS):
        word = f"අ{first}{VIRAMA}{joiner}{second}"
        assert read_exactly(keys_for(word)) == word


DELIBERATE = """
hozdha kazqa azba Azgilla wizhaana sixhala laxkaawa machax geqara mEthrii kaLu gaNan kRthiya bathXraaththala
"""


@pytest.mark.parametrize("typed", DELIBERATE.split())
def test_deliberate(typed):
    assert is_deliberate(typed)


NOT_DELIBERATE = """
mama Mama MAMA mAMA oyA Azmi Nazneen Azhar Mazda Rizka rizna iqbal Qatar quran queen iPhone iPad eBay YouTube
WhatsApp TikTok SriLanka pizza box relax next exam boxla taxwalata laxman ṭikaLu
"""


@pytest.mark.parametrize("typed", NOT_DELIBERATE.split())
def test_not_deliberate(typed):
    assert not is_deliberate(typed)
