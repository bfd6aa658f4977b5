import pytest

from liyanna.conversion.hybrid.obscenity import may_offer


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
    for engine in converter.engines:
        assert obscenity not in offered(converter, before + typed, engine=engine)


@pytest.mark.parametrize(("typed", "word"), [("huththa", "හුත්ත"), ("ponnaya", "පොන්නයා"), ("pakaya", "පකයා")])
def test_one_that_is_spelt_out_is_written(converter, typed, word):
    assert converter.convert(typed).text.startswith(word)


@pytest.mark.parametrize(
    "word", ["පකිස්ථානය", "පක්ෂය", "පොන්නම්බලම්", "පොන්සේකා", "ප්‍රවේසම්", "වෙසක්", "වේශයෙන්", "ලොවට", "හැමෝම", "කපුකම"]
)
def test_innocent_look_alikes_are_free(word):
    assert may_offer(word, "x")
