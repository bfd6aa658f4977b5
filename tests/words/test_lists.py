import pytest

from tools.training.words.accuracy import word_scores
from tools.training.words.lists import Word, read_words


@pytest.mark.parametrize(
    "text",
    [
        "कमल\tkamal\t2\nज\u093cरा\tzaraa\t1\n",
        "\ufeffकमल \tKamal\r\n\r\n\u095bरा\t zarā\t\r\n\t\t\r\n",
        '"कमल"\t"kamal"\t"2"\t\n"ज\u093cरा"\t"zaraa"\t"1"\t\n',
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "words-train.tsv").write_text(text, "utf-8", newline="")
    assert read_words(tmp_path, "train") == [Word("kamal", ("कमल",)), Word("zaraa", ("ज\u093cरा",))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, r"has no \*words-train.tsv"),
        ("\n", "has no words"),
        ("कमल,kamal,1\n", "row 1 has no tab"),
        ("word\ttyped\nकमल\tkamal\n", "row 1 must be one word .* no header"),
        ("कमल\tkamal\nkamal\tकमल\n", "row 2 must be one word in its own script"),
        ("लाल महल\tlal mahal\n", "row 1 must be one word"),
    ],
)
def test_a_bad_list_is_explained(tmp_path, text, message):
    if text:
        (tmp_path / "words-train.tsv").write_text(text, "utf-8")
    with pytest.raises(SystemExit, match=message):
        read_words(tmp_path, "train")


def test_any_listed_spelling_is_right_and_no_answer_is_wrong():
    words = [Word("", ("ab", "abc")), Word("", ("xy",)), Word("", ("p",)), Word("", ("qrst",))]
    candidates = [["abc"], ["x", *"123", "xy"], [*"12345", "p"], []]
    assert word_scores(candidates, words) == {"accuracy": 0.25, "top_5": 0.5, "cer": 6 / 10}
