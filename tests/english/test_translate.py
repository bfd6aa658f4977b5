from types import SimpleNamespace

import pytest

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.zoo import SHIPPED_ZOO


@pytest.mark.parametrize(
    ("kept", "translated"),
    [
        ("hospital එක", "රෝහල"),
        ("hospital එකක්", "රෝහලක්"),
        ("hospital එකට", "රෝහලට"),
        ("hospital එකකට", "රෝහලකට"),
        ("hospital එකේ", "රෝහලේ"),
        ("hospital එකෙන්", "රෝහලෙන්"),
        ("hospital එකකින්", "රෝහලකින්"),
        ("hospital එකකුත්", "රෝහලකුත්"),
        ("hospital එකෙත්", "රෝහලෙත්"),
        ("hospitalඑකටද", "රෝහලටද"),
        ("hospitals වල", "රෝහල්වල"),
        ("universities වලට", "විශ්වවිද්‍යාලවලට"),
        ("countries වලින්", "රටවල්වලින්"),
        ("Europe වල", "යුරෝපයේ"),
        ("noise එකට", "සද්දේට"),
        ("noise එකක්", "සද්දයක්"),
        ("Mondayට", "සඳුදාට"),
        ("singer කෙනෙක්", "ගායකයෙක්"),
        ("nurse කෙනෙක්", "හෙදියක්"),
        ("lawyer කෙනෙකුට", "නීතිඥයෙකුට"),
        ("uncle කෙනෙක්", "මාමා කෙනෙක්"),
        ("teacherලා", "ගුරුවරු"),
        ("teacher ලාට", "ගුරුවරුන්ට"),
        ("friendsට", "යාළුවන්ට"),
        ("friend ගේ", "යාළුවාගේ"),
        ("friend's", "යාළුවාගේ"),
        ("phone number එකක්", "දුරකථන අංකයක්"),
        ("no එක", "අංකය"),
    ],
)
def test_a_noun_takes_in_its_marker(run, kept, translated):
    assert run(kept) == translated


@pytest.mark.parametrize(
    ("kept", "translated"),
    [
        ("use කරනවා", "පාවිච්චි කරනවා"),
        ("play කරනකන්", "සෙල්ලම් කරනකන්"),
        ("register වෙන්න", "ලියාපදිංචි වෙන්න"),
        ("press කරන්නකෝ", "ඔබන්නකෝ"),
        ("press කළා", "එබුවා"),
        ("press කළොත්", "එබුවොත්"),
        ("press කරලා", "ඔබලා"),
        ("press කරපු", "ඔබපු"),
        ("cut කරනවා", "කපනවා"),
        ("cut උනා", "කැපුණා"),
        ("learn කරන්න", "ඉගෙන ගන්න"),
        ("learn කළා", "ඉගෙන ගත්තා"),
        ("marry කරපු", "විවාහ වෙච්ච"),
        ("press නොකර", "ප්‍රෙස් නොකර"),
        ("subscribe කරන්න", "සබ්ස්ක්‍රයිබ් කරන්න"),
        ("subscribed", "සබ්ස්ක්‍රයිබ් කළා"),
    ],
)
def test_a_verb_takes_the_form_of_its_light_verb(run, kept, translated):
    assert run(kept) == translated


@pytest.mark.parametrize(
    ("kept", "translated"),
    [
        ("so අපි ගියා", "ඉතින් අපි ගියා"),
        ("actually මම ආවා", "ඇත්තටම මම ආවා"),
        ("Thank you!", "ස්තූතියි!"),
        ("good luck", "සුබ පැතුම්"),
        ("good.", "හොඳයි."),
        ("good friend", "හොඳ යාළුවා"),
        ("from the new hospital", "අලුත් රෝහලෙන්"),
        ("a good question", "හොඳ ප්‍රශ්නයක්"),
        ("with my friend", "මගේ යාළුවා එක්ක"),
        ("don't cry", "අඬන්න එපා"),
        ("we don't cry", "අපි අඬන්නේ නෑ"),
        ("මම office යනවා", "මම කාර්යාලයට යනවා"),
        ("මම home යනවා", "මම ගෙදර යනවා"),
        ("message යන්නේ නෑ", "පණිවිඩ යන්නේ නෑ"),
        ("10 days", "දවස් 10"),
        ("30mins", "විනාඩි 30"),
        ("Mr Silva", "සිල්වා මහත්මයා"),
    ],
)
def test_phrases_and_discourse_markers(run, kept, translated):
    assert run(kept) == translated


@pytest.mark.parametrize("kept", ["sim එකක්", "zorblax එකට", "zorblaxලා"])
def test_a_word_with_no_equivalent_is_spelt_and_keeps_its_marker(run, kept):
    assert run(kept) == run(kept, "spell")


def test_a_noun_with_no_singular_keeps_its_marker(run):
    assert run("tea එකක්") == "තේ එකක්"


