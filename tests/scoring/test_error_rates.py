import pytest

import liyanna
from liyanna.scoring.error_rates import cer, fold, wer, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Phone එක, 8.30ට!", ["phone", "එක", "8", "30ට"]),
        ("ශ්\u200dරී ලංකා", ["ශ්රී", "ලංකා"]),
        ("ප\u0dd9\u0dcfත", ["පොත"]),
        ("හරි❤️❤️ 👨‍👩‍👧 ℹ️ 1️⃣ a_b", ["හරි", "1", "a", "b"]),
        ("வணக்கம் नमस्ते Café", ["வணக்கம்", "नमस्ते", "café"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("one", "other"), [("පුළුවන්", "පුලුවං"), ("හොඳ", "හොද"), ("ඕනේ", "ඕනෙ"), ("යනවා", "යනව"), ("ගණන", "ගනන")]
)
def test_fold_merges_spellings_that_writers_disagree_on(one, other):
    assert fold(one) == fold(other)


def test_fold_keeps_vowel_length_inside_a_word():
    assert fold("මාල") != fold("මල")


def test_wer_is_over_the_corpus_and_not_a_mean_of_sentences():
    outputs, references = ["නෑ", "මම අද ගෙදර යනව"], ["ඔව්", "මම අද ගෙදර යනවා."]
    assert wer(outputs, references) == liyanna.score(outputs, references).wer == 2 / 5
    assert wer(outputs, references, folded=True) == 1 / 5


def test_cer_counts_code_points_and_the_spaces_between_words():
    assert cer(["මම  යනව!"], ["මම යනවා"]) == 1 / 7
    assert liyanna.score("මම  යනව!", "මම යනවා").cer == pytest.approx(1 / 7)


def test_wrong_text_in_another_script_is_wrong():
    assert wer(["வணக்கம்"], ["நன்றி"]) == 1


def test_a_reference_without_words_does_not_divide_by_zero():
    assert wer(["👍"], ["👍"]) == 0
    assert wer(["හරි"], ["👍"]) == 1


def test_unequal_lists_give_both_counts():
    with pytest.raises(ValueError, match="2 outputs and 1 references"):
        wer(["අ", "ආ"], ["අ"])
