"""What holds for any text."""

import unicodedata

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.text.sinhala import is_well_formed

WORDS = st.sampled_from(["mama", "gedara", "yanawa", "oyata", "prashnayak", "office", "eka", "mt", "HARI", "ṭikak"])
LETTERS = st.text("aeioukgtdnpbmyrlwsh", min_size=1, max_size=14)
TEXTS = st.lists(WORDS | LETTERS | st.text(max_size=6) | st.sampled_from([" ", ". ", "\r\n", "5"]), max_size=14).map(
    "".join
)
PROTECTED = st.sampled_from(
    [
        "https://a.example/oya?eka=1",
        "oya@gama.example",
        "@mama",
        "#hari",
        "gama.pdf",
        "3.5kg",
        "👩🏽‍🌾",
        "🇱🇰",
        ":P",
        "ශ්‍රී",
    ]
) | st.text(st.characters(exclude_categories=["Cs"]).filter(lambda c: not regex.match(r"\p{Latin}", c)), max_size=8)
quick = settings(derandomize=True, deadline=None, max_examples=150)


def without_words(text):
    return regex.sub(r"[\p{Latin}\p{Sinhala}\u0300-\u036f\u200d]", "", text)


@quick
@given(TEXTS, st.sampled_from(["keep", "spell", "translate"]), st.integers(0, 10), st.data())
def test_segments_partition_the_text(converter, text, english, alternatives, data):
    engine = data.draw(st.sampled_from(converter.engines))
    conversion = converter.convert(text, english=english, alternatives=alternatives, engine=engine)
    assert "".join(segment.source for segment in conversion.segments) == text
    for segment in conversion.segments:
        assert segment.source and segment.text
        assert len(set(segment.alternatives) - {segment.text}) == len(segment.alternatives) <= alternatives
        assert segment.kind != "other" or segment.text == segment.source


@quick
@given(TEXTS)
def test_only_words_change(converter, text):
    """A space may go or come only inside one segment of words."""
    for segment in converter.convert(text).segments:
        spaced = segment.kind == "sinhala" and " " in segment.source + segment.text
        assert without_words(segment.text).replace(" " * spaced, "") == without_words(segment.source).replace(
            " " * spaced, ""
        )


@quick
@given(WORDS, PROTECTED, WORDS)
def test_protected_text_comes_back_whole(converter, before, protected, after):
    assert f" {protected} " in converter.convert(f"{before} {protected} {after}").text


@quick
@given(st.lists(WORDS | LETTERS, min_size=1, max_size=8))
def test_what_is_written_is_standard(converter, words):
    for segment in converter.convert(" ".join(words), alternatives=5).segments[::2]:
        assert segment.source in words or segment.source.split()[0] in words
        for word in " ".join([segment.text, *segment.alternatives]).split(" "):
            assert unicodedata.is_normalized("NFC", word)
            assert regex.match(r"\p{Latin}", word) or is_well_formed(word)


@settings(quick, max_examples=30)
@given(st.lists(TEXTS, max_size=6))
def test_a_batch_gives_what_each_text_gives_alone(converter, texts):
    assert [result.text for result in converter.convert_many(texts)] == [converter.convert(text).text for text in texts]


@pytest.mark.parametrize("separator", [" ", ". ", "\n"])
def test_a_long_text_loses_nothing(converter, separator):
    output = converter.convert(separator.join(["mama gedara yanawa"] * 1500)).text
    assert output == separator.join(["මම ගෙදර යනවා"] * 1500)
