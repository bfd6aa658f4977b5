"""A word of several meanings, compounds, and what must never come out."""

import re

import pytest

from liyanna.conversion.english import rules
from liyanna.conversion.english.words import is_obscene
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.tables import read_table
from liyanna.zoo import SHIPPED_ZOO


@pytest.mark.parametrize(
    ("kept", "translated"),
    [
        ("දේශපාලන party එක", "දේශපාලන පක්ෂය"),
        ("උපන්දින party එක", "උපන්දින සාදය"),
        ("party එක ඡන්දෙන් පැරදුණා", "පක්ෂය ඡන්දෙන් පැරදුණා"),
        ("ණයට interest එක", "ණයට පොලිය"),
        ("exam එකේ paper එක", "විභාගයේ ප්‍රශ්න පත්‍රය"),
        ("UNP party එක", "UNP පක්ෂය"),
        ("fan කෙනෙක්", "රසිකයෙක්"),
        ("right පැත්තට", "දකුණු පැත්තට"),
        ("සල්ලි charge කළා", "සල්ලි අය කළා"),
        ("සල්ලි දීලා ෆෝන් charge කළා", "සල්ලි දීලා ෆෝන් චාජ් කළා"),
        ("song එක play කරන්න", "සින්දුව ප්ලේ කරන්න"),
        ("light bill එක", "විදුලි බිල"),
        ("right side එක", "දකුණු පැත්ත"),
    ],
)
def test_the_nearest_cue_a_marker_or_a_phrase_picks_the_meaning(run, kept, translated):
    assert run(kept) == translated


@pytest.mark.parametrize(
    "kept",
    [
        *("party එක", "fan එක", "interest එක", "paper එකක්", "charge කළා", "light එක", "over එකේ", "spring එක"),
        *("ඡන්දෙ ඉවරයි. party එක", "ඡන්දෙ ඉවරයි\nparty එක", "ඡන්දෙ " + "ඒ " * 9 + "party එක"),
        *("driver එක", "catch එක", "lift එක", "drive ගියා"),
        *("hard disk එක", "rice steamer එක", "wake board එකක්", "cut down කරන්න", "opening batsman", "මම Green Path ගියා"),
    ],
)
def test_with_nothing_to_pick_a_meaning_the_word_is_spelt(run, kept):
    assert run(kept) == run(kept, "spell")


def test_the_meanings_that_were_not_picked_are_offered(modes, segments_of):
    (merged,) = modes.apply(segments_of("party එකට"), Options(english="translate", alternatives=10))
    assert [merged.text, *merged.alternatives] == ["පාටි එකට", "පක්ෂයට", "සාදයට", "party එකට"]


def test_a_thing_does_not_take_a_persons_marker(run):
    assert run("army කෙනෙක්") == "හමුදා කෙනෙක්"


def test_every_topic_is_defined_and_used():
    named = {cue for row in read_table("glossary") for cue in re.findall("[A-Z]+", " ".join(row))}
    assert named == {topic for topic, _ in read_table("english_topics")}


@pytest.mark.parametrize("english", ["spell", "translate"])
@pytest.mark.parametrize("kept", ["carry", "puck", "hook එක", "carryලා", "Kerry's", "hooks වලට", "carry case එක"])
def test_an_innocent_word_gives_and_offers_no_obscenity(modes, segments_of, kept, english):
    for segment in modes.apply(segments_of(kept), Options(english=english, alternatives=10)):
        assert not any(map(is_obscene, [segment.text, *segment.alternatives]))


@pytest.mark.parametrize("word", ["carry", "puck", "Hook"])
def test_a_word_with_no_decent_spelling_stays_as_typed(run, word):
    assert run(word, "spell") == word


def test_no_listed_word_but_swearing_is_spelt_as_an_obscenity(modes):
    rows = [line.split("\t") for line in (SHIPPED_ZOO / "english" / "words.tsv").read_text("utf-8").splitlines()]
    risky = [row[0] for row in rows if len(row) == 3 and is_obscene(row[2])]
    assert len(risky) > 20
    assert all(rules.match("swearing", word) for word in risky if is_obscene(modes.reader.read(word).spelling))


@pytest.mark.parametrize(("typed", "spelt"), [("fuck", "ෆක්"), ("fuk", "ෆක්"), ("fucking", "ෆකින්"), ("bitch", "බිච්")])
@pytest.mark.parametrize("english", ["spell", "translate"])
def test_one_who_swears_gets_it(run, typed, spelt, english):
    assert run(typed, english) == spelt


@pytest.mark.parametrize("typed", ["funk", "shiit", "betch", "bastad", "fucsia", "pusy"])
def test_no_slip_is_corrected_into_swearing(modes, typed):
    assert not rules.match("swearing", modes.reader.read(typed).meant)


@pytest.mark.parametrize(("typed", "text"), [("one", "ඕනේ"), ("game", "ගමේ"), ("pin", "පින්"), ("man", "මං")])
def test_naming_an_english_word_leaves_its_sinhala_twin_alone(modes, typed, text):
    segments = [Segment(typed, text, "sinhala"), Segment(" ", " ", "other"), Segment("ada", "අද", "sinhala")]
    assert modes.apply(segments, Options(translate=[typed])) == segments
