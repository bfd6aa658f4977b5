import pytest

from liyanna.text.sinhala import clean, is_well_formed, join_conjuncts


@pytest.mark.parametrize(
    ("faulty", "mended"),
    [
        ("අ\u0dcfදරය", "ආදරය"),
        ("අ\u0dd0ති", "ඇති"),
        ("එ\u0dcaක", "ඒක"),
        ("ක\u0dd9\u0dcf", "ක\u0ddc"),
        ("ව\u0dd9\u0dd9ද්\u200dය", "වෛද්\u200dය"),
        ("ප\u200d්\u200dරශ්න", "ප්\u200dරශ්න"),
        ("වල\u200d\u200dට", "වලට"),
        ("ආරක්\u200dෂක", "ආරක්ෂක"),
        ("කාර්\u200dයය", "කාර්යය"),
        ("ප් රති", "ප්\u200dරති"),
        ("හරි\u0dd2", "හරි"),
    ],
)
def test_clean_mends(faulty, mended):
    assert clean(faulty) == mended
    assert clean(mended) == mended


def test_a_space_between_words_stays():
    assert clean("පොත් රාක්කය") == "පොත් රාක්කය"


@pytest.mark.parametrize("word", ["ශ්\u200dරී", "විද්\u200dයාව", "දුම්රිය", "කාර්යය"])
def test_joiners_go_only_in_conjuncts(word):
    assert join_conjuncts(word.replace("\u200d", "")) == word


@pytest.mark.parametrize(("word", "good"), [("ලංකාව", True), ("ාම", False), ("අ්", False), ("ක්ං", False), ("", False)])
def test_well_formed(word, good):
    assert is_well_formed(word) is good
