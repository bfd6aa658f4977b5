"""The options for typing, the exact engine, `confidence`, and the library as people use it."""

import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from multiprocessing import get_context

import pytest
from pydantic import ValidationError

import liyanna
from liyanna.conversion.hybrid.obscenity import is_obscene


def suggested(converter, text, **options):
    return converter.convert(text, unfinished=True, suggestions=5, **options).suggestions


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("mama ged", "ගෙදර"),
        ("budu sa", "සරණයි"),
        ("mage pho", "phone"),
        ("mama gedara", "ගෙදර"),
        ("parisarawe", "පරිසරවේදීන්"),
    ],
)
def test_suggestions_finish_the_word(converter, text, word):
    assert word in suggested(converter, text)


def test_suggestions_follow_the_sentence(converter):
    assert suggested(converter, "w", context="jaya ")[0] == "වේවා"
    assert suggested(converter, "w", context="මරු ")[0] != "වේවා"


def test_the_text_is_never_a_longer_word(converter):
    assert (
        converter.convert("mama ge", unfinished=True, suggestions=5).text
        == converter.convert("mama ge", unfinished=True).text
    )


@pytest.mark.parametrize("taught", [{"dictionary": {"kasuni": "කසුනී"}}, {"prefer": {"kasuni": {"කසුනී": 2}}}])
def test_what_was_taught_is_suggested(converter, taught):
    assert "කසුනී" in suggested(converter, "ada kasu", **taught)


@pytest.mark.parametrize("text", ["ado hu", "uba pon", "gon pa", "ammata hu", "what the fu", "wes"])
def test_no_obscenity_is_a_completion(converter, text):
    assert [word for word in suggested(converter, text) if is_obscene(word) or "fuck" in word] == []


@pytest.mark.parametrize("text", ["", "mama ", "mama 5", "@mam"])
def test_without_a_last_word_nothing_is_suggested(converter, text):
    assert suggested(converter, text) == []


def test_suggestions_are_only_there_when_asked_for(converter):
    assert "suggestions" not in converter.convert("mama", unfinished=True).as_dict()
    with pytest.raises(ValidationError, match="unfinished"):
        converter.convert("mama", suggestions=3)


def test_an_unfinished_word_is_not_read_as_the_end_of_a_sentence(converter):
    ended, open_ended = (converter.convert("mama danna", unfinished=flag).segments[-1] for flag in (False, True))
    assert ended.confidence != open_ended.confidence


def test_confidence_is_low_where_a_word_is_ambiguous(converter):
    clear, doubtful = (converter.convert(text).segments[0] for text in ("gedara yanawa", "kala"))
    assert 0 < doubtful.confidence < 0.85 < clear.confidence <= 1
    assert [segment.confidence for segment in converter.convert("5 😀").segments] == [1, 1, 1]


def test_the_exact_engine_reads_letter_for_letter(converter):
    result = converter.convert("mama office 5ta www.a.lk kaaryaya", engine="exact", dictionary={"office": "office"})
    assert result.text == "මම office 5ට www.a.lk කාර්යය"


def test_only_singlish_leaves_other_texts_alone(converter):
    texts = ["mama gedara yanawa", "Thank you for the video, my friend", ""]
    results = converter.convert_many(texts, only_singlish=True, english="spell")
    assert [result.text for result in results] == ["මම ගෙදර යනවා", *texts[1:]]


def test_the_module_converts_and_has_a_version():
    assert liyanna.convert("mama office yanawa", english="spell").text == "මම ඔෆිස් යනවා"
    assert liyanna.__version__ == version("liyanna")


def test_a_converter_goes_to_another_process(converter):
    assert len(pickle.dumps(converter)) < 1000
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(converter.convert, "mama yanawa").result().text == "මම යනවා"


@pytest.mark.parametrize("missing", [float("nan"), None])
def test_a_missing_value_is_named(converter, missing):
    with pytest.raises(TypeError, match=r"texts\[1\] must be a str.*fillna"):
        converter.convert_many(["mama", missing])


def test_without_torch_the_default_engine_converts_and_a_network_names_the_command():
    program = (
        "import sys; sys.modules['torch'] = sys.modules['marisa_trie'] = None; "
        "import liyanna; c = liyanna.Converter(); "
        "print(c.engines, c.convert('mama office', english='translate').text); c.convert('mama', engine='gru')"
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program], capture_output=True, encoding="utf-8")
    assert done.stdout.startswith("('hybrid', 'exact') මම ")
    assert "pip install '.[networks]'" in done.stderr.splitlines()[-1]
