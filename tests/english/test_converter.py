import pytest

from liyanna import Converter


@pytest.fixture(scope="module")
def engine():
    return Converter()


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "මම hospital එකට යනවා"),
        ({"english": "spell"}, "මම හොස්පිටල් එකට යනවා"),
        ({"english": "translate"}, "මම රෝහලට යනවා"),
        ({"translate": ["hospital"]}, "මම රෝහලට යනවා"),
        ({"english": "translate", "dictionary": {"hospital": "hospital"}}, "මම hospital එකට යනවා"),
    ],
)
def test_each_mode_through_the_converter(engine, options, text):
    assert engine.convert("mama hospital ekata yanawa", **options).text == text


@pytest.mark.parametrize("english", ["spell", "translate"])
def test_protected_spans_come_back_in_every_mode(engine, english):
    text = "https://example.com/video/4to @teacher #gr8 video.mp4 boss@example.com 5kg 4G 😀"
    assert engine.convert(text, english=english).text == text


def test_a_discourse_marker_and_a_stem_with_an_ending_are_translated(engine):
    assert engine.convert("so teacherla gedara giya", english="translate").text == "ඉතින් ගුරුවරු ගෙදර ගියා"


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("kamare fan eka kadila", "ෆෑන් එක"),
        ("phone eka charge karanna", "චාජ් කරන්න"),
        ("bank eke interest eka wadi", "පොලිය"),
        ("mata photo 1kwath ewanna", "ඡායාරූපයක්වත්"),
    ],
)
def test_the_meaning_survives_with_the_shipped_word_model(engine, typed, text):
    assert text in engine.convert(typed, english="translate").text


def test_keep_returns_shorthand_as_typed(engine):
    assert engine.convert("plz 2mrw gedara yanna").text == "plz 2mrw ගෙදර යන්න"
