import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.tables import read_table
from liyanna.text.scheme import read_exactly
from liyanna.text.sinhala import CONSONANTS, MARKS, VOWELS, is_well_formed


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
