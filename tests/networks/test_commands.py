"""Each training command from end to end, on a few lines of data."""

from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.neural.sentence_engine import SentenceEngine
from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.zoo import SHIPPED_ZOO
from tools.training import train_gru, train_lstm
from tools.training.networks.singlish.comments import CommentPairs, RunPair
from tools.training.networks.singlish.swaps import Slot, Swaps
from tools.training.networks.singlish.words import WordPairs

HEADER = "singlish\tkeep\tspell\ttranslate\n"
FILES = {
    "pairs/dakshina-words-train.tsv": "ගෙදර\tgedara\t3\nපොත\tpotha\t1\nමම\tmama\t2\n",
    "pairs/dakshina-words-dev.tsv": "මම\tmma\t1\nගස\tgasa\t1\n",
    "pairs/comments-train.tsv": HEADER + "class ekata yamu\tclass එකට යමු\tක්ලාස් එකට යමු\tපන්තියට යමු\n",
    "eval/comments-dev.tsv": HEADER + "mage book eka\tමගේ book එක\tමගේ බුක් එක\tමගේ පොත\n",
    "sinhala/chat/talk.txt": "මම ගෙදර යනවා\nඅපි හෙට පන්තියට යමු\n",
    "singlish/comments.txt": "mama gedara yanawa\nsuper video ekak\n",
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def modes():
    return EnglishModes(SHIPPED_ZOO, LanguageModel(SHIPPED_ZOO))


@pytest.mark.parametrize(
    ("command", "load", "score"),
    [(train_gru, WordNetwork, "dev_cer"), (train_lstm, SentenceEngine, "dev_translate_wer")],
)
def test_a_command_trains_exports_scores_and_resumes(command, load, score, data, tmp_path, monkeypatch):
    zoo = tmp_path / "zoo"
    zoo.mkdir()
    for name in ("language", "spelling", "context", "weights", "english", "detector"):
        (zoo / name).symlink_to(SHIPPED_ZOO / name)
    monkeypatch.setattr(command, "_ROUND_PAIRS", 100)

    def run():
        arguments = ["--data", data, "--zoo", zoo, "--work", tmp_path / "work", "--steps", 2, "--seed", 5]
        result = CliRunner().invoke(command.main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output, load(zoo).model.card

    _, card = run()
    assert card.command.endswith("--steps 2 --seed 5")
    assert score in card.scores
    assert "pairs/comments-train.tsv" in [source.path for source in card.data]
    output, again = run()
    assert "at step 2" in output
    assert again.scores == card.scores


def test_dev_words_are_in_no_training_pair(data):
    words = {word for _, word in WordPairs(data, SHIPPED_ZOO).draw(20_000, 0.5, np.random.default_rng(1))}
    assert {"ගෙදර", "පොත", "යමු"} <= words
    assert not {"මම", "ගස"} & words


def test_a_label_is_shared_out_among_the_typed_words(modes):
    row = {"singlish": "ada class ekata yamu, bro", "keep": "අද class එකට යමු, bro", "translate": "අද පාඩමට යමු, මල්ලී"}
    assert list(CommentPairs(SHIPPED_ZOO, modes).labelled(row)) == [
        RunPair(("ada", "CLASS", "ekata", "yamu"), ("අද", "පාඩමට", "", "යමු")),
        RunPair(("BRO",), ("මල්ලී",)),
    ]


def test_swaps_put_in_english_with_the_marker_that_the_sinhala_form_calls_for(modes):
    swapped = list(Swaps(modes).apply([["පන්තියට"]] * 100, Random(1)))
    assert [Slot("CLASS", "පන්තියට"), Slot("එකට", "")] in swapped
    assert [Slot("පන්තියට", "පන්තියට")] in swapped
