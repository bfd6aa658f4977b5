import pytest

from liyanna.text.spans import Role, split


def words(text):
    return [span.text for span in split(text) if span.role in (Role.WORD, Role.ENDING)]


@pytest.mark.parametrize(
    "literal",
    [
        "https://a.example/mage_gama?eka=1#hari",
        "www.mage-gama.lk",
        "magegama.com",
        "kade.co.uk/ape/badu",
        "youtu.be/mama",
        "localhost:8000/mage",
        "nimal.mama@gama.example",
        "@nimal.mama",
        "#mage_rata",
        "#ලංකාව",
        "mage_liyuma.docx",
        "gedara-wada.final.pdf",
        "C:\\mage\\gama",
        "/home/mama/poth",
        "&amp;",
        "<br>",
        "12kg",
        "3 km",
        "21st",
        "7:15 p.m.",
        "Rs.400",
        "A/L",
        "covid19",
        "4to",
        "2morrow",
        ":P",
        ";-p",
        "xD",
        "T_T",
        "Straße",
        "привет",
        "abc" * 20,
    ],
)
def test_holds_no_word(literal):
    assert words(f"onna {literal} balanna") == ["onna", "balanna"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ow.eka.hari", ["ow", "eka", "hari"]),
        ("hari.ne.ai", ["hari", "ne", "ai"]),
        ("_hari_ *lassanai*", ["hari", "lassanai"]),
        ("kiwwa:dan enna", ["kiwwa", "dan", "enna"]),
        ("9.45ta 3k 2gbk 1998di 4denek", ["ta", "k", "k", "di", "denek"]),
        ("20k views", ["views"]),
        ("ṭikak āwa", ["ṭikak", "āwa"]),
        ("https://a.example/x\ufffcmama", ["mama"]),
        ("https://a.example/x😀mama", ["mama"]),
    ],
)
def test_finds_words(text, found):
    assert words(text) == found
