import pytest
from pydantic import ValidationError

from liyanna.conversion.hybrid.models.language import LanguageModel


@pytest.mark.parametrize(
    ("singlish", "sinhala"),
    [
        ("mt hospital ekt ynn one", "මට hospital එකට යන්න ඕනේ"),
        ("api heta pansal yanawa", "අපි හෙට පන්සල් යනවා"),
        ("api hta pnsl ynwa", "අපි හෙට පන්සල් යනවා"),
        ("API HETA PANSAL YANAWA", "අපි හෙට පන්සල් යනවා"),
        ("apa rata gana hithanna", "අපේ රට ගැන හිතන්න"),
        ("niyamaaaai puthaaa", "නියමයි පුතා"),
        ("ṭikak inna", "ටිකක් ඉන්න"),
        ("lassana endumak", "ලස්සන ඇඳුමක්"),
        ("waidya wrththiya", "වෛද්‍ය වෘත්තිය"),
        ("amba gedi 3k 4.15ta ewanna", "අඹ ගෙඩි 3ක් 4.15ට එවන්න"),
        ("20k subscribers innawa", "20k subscribers ඉන්නවා"),
        ("mage friendla awa", "මගේ friendලා ආවා"),
        ("I don't like this game at all", "I don't like this game at all"),
        ("ape game pansala", "අපේ ගමේ පන්සල"),
        ("", ""),
    ],
)
def test_converts(converter, singlish, sinhala):
    assert converter.convert(singlish).text == sinhala


def test_kinds(converter):
    segments = converter.convert("mage phone eka 😀").segments
    assert [(segment.source, segment.kind) for segment in segments if segment.source != " "] == [
        ("mage", "sinhala"),
        ("phone", "english"),
        ("eka", "sinhala"),
        ("😀", "other"),
    ]


def test_an_emoji_sequence_is_not_cut_up(converter):
    assert [segment.source for segment in converter.convert("hari🇱🇰👩🏽‍🌾").segments] == ["hari", "🇱🇰", "👩🏽‍🌾"]


def test_a_word_outside_the_lexicon_is_spelt(converter):
    word = converter.convert("eyage nama gumbalawaththe").segments[-1].text
    assert word in ("ගුඹලවත්තේ", "ගුඹලාවත්තේ")
    assert LanguageModel().word_id(word) < 0


def test_context_guides_and_is_not_returned(converter):
    assert converter.convert("one", context="I will take the blue ").text == "one"
    assert converter.convert("one", context="මට ගෙදර යන්න ").text == "ඕනේ"


@pytest.mark.parametrize("text", ["mata gedara yanna one", "I will take the blue one", "mage car eka hari"])
def test_dots_typed_for_spaces_do_not_cut_the_context(converter, text):
    assert converter.convert(text.replace(" ", ".")).text == converter.convert(text).text.replace(" ", ".")


def test_only_the_end_of_the_context_is_read(converter):
    assert converter.convert("one", context="the blue " * 100_000 + "මට ගෙදර යන්න ").text == "ඕනේ"


def test_the_exact_reading_is_the_last_alternative(converter):
    assert converter.convert("danna", alternatives=3).segments[0].alternatives[-1] == "ඩන්න"


def test_english_is_offered_beside_sinhala(converter):
    assert "one" in converter.convert("mata yanna one", alternatives=10).segments[-1].alternatives


@pytest.mark.parametrize("english", ["keep", "spell", "translate"])
def test_the_dictionary_always_wins(converter, english):
    dictionary = {"mama": "මාමා", "office": "Office", "4n": "දුරකථනය"}
    for engine in converter.engines:
        conversion = converter.convert("Mama office 4n @mama", dictionary=dictionary, english=english, engine=engine)
        assert conversion.text == "මාමා Office දුරකථනය @mama"


def test_the_dictionary_tells_cases_apart(converter):
    assert converter.convert("kala kaLa", dictionary={"kala": "කල", "kaLa": "කළ"}).text == "කල කළ"


def test_one_choice_teaches_a_name(converter):
    assert converter.convert("mage nama sanu", prefer={"sanu": {"සාණූ": 1}}).text == "මගේ නම සාණූ"


def test_one_choice_does_not_overrule_context_but_many_do(converter):
    assert converter.convert("mage car eka", prefer={"eka": {"ඒක": 1}}).text == "මගේ car එක"
    assert converter.convert("mage car eka", prefer={"eka": {"ඒක": 100}}).text == "මගේ car ඒක"


def test_a_preferred_english_word_keeps_its_case(converter):
    assert converter.convert("Mama yanawa", prefer={"mama": {"mama": 3}}).text == "Mama යනවා"


def test_the_word_network_alone(converter):
    segments = converter.convert("mama office yanawa 5ta", engine="gru", alternatives=3).segments
    assert "".join(segment.text for segment in segments[2:]) == "office යනවා 5ට"
    assert len(segments[4].alternatives) == 3


@pytest.mark.parametrize("options", [{"english": "drop"}, {"alternatives": 11}, {"colour": "red"}])
def test_bad_options_are_refused(converter, options):
    with pytest.raises(ValidationError, match=next(iter(options))):
        converter.convert("mama", **options)


def test_one_text_is_not_taken_for_many(converter):
    with pytest.raises(TypeError, match="use convert"):
        converter.convert_many("mama")
