"""A language that the project has never seen, from its word list to /tl."""

import pytest
from click.testing import CliRunner

from liyanna.web.app import create_app
from liyanna.web.settings import Settings
from liyanna.zoo import SHIPPED_ZOO, ModelError, read_card
from tools.evaluation import words as evaluate_words
from tools.training import train_words

TAMIL = "அம்மா\tamma\t1\nமரம்\tmaram\t1\nகடல்\tkadal\t1\n"


def invoke(command, *arguments):
    return CliRunner().invoke(command.main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def zoo(tmp_path):
    """Without Hindi and Malayalam."""
    (tmp_path / "zoo").mkdir()
    for card in SHIPPED_ZOO.glob("*/card.json"):
        if not card.parent.name.startswith("words-"):
            (tmp_path / "zoo" / card.parent.name).symlink_to(card.parent)
    return tmp_path / "zoo"


def test_a_word_list_becomes_a_language_of_the_server(tmp_path, zoo, converter):
    (tmp_path / "tamil").mkdir()
    for part in ("train", "dev"):
        (tmp_path / "tamil" / f"words-{part}.tsv").write_text(TAMIL, "utf-8")
    options = "--data", tmp_path, "--zoo", zoo, "--work", tmp_path / "work", "--steps", 200
    result = invoke(train_words, *options, "--language", "ta", "--lists", "tamil")
    assert result.exit_code == 0, result.output
    card = read_card(zoo / "words-ta")
    assert card.command.endswith("--steps 200 --seed 1 --language ta --lists tamil")
    assert ([source.path for source in card.data], card.scores["dev_accuracy"]) == (["tamil/words-train.tsv"], 1)

    client = create_app(Settings(zoo=zoo), converter).test_client()
    assert client.get("/v1/models").json["languages"] == ["si", "ta"]
    assert client.get("/tl/ta/Maram!").json["result"][0] == "மரம்!"

    (zoo / "words-ta" / "network.pt").write_bytes(b"")
    with pytest.raises(ModelError, match=r"words-ta/network\.pt is damaged"):
        create_app(Settings(zoo=zoo), converter)


def test_a_zoo_without_other_languages_serves_sinhala(zoo, converter):
    client = create_app(Settings(zoo=zoo), converter).test_client()
    assert [client.get(f"/tl/{language}/mama").status_code for language in ("si", "hi")] == [200, 404]


@pytest.mark.parametrize("code", ["si", "Tamil", "../ta"])
def test_a_code_that_could_not_be_served_is_refused(tmp_path, code):
    result = invoke(train_words, "--data", tmp_path, "--zoo", tmp_path, "--lists", "tamil", "--language", code)
    assert (result.exit_code, "two or three small letters" in result.output) == (2, True)


def test_a_list_is_scored_through_the_server(tmp_path, server):
    (tmp_path / "words-test.tsv").write_text("भारत\tbharat\t1\nपानी\tkitab\t1\n", "utf-8")
    options = "--data", tmp_path, "--lists", ".", "--part", "test", "--url", server.url
    assert "2 words: accuracy 0.5000, top_5 0.5000" in invoke(evaluate_words, *options, "--language", "hi").output
    assert "answered 404" in invoke(evaluate_words, *options, "--language", "xx").output
