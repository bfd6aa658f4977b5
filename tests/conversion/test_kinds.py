"""The kinds of error that would embarrass a writer, on the shipped models."""

import re

import pytest


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("AI walin mokada wenne", "AI"),
        ("AI eken liyapu kawiyak", "AI එකෙන්"),
        ("mage CV eka yawwa", "CV"),
        ("aiya MA eka karanawa", "MA"),
        ("UDA eken awasara gaththa", "UDA"),
        ("ETF EPF salli ganna one", "ETF EPF"),
        ("ada BOC giya", "BOC"),
        ("Honda Civic ekak gaththa", "Honda Civic"),
        ("Nokia eka hodai", "Nokia"),
        ("mama Suzuki ekak gaththa", "Suzuki"),
    ],
)
def test_acronyms_and_brands_are_kept(converter, text, kept):
    assert kept in converter.convert(text).text


@pytest.mark.parametrize(
    ("text", "sinhala"),
    [
        ("mata EPA kiwwa", "මට එපා කිව්වා"),
        ("heta API YANAWA gedara", "හෙට අපි යනවා ගෙදර"),
        ("API HETA ENAWA", "අපි හෙට එනවා"),
        ("Honda wadak machan", "හොඳ වැඩක් මචං"),
    ],
)
def test_stress_shouting_and_a_phones_capital_are_no_such_evidence(converter, text, sinhala):
    assert converter.convert(text).text == sinhala


@pytest.mark.parametrize("english", ["keep", "spell"])
@pytest.mark.parametrize(
    "text",
    [
        "indha padam romba nalla irukku ellarum paarunga",
        "aaj mausam bahut suhana hai chalo ghoomne chalte hain",
        "mera dost kal subah ghar par aaya tha aur hum sab khush the",
        "ee cinema ellavarum kaananam valare nannayittundu",
    ],
)
def test_another_language_is_left_alone(converter, text, english):
    result = converter.convert(f"{text}\nmama gedara yanawa", english=english)
    assert result.text == f"{text}\nමම ගෙදර යනවා"


@pytest.mark.parametrize("text", ["Hi", "Call me", "Take me home", "Same here", "No one came"])
def test_short_english_is_kept(converter, text):
    assert converter.convert(text).text == text


@pytest.mark.parametrize(
    ("text", "sources", "sinhala"),
    [
        ("amma ta denna", ["amma ta", " ", "denna"], "අම්මාට දෙන්න"),
        ("api th yanawa", ["api th", " ", "yanawa"], "අපිත් යනවා"),
        ("oya gen ahanna", ["oya gen", " ", "ahanna"], "ඔයාගෙන් අහන්න"),
        ("apihetapansalyanawa", ["apihetapansalyanawa"], "අපි හෙට පන්සල් යනවා"),
        ("mamaphoneekakgaththa", ["mamaphoneekakgaththa"], "මම phone එකක් ගත්තා"),
        ("mamayanawa", ["mamayanawa"], "මම යනවා"),
        ("matanidimathayi", ["matanidimathayi"], "මට නිදිමතයි"),
        ("malli la enawa", ["malli la", " ", "enawa"], "මල්ලිලා එනවා"),
    ],
)
def test_spacing_is_mended_within_one_segment(converter, text, sources, sinhala):
    result = converter.convert(text)
    assert [segment.source for segment in result.segments] == sources
    assert result.text in (sinhala, sinhala.replace("අම්මාට", "අම්මට"))


@pytest.mark.parametrize("text", ["amma\nta", "amma  ta", "amma, ta"])
def test_only_a_single_space_is_ever_closed(converter, text):
    assert converter.convert(text).segments[0].source == "amma"


def test_the_dictionary_reaches_into_a_run(converter):
    assert converter.convert("apihetapansalyanawa", dictionary={"pansal": "විහාරේ"}).text == "අපි හෙට විහාරේ යනවා"


@pytest.mark.parametrize(("name", "consonants"), [("Fazmi", "ෆස්?ම"), ("Rizna", "රස්?න"), ("Nuzla", "නස්?ල")])
def test_a_name_keeps_its_consonants(converter, name, consonants):
    word = converter.convert(f"ada {name} enawa").segments[2].text
    assert word == name or re.fullmatch(consonants, re.sub("[ා-ෟ]", "", word))


@pytest.mark.parametrize(
    ("text", "sinhala"),
    [("hozdha", "හොඳ"), ("Mazgula", "මඟුල"), ("kuBura", "කුඹුර"), ("eya nae", "එයා නෑ"), ("wAge", "වගේ")],
)
def test_a_deliberate_spelling_is_obeyed_and_a_slip_is_not(converter, text, sinhala):
    assert converter.convert(text).text == sinhala


def test_a_clear_sentence_wins_over_one_correction(converter):
    taught = {"prefer": {"rata": {"රෑට": 1}}}
    assert converter.convert("ape rata diyunu karanna", **taught).text == "අපේ රට දියුණු කරන්න"
    assert converter.convert("mama rata nidaganne na", **taught).text.startswith("මම රෑට")


@pytest.mark.parametrize(
    ("text", "word"),
    [("eya mahanuwara nagaraye pihita atha", "පිහිටා"), ("govithanata yoda ganna upakaranayaki", "ගන්නා")],
)
def test_careful_text_gets_a_reading_that_comments_seldom_mean(converter, text, word):
    assert word in converter.convert(text).text.split()


def test_naming_an_english_word_spares_the_sinhala_one(converter):
    assert converter.convert("mata game yanna one", translate=["one", "game"]).text.endswith("යන්න ඕනේ")
    assert converter.convert("ape game pansala", translate=["game"]).text == "අපේ ගමේ පන්සල"


@pytest.mark.parametrize(
    ("text", "dictionary", "sinhala"),
    [
        ("mama Nuwara  Eliya giya", {"nuwara eliya": "නුවරඑළිය"}, "මම නුවරඑළිය ගියා"),
        ("nuwara eliyata yanna", {"nuwara eliya": "නුවරඑළිය", "nuwara": "මහනුවර"}, "නුවරඑළියට යන්න"),
        ("nuwara yanna", {"nuwara eliya": "නුවරඑළිය", "nuwara": "මහනුවර"}, "මහනුවර යන්න"),
        ("sanuta kiyanna", {"sanu": "සාණූ"}, "සාණූට කියන්න"),
        ("mama enawa", {"ena": "Ena"}, "මම එනවා"),
    ],
)
def test_an_entry_may_be_a_phrase_and_covers_an_ending(converter, text, dictionary, sinhala):
    assert converter.convert(text, dictionary=dictionary).text == sinhala
