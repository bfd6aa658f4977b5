import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.conversion.english import grammar, rules
from liyanna.conversion.english.glossary import Part
from liyanna.conversion.english.words import is_obscene
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.tables import read_table
from liyanna.text.sinhala import WORD, clean, is_well_formed

GLOSSARY = read_table("glossary")
FOLLOWERS = ["එක", "එකක්", "එකෙන්", "වලට", "කෙනෙක්", "ලා", "ගේ", "කරනවා", "කළා", "කරමු", "වෙලා", "ගෙදර"]
PIECES = st.one_of(
    st.sampled_from([row[0] for row in GLOSSARY]),
    st.sampled_from([*FOLLOWERS, "the", "a", "to", "not", "is", "i", "10", "days", "4to", ",", "\n", "😀", "UNP"]),
    st.text("abcdeginorstuy'Z", min_size=1, max_size=12),
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    pieces=st.lists(PIECES, max_size=10),
    english=st.sampled_from(["spell", "translate"]),
    count=st.integers(0, 4),
    pin=st.integers(0, 20),
)
def test_segments_still_partition_the_text(modes, segments_of, pieces, english, count, pin):
    segments = segments_of(" ".join(pieces))
    pinned = segments[pin : pin + 1]
    for segment in pinned:
        segment.pinned = True
    before = copy.deepcopy(segments)
    result = modes.apply(segments, Options(english=english, alternatives=count))

    assert segments == before
    assert "".join(segment.source for segment in result) == "".join(segment.source for segment in segments)
    assert [segment for segment in result if segment.pinned] == pinned
    for segment in result:
        assert segment.text or not segment.source
        assert segment in segments or not re.search("[\n,😀]", segment.source)
        assert len({segment.text, *segment.alternatives}) == len(segment.alternatives) + 1 <= count + 1
    plain = modes.apply(segments, Options(english=english))
    assert [segment.text for segment in plain] == [segment.text for segment in result]


@pytest.mark.parametrize("follower", ["", *FOLLOWERS[1:9:2], "කළා"])
def test_every_entry_gives_well_formed_sinhala(modes, segments_of, follower):
    for english, *_ in GLOSSARY:
        for segment in modes.apply(segments_of(f"{english} {follower}"), Options(english="translate")):
            assert all(map(is_well_formed, WORD.findall(segment.text))), english
            assert segment.text == clean(segment.text), english
            assert not is_obscene(segment.text) or rules.match("swearing", english), english


def test_the_glossary_is_large_and_has_no_repeats():
    heads = [row[0] for row in GLOSSARY]
    assert len(set(heads)) == len(heads) > 4000
    assert all(re.fullmatch("[a-z' ]+", head) and len(head.split()) <= rules.limit("longest_phrase") for head in heads)


def test_every_verb_has_principal_parts(modes):
    for english, *_ in GLOSSARY:
        for sense in modes.glossary.find(english).senses:
            if sense.part in (Part.TRANSITIVE, Part.INTRANSITIVE):
                assert grammar.conjugate(sense.text, grammar.verb_form("present")) == sense.text


def test_shorthand_leads_to_the_glossary(modes):
    assert [meant for meant, _ in read_table("english_shorthand") if not modes.glossary.find(meant)] == []


@pytest.mark.parametrize("kind", ["english", "sinhala", "other"])
def test_an_endless_word_comes_back_as_it_was(modes, kind):
    segments = [Segment("ab1" * 100_000, "ab1" * 100_000, kind), Segment("a" * 100_000, "a" * 100_000, kind)]
    assert modes.apply(segments, Options(english="translate", translate=["call"])) == segments
