import shutil
import subprocess
import sys

import pytest

from liyanna.conversion.hybrid.constants import number
from liyanna.detection import WINDOW, Detection, Detector, latin_words
from liyanna.zoo import SHIPPED_ZOO, ModelError


@pytest.mark.parametrize(
    "text",
    [
        "mama gedara yanawa",
        "MAMA GEDARA YANAWA",
        "māma gedara yanavā",
        "mt hta ynn bri wei",
        "mt hospital ekt ynn one",
        "mt slli one",
        "price ek kiyd",
        "mm ennm",
        "subha pathum",
        "bus ek awd",
        "assignment ek krd",
        "oyt kohomd",
        "lassanai",
        "oya.heta.enawada",
        "hariiiiii lassanaiiiii 😍😍",
        "office eke meeting ekak thiyenawa, call me later",
        "@nimal meka balanna https://example.com/the/latest/news/of/the/day",
        "මම ගෙදර යනවා. oyath enawada?",
    ],
)
def test_singlish_is_found(detector, text):
    assert detector.detect(text).singlish


@pytest.mark.parametrize(
    "text",
    [
        "I am going home now",
        "hi",
        "ok",
        "Thank you",
        "pls call me asap",
        "gr8 thx bro",
        "Happy birthday Nimali",
        "Proud to be from Sri Lanka",
        "Kumar Sangakkara is the best batsman",
        "main kal ghar ja raha hoon",
        "naan veetukku poren, nalla irukku",
        "uuwi na ako bukas",
        "mañana voy a la casa de mi madre",
        "ich gehe morgen nach Hause",
        "මට hospital එකට යන්න ඕනේ",
        "Dialog එකේ data package එක හොඳයි",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b",
    ],
)
def test_other_text_is_not(detector, text):
    assert not detector.detect(text).singlish


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "මම ගෙදර යනවා",
        "😀 123 !!",
        "https://example.com/mama-gedara-yanawa",
        "www.gedarayanawa.lk",
        "youtu.be/gedarayanawa",
        "@gedara_yanawa #mamagedarayanawa",
        "gedara.yanawa@example.com",
        "gedara_yanawa.pdf",
    ],
)
def test_text_without_latin_prose_scores_zero(detector, text):
    assert detector.detect(text) == Detection(singlish=False, probability=0.0)


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Nimal Perera, Kumari Jayasinghe, Ruwan Fernando", False),
        ("Galle Matara Kurunegala Anuradhapura Badulla", False),
        ("janadhipathivarayage prakashaya anuva arthika prathisanskarana kriyathmaka kere", False),
        ("naan naalaikku veetukku poren, romba nalla irukku", True),
        ("main kal ghar ja raha hoon", True),
        ("njan naale veettil pokum, ningal varunnundo", True),
    ],
)
def test_only_other_languages_fall_low_enough_for_the_engine_to_leave_them(detector, text, foreign):
    assert (detector.detect(text).probability <= number("foreign probability")) == foreign


def test_the_model_is_within_270_kb():
    assert sum(file.stat().st_size for file in (SHIPPED_ZOO / "detector").iterdir()) <= 270_000


def test_words_are_folded():
    assert latin_words("Mamā  GEDARAAAA,yanawa 5k") == ["mama", "gedaraa", "yanawa", "k"]


def test_only_the_end_of_a_long_text_is_read(detector):
    english, singlish = "this is plain English. " * WINDOW, "mama gedara yanawa. " * WINDOW
    assert detector.detect(english + singlish) == Detection(singlish=True, probability=1.0)
    assert detector.detect(singlish + english) == Detection(singlish=False, probability=0.0)


def test_damaged_weights_are_named(tmp_path):
    shutil.copytree(SHIPPED_ZOO / "detector", tmp_path / "detector")
    (tmp_path / "detector/weights.npy").write_bytes(b"not weights")
    with pytest.raises(ModelError, match=r"weights\.npy"):
        Detector(tmp_path)


def test_detection_does_not_import_torch():
    program = "import sys, liyanna.detection as d; d.Detector().detect('mama'); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
