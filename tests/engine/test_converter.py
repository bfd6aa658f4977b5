"""One suite over both runtimes: whatever the library returns, the JavaScript engine returns."""

import random
from dataclasses import asdict

import pytest
from pydantic import ValidationError

from liyanna.conversion.options import Options
from liyanna.detection import Detector
from tests.support.texts import KEPT, SENTENCES, random_texts
from tools.extension.compare import OPEN_CONVERTER, differences

MODES = ("keep", "spell", "translate")
DICTIONARY = {
    "nimal": "නිමල්",
    "Fathima": "ෆාතිමා",
    "light  bill": "විදුලි බිල",
    "gedi 3": "ගෙඩි තුන",
    "office": "Office",
    "don't": "එපා",
    "kiri": "",
    "gedarayanawada": "ගෙදර යනවද",
    "__proto__": "මූල",
}
PREFER = {"awa": {"ආව": 1, "අව": 0}, "heta": {"හැට": 8}, "Api": {"API": 2}, "mama": {"මාමා": 1}, "constructor": {"ක": 1}}


def random_options(chance):
    choices = {
        "english": MODES,
        "engine": ["hybrid", "hybrid", "exact"],
        "alternatives": [1, 2, 5, 10],
        "context": ["api ", "මම අද ", "😀" * 100 + " hari lassana " * 3, "eya kiwwa. ", "mama " * 40],
        "dictionary": [DICTIONARY],
        "prefer": [PREFER],
        "translate": [["phone", "Light Bill"], ["one", "fan"]],
        "unfinished": [True],
        "only_singlish": [False, False, True],
    }
    options = {name: chance.choice(values) for name, values in choices.items() if chance.random() < 0.4}
    return options | {"suggestions": chance.choice([0, 1, 3, 10])} if "unfinished" in options else options


@pytest.fixture
def check(converter, fresh_copy):
    def check(calls):
        for call, python, javascript in differences(converter, fresh_copy, list(calls)):
            assert javascript == python, call

    return check


def test_sentences_in_every_mode(check):
    texts = ["", " ", *SENTENCES, *(f"onna {kept} balanna" for kept in KEPT)]
    engines = ("hybrid", "exact")
    check(
        (text, {"english": mode, "engine": engine, "alternatives": 5})
        for text in texts
        for mode in MODES
        for engine in engines
    )


def test_random_text_with_random_options(check):
    chance = random.Random(0)
    check((text, random_options(chance)) for text in [*random_texts(1000, seed=1), *SENTENCES * 10])


def test_every_key_press_of_a_sentence(check):
    options = {"unfinished": True, "suggestions": 6, "alternatives": 3, "dictionary": DICTIONARY, "prefer": PREFER}
    check((text[:end], options) for text in SENTENCES for end in range(1, len(text) + 1))


def test_long_texts(check):
    texts = [
        " ".join(SENTENCES),
        "\n".join(SENTENCES),
        " ".join(SENTENCES[:2] * 40),
        "lankawe" * 6,
        "ai" * 24,
        "k" * 48,
    ]
    check((text, {"alternatives": 2, "unfinished": True, "suggestions": 3}) for text in texts)


def test_a_difference_is_noticed(converter, fresh_copy, monkeypatch):
    """The comparison itself can fail."""
    convert = converter.convert
    monkeypatch.setattr(converter, "convert", lambda text, **options: convert(text, alternatives=2))
    assert differences(converter, fresh_copy, [("kala", {"alternatives": 1})])


def test_detect(node):
    texts, detector = ["", *SENTENCES, *random_texts(200)], Detector()
    found = node(OPEN_CONVERTER + "return input.map((text) => converter.detect(text));", texts)
    assert found == [asdict(detector.detect(text)) for text in texts]


def test_both_have_the_same_options(node):
    assert node('return (await load("options.js")).withDefaults({ english: undefined });') == Options().model_dump()


def test_both_refuse_bad_options(node):
    wrong = [
        {"english": "sinhala"},
        {"engine": "best"},
        {"alternatives": 11},
        {"alternatives": 1.5},
        {"context": None},
        {"dictionary": {"mama": 1}},
        {"dictionary": ["mama"]},
        {"prefer": {"mama": {"මම": -1}}},
        {"translate": "phone"},
        {"suggestions": 3},
        {"colour": "red"},
    ]
    attempt = """
        return input.map((call) => {
          try { converter.convert(...call); } catch (error) { return `${error.name}: ${error.message}`; }
        });
    """
    *messages, network, text = node(
        OPEN_CONVERTER + attempt, [*(["mama", each] for each in [*wrong, {"engine": "gru"}]), [5]]
    )
    for options, message in zip(wrong, messages, strict=True):
        assert message.startswith("TypeError") and next(iter(options)) in message
        with pytest.raises(ValidationError):
            Options(**options)
    assert "hybrid, exact" in network
    assert text == "TypeError: the text must be a string"
