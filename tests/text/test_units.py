import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.text.units import latin_units, sinhala_units


@pytest.mark.parametrize(
    ("latin", "sinhala"),
    [
        ("wai dya", "වෛ ද්\u200dය"),
        ("mai three", "මෛ ත්\u200dරී"),
        ("kru ra", "කෲ ර"),
        ("kru thi ya", "කෘ ති ය"),
        ("ru thu wa", "ඍ තු ව"),
        ("ou sha dha", "ඖ ෂ ධ"),
        ("ya n na", "ය න් න"),
        ("la n kaa", "ල ං කා"),
    ],
)
def test_both_scripts_break_alike(latin, sinhala):
    assert latin_units(latin.replace(" ", "")) == latin.split()
    assert sinhala_units(sinhala.replace(" ", "")) == sinhala.split()


def test_a_syllabic_r_typed_with_its_vowel_first():
    assert latin_units("irthuwa") == ["i", "r", "thu", "wa"]


@settings(derandomize=True)
@given(st.text() | st.text(st.characters(min_codepoint=0xD80, max_codepoint=0xDFF) | st.just("\u200d")))
def test_units_join_back(word):
    assert "".join(sinhala_units(word)) == word == "".join(latin_units(word))
