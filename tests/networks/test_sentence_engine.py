"""The shipped LSTM, given the segments that a faultless lattice would give it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.conversion.neural import sentence_engine
from liyanna.conversion.neural.runs import HARD_WORDS, RunFinder
from liyanna.conversion.neural.sentence_engine import SentenceEngine
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.text.sinhala import is_well_formed
from liyanna.zoo import SHIPPED_ZOO

SPACE = Segment(" ", " ", "other")


@pytest.fixture(scope="module")
def engine():
    return SentenceEngine()


def read(text):
    """`*word` is English. The rest gets a reading that no network would write."""
    words = [
        Segment(word[1:], word[1:], "english") if word[0] == "*" else Segment(word, "ඞ", "sinhala")
        for word in text.split()
    ]
    return [segment for word in words for segment in (SPACE, word)][1:]


def convert(engine, segments, **options):
    return engine.convert([segments], Options(**options))[0]


def test_a_run_of_words_becomes_one_segment(engine):
    (segment,) = convert(engine, read("Mama gedara yanawa"))
    assert (segment.source, segment.text, segment.kind) == ("Mama gedara yanawa", "මම ගෙදර යනවා", "sinhala")


def test_english_is_translated_with_its_marker(engine):
    [segment] = convert(engine, read("mata *message ekak ewanna"), english="translate")
    assert (segment.text, segment.kind) == ("මට පණිවිඩයක් එවන්න", "sinhala")


@pytest.mark.parametrize("english", ["keep", "spell"])
def test_english_passes_through_in_the_other_modes(engine, english):
    segments = convert(engine, read("mama *hospital ekata yanawa"), english=english)
    assert [(each.text, each.kind) for each in segments[::2]] == [
        ("මම", "sinhala"),
        ("hospital", "english"),
        ("එකට යනවා", "sinhala"),
    ]


@pytest.mark.parametrize(
    "protected",
    [
        [Segment("https://a.lk/mama", "https://a.lk/mama", "other")],
        [Segment("amma", "අම්මි", "sinhala", pinned=True)],
        [Segment("8.30", "8.30", "other"), Segment("ta", "ට", "sinhala", ["ටා"])],
        [Segment("SMS", "SMS", "english")],
        [Segment("\n", "\n", "other")],
    ],
)
def test_protected_segments_pass_around_the_network(engine, protected):
    segments = convert(engine, [*read("mama"), SPACE, *protected, SPACE, *read("yanawa")], english="translate")
    assert segments[1:-1] == [SPACE, *protected, SPACE]
    assert (segments[0].text, segments[-1].text) == ("මම", "යනවා")


def test_alternatives_are_other_beams_and_leave_the_text_alone(engine):
    [plain], [segment] = (convert(engine, read("api heta ynw"), alternatives=count) for count in (0, 3))
    assert (plain.text, plain.alternatives) == (segment.text, [])
    assert len({segment.text, *segment.alternatives}) == 4


def test_long_input_is_split_and_nothing_is_lost(engine):
    segments = convert(engine, read("mama gedara yanawa " * 40))
    assert Conversion(segments).text == " ".join(["මම ගෙදර යනවා"] * 40)
    assert max(len(segment.source.split()) for segment in segments) <= HARD_WORDS


def test_a_refused_output_gives_way_to_the_next_beam_and_then_to_the_input(engine, monkeypatch):
    segments = read("mama yanawa")
    [best] = convert(engine, segments, alternatives=1)
    monkeypatch.setattr(sentence_engine, "is_plausible", lambda _, written: " ".join(written) != best.text)
    assert convert(engine, segments)[0].text == best.alternatives[0]
    monkeypatch.setattr(sentence_engine, "is_plausible", lambda *_: False)
    assert convert(engine, segments) == read("mama yanawa")


def test_the_latin_side_is_normalised():
    segments = [*read("*plz *don't Ammā"), SPACE, Segment("bossta", "bossට", "english")]
    [run] = RunFinder(SHIPPED_ZOO).find(segments, with_english=True)
    assert run.slots == ["PLEASE", "DON 'T", "ammaa", "BOSS ta"]


WORDS = st.from_regex(r"\*?[A-Za-zāé]{1,20}", fullmatch=True)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.lists(WORDS, max_size=20).map(" ".join), max_size=3))
def test_any_words_come_back_partitioned_and_well_formed(engine, texts):
    options = Options(english="translate", alternatives=2)
    for text, segments in zip(texts, engine.convert([read(text) for text in texts], options), strict=True):
        assert "".join(segment.source for segment in segments) == text.replace("*", "")
        for segment in segments:
            if segment.kind == "sinhala":
                readings = [segment.text, *segment.alternatives]
                assert all(is_well_formed(word) for reading in readings for word in reading.split(" "))


def test_the_card_meets_the_target(engine):
    assert engine.model.card.scores["dev_translate_wer"] <= 0.35