def test_the_word_model_chooses_among_synonyms(segments_of):
    model = SimpleNamespace(log_prob=lambda words: 0.0 if words == ["ජාතික", "ගීතය"] else -9.0)
    modes = EnglishModes(SHIPPED_ZOO, model)
    for before, song in [("ජාතික", "ගීතය"), ("අලුත්", "සින්දුව")]:
        assert modes.apply(segments_of(f"{before} song එක"), Options(english="translate"))[-1].text == song


@pytest.mark.parametrize("gap", ["\n", ", ", ". ", " - ", "\t"])
def test_nothing_is_merged_across_a_break(run, gap):
    assert run(f"hospital{gap}එකට") == f"රෝහල{gap}එකට"


def test_a_phrase_is_one_segment_with_other_readings(modes):
    segments = [
        Segment("job", "job", "english", ["ජෝබ්"], confidence=0.9),
        Segment(" ", " ", "other"),
        Segment("ekata", "එකට", "sinhala", ["ඒකට"], confidence=0.6),
    ]
    (merged,) = modes.apply(segments, Options(english="translate", alternatives=10))
    assert (merged.source, merged.kind, merged.confidence) == ("job ekata", "english", 0.6)
    assert [merged.text, *merged.alternatives] == ["රස්සාවට", "රැකියාවට", "ජොබ් එකට", "job එකට", "ජෝබ් එකට"]
    assert (
        modes.apply(segments, Options(english="translate", alternatives=1))[0].alternatives == merged.alternatives[:1]
    )


@pytest.mark.parametrize("place", [0, 2])
def test_a_pinned_segment_is_neither_changed_nor_merged(modes, segments_of, place):
    segments = segments_of("hospital එකට")
    segments[place].pinned = True
    result = modes.apply(segments, Options(english="translate"))
    assert len(result) == 3
    assert result[place] == segments[place]


def test_listed_words_are_translated_in_any_mode(run):
    kept = "hospitals වලට call එකක්"
    assert run(kept, "keep", translate=["Hospital"]) == "රෝහල්වලට call එකක්"
    assert run(kept, "spell", translate=["hospital"]) == "රෝහල්වලට කෝල් එකක්"
    assert run("good luck, good job", "keep", translate=["good luck"]) == "සුබ පැතුම්, good job"
    assert run("vry gd 4to", "keep", translate=["hospital"]) == "vry gd 4to"


def test_the_digit_1_with_an_ending_is_a_marker(modes):
    parts = [("photo", "photo", "english"), (" ", " ", "other"), ("1", "1", "other"), ("kwath", "ක්වත්", "sinhala")]
    (merged,) = modes.apply([Segment(*part) for part in parts], Options(english="translate"))
    assert (merged.source, merged.text) == ("photo 1kwath", "ඡායාරූපයක්වත්")


@pytest.mark.parametrize(("english", "text"), [("spell", "අපි ඔෆිස් එකට යනවා"), ("translate", "අපි කාර්යාලයට යනවා")])
def test_english_inside_a_run_of_words_is_converted(modes, english, text):
    run = Segment("apiofficeekatayanawa", "අපි office එකට යනවා", "sinhala")
    assert [(part.source, part.text) for part in modes.apply([run], Options(english=english))] == [(run.source, text)]


def read_as_sinhala(*pairs):
    segments = []
    for source, text in pairs:
        segments += [Segment(" ", " ", "other"), Segment(source, text, "sinhala")]
    return segments[1:]


def test_english_that_was_read_as_its_own_spelling_is_translated(modes):
    segments = read_as_sinhala(("opis", "ඔපිස්"), ("ekata", "එකට"))
    assert [segment.text for segment in modes.apply(segments, Options(english="translate"))] == ["කාර්යාලයට"]
    segments = read_as_sinhala(("bus", "බස්"), ("eken", "එකෙන්"))
    assert "එකෙන්" in modes.apply(segments, Options(translate=["bus"], alternatives=1))[0].alternatives[0]


@pytest.mark.parametrize(
    ("pairs", "english", "text"),
    [
        ([("bossta", "බොස්ට")], "translate", "ලොක්කාට"),
        ([("vry", "වෙරි"), ("mama", "මම"), ("gd", "ගෙදර")], "spell", "වෙරි මම ගෙදර"),
    ],
)
def test_shorthand_and_endings_that_were_read_as_sinhala(modes, pairs, english, text):
    assert "".join(segment.text for segment in modes.apply(read_as_sinhala(*pairs), Options(english=english))) == text


@pytest.mark.parametrize(
    "pair",
    [
        ("game", "ගමේ"),
        ("one", "ඕනේ"),
        ("gas", "ගස්"),
        ("pin", "පින්"),
        ("katin", "කටින්"),
        ("man", "මං"),
        ("paul", "පවුල්"),
        ("pasal", "පාසල්"),
    ],
)
def test_a_sinhala_word_is_never_corrected_into_english(modes, pair):
    segments = read_as_sinhala(pair, ("eka", "එක"))
    assert modes.apply(segments, Options(english="translate")) == segments
