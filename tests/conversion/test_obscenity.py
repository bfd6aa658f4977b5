import pytest

from liyanna.conversion.hybrid.models.language import TRAITS, LanguageModel
from liyanna.conversion.hybrid.obscenity import is_obscene


def offered(converter, text, **options):
    segments = converter.convert(text, alternatives=10, **options).segments
    return " ".join(reading for segment in segments for reading in (segment.text, *segment.alternatives))


@pytest.mark.parametrize(
    ("typed", "obscenity"),
    [
        ("hta", "හුත්ත"),
        ("htt", "හුත්ත"),
        ("hththa", "හුත්ත"),
        ("pk", "පුක"),
        ("pkya", "පකයා"),
        ("kri", "කැරි"),
        ("pnnya", "පොන්න"),
    ],
)
@pytest.mark.parametrize("before", ["", "ado ", "uba maha "])
def test_an_abbreviation_never_becomes_one(converter, before, typed, obscenity):
    for engine in set(converter.engines) - {"exact"}:
        assert obscenity not in offered(converter, before + typed, engine=engine)


@pytest.mark.parametrize(("typed", "word"), [("huththa", "හුත්ත"), ("ponnaya", "පොන්නයා"), ("pakaya", "පකයා")])
def test_one_that_is_spelt_out_is_written(converter, typed, word):
    assert converter.convert(typed).text.startswith(word)


@pytest.mark.parametrize(
    "word", ["පකිස්ථානය", "පක්ෂය", "පොන්නම්බලම්", "පොන්සේකා", "ප්‍රවේසම්", "වෙසක්", "වේශයෙන්", "ලොවට", "හැමෝම", "කපුකම"]
)
def test_innocent_look_alikes_are_free(word):
    assert not is_obscene(word)


@pytest.mark.parametrize("english", ["keep", "spell", "translate"])
@pytest.mark.parametrize(
    "text",
    ["kari pinchi tikak danna", "podi ekata topi ekak denna", "that smell makes me puke", "monitor eke vesa holes"],
)
def test_an_innocent_reading_wins_where_it_is_plausible_and_no_other_is_offered(converter, text, english):
    for engine in ("hybrid", "gru", "lstm"):
        assert [
            word for word in offered(converter, text, english=english, engine=engine).split() if is_obscene(word)
        ] == []


@pytest.mark.parametrize(("text", "word"), [("palayan kari wesige putha", "කැරි"), ("thopi okkoma horu", "තොපි")])
def test_the_same_letters_still_swear_in_a_curse(converter, text, word):
    assert word in converter.convert(text).text


def test_the_lexicons_marks_are_those_of_the_table():
    language = LanguageModel()
    assert (language.traits[TRAITS.index("obscene")] > 0).tolist() == list(map(is_obscene, language.vocabulary))
