import re

import pytest

from liyanna.tables import read_table
from liyanna.text.endings import read_ending
from liyanna.text.patterns import expand
from liyanna.text.spans import Role, split
from tests.support.texts import KEPT, random_texts


def words(text):
    return [span.text for span in split(text) if span.role in (Role.WORD, Role.ENDING)]


def with_endings(text):
    return "".join(read_ending(span.text) if span.role is Role.ENDING else span.text for span in split(text))


@pytest.mark.parametrize("kept", [*KEPT, "abc" * 20, "\ud83d"], ids=ascii)
def test_holds_no_word(kept):
    assert words(f"onna {kept} balanna") == ["onna", "balanna"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ow.eka.hari", "ow eka hari"),
        ("hari.ne.ai", "hari ne ai"),
        ("yanna.one", "yanna one"),
        ("hondai.me potha", "hondai me potha"),
        ("hondai.Today", "hondai Today"),
        ("api.ada.giya.school", "api ada giya school"),
        ("mage site eka nimal.me", "mage site eka"),
        ("_hari_ *lassanai*", "hari lassanai"),
        ("kiwwa:dan enna", "kiwwa dan enna"),
        ("ow/na hari/waradi", "ow na hari waradi"),
        ("<mama gedara yanawa> {api heta enawa}", "mama gedara yanawa api heta enawa"),
        ('<b class="loku">hari</b>', "hari"),
        ("don`t yanna can`t", "don t yanna can t"),
        ("hari\\nmama\\n\\nyanawa", "hari mama yanawa"),
        ("```\nmama\n```\nhari", "hari"),
        ("[mage gama](https://a.example/gama) hari", "mage gama hari"),
        ("[mage gama](/rata/gama) [hari](kiwwa)", "mage gama hari kiwwa"),
        ("api 11 A eke hitiye", "api eke hitiye"),
        ("12awurudu 2days laksha5", "awurudu days laksha"),
        ("ṭikak āwa", "ṭikak āwa"),
        ("https://a.example/x\ufffcmama", "mama"),
        ("https://a.example/x😀mama", "mama"),
        ("https://a.example/x\\nmama", "mama"),
        ("mama A wage E kale U awa", "mama A wage E kale U awa"),
        ("E nisa I know", "E nisa I know"),
        ("AURUDU 70 K GIYA D", "AURUDU K GIYA D"),
        ("ganithayata A ekak, sinhala walata A.", "ganithayata ekak sinhala walata"),
        ("vitamin E bonna, A pass, A. Silva", "vitamin bonna pass Silva"),
        ("a. bath\nb. paan", "bath paan"),
    ],
)
def test_finds_words(text, found):
    assert words(text) == found.split()


@pytest.mark.parametrize(
    "text",
    [
        "padiya 120k",
        "mage salary eka nam 90k",
        "rent eka 8k",
        "budget: 50-60k",
        "laptop eka 250k",
        "mata 40k dunna",
        "45k illanawa",
        "gaththe 85K",
        "20k views",
        "4k tv",
        "subscribers 1k",
        "yaluwo 2.5k",
        "yaluwo 10k+",
        "$5k",
    ],
)
def test_k_stays_for_thousands_and_in_doubt(text):
    assert with_endings(text) == text


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("poth 3k", "poth 3ක්"),
        ("2k denna", "2ක් denna"),
        ("poth 40k", "poth 40ක්"),
        ("aurudu 30k 40k", "aurudu 30ක් 40ක්"),
        ("aurudu 2.5k", "aurudu 2.5ක්"),
        ("100ta 100k", "100ට 100ක්"),
        ("padiya 5000k", "padiya 5000ක්"),
        ("bill 1k", "bill 1ක්"),
        ("mata 40ak", "mata 40ක්"),
        ("padiya 120kta", "padiya 120kට"),
        ("laptop eka 90kta, 1.5kta", "laptop eka 90kට, 1.5kට"),
        ("7kwt 7kwth 7kwta 15kd", "7ක්වත් 7ක්වත් 7kwට 15ක්ද"),
        ("dawas 4n, 4n eka", "dawas 4න්, 4n eka"),
        ("dawas 2km, 2km", "dawas 2ක්ම, 2km"),
        ("5kwath 5kw 5kma 5kmta", "5ක්වත් 5kw 5ක්ම 5kmට"),
        ("9.45ta 2gbk 1998di 4denek 6mata", "9.45ට 2gbක් 1998දී 4දෙනෙක් 6මට"),
        ("2th 12th 2020th", "2ත් 12th 2020ත්"),
        ("90%k 500/=ta 30°Cta", "90%ක් 500/=ට 30°Cට"),
        ("A9k rs50i A/Lwalata B+k", "A9ක් rs50යි A/Lවලට B+ක්"),
    ],
)
def test_endings_on_numbers(text, written):
    assert with_endings(text) == written


def test_spans_join_back_and_every_ending_can_be_read():
    for text in random_texts(1500):
        spans = split(text)
        assert "".join(span.text for span in spans) == text
        for before, span in zip([None, *spans], spans, strict=False):
            assert span.text
            assert span.role is not Role.ENDING or (read_ending(span.text) and before.role in (Role.NUMBER, Role.CODE))


def test_patterns_mean_the_same_in_both_runtimes():
    patterns = [row[1] for row in read_table("patterns")] + [cell for row in read_table("spans") for cell in row[3::2]]
    for pattern in patterns:
        assert not re.search(r"\\[wWdDbBpPAZ]|\\[sS]", pattern.replace(r"[\s\S]", "").replace("\\\\", "")), pattern
    for pattern in (expand(cell) for row in read_table("spans") for cell in row[3::2]):
        outside_classes = re.sub(r"\\.|\[(?:\\.|[^\]\\])*\]", "x", pattern)
        assert not re.search(r"[.^$]|[*+?}]\+|\(\?[^:=!<]", outside_classes), pattern
