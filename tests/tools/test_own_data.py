"""From a folder of a few lines to a zoo that the converter loads, with each command as a user runs it."""

import shutil

import pytest
from click.testing import CliRunner

from liyanna import Converter
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.zoo import SHIPPED_ZOO
from tools.evaluation import accuracy as evaluate
from tools.evaluation import parts as evaluate_parts
from tools.evaluation import scenarios as evaluate_scenarios
from tools.training import train_context, train_lattice, tune_weights
from tools.training.lattice import labelled

HEADER = "singlish\tkeep\tspell\ttranslate\n"
HELD_OUT = "රහස් වචන පේළියක් මෙන්න"
FILES = {
    "sinhala/chat/talk.txt": "මම ගෙදර යනවා\nඅපි ගෙදර යනවා\nමම හෙට එනවා\nඅපි හෙට එනවා\nඔයා ගෙදර එනවද\n" * 2 + f"{HELD_OUT}\n",
    "sinhala/formal/news.txt": f"ඔහු හෙට ගෙදර යයි.\nඔහු ගෙදර යයි.\n{HELD_OUT}.\n",
    "singlish/comments.txt": "mama gedara yanawa\napi heta enawa\nmm gdr ynwa\n",
    "english/frequencies.txt": "the 90\nbook 9\n",
    "pairs/my-words-train.tsv": "ගෙදර\tgedara\t3\nමම\tmama\t2\n"
    "යනවා\tyanawa\t2\nඑනවා\tenawa\t2\nහෙට\theta\t1\nඅපි\tapi\t1\n",
    "pairs/comments.tsv": HEADER + "mama book eka genawa\tමම book එක ගෙනාවා\t\t\n",
    "eval/comments-dev.tsv": HEADER
    + f"api gedara enawa\tඅපි ගෙදර එනවා\t\t\nmage book eka\tමගේ book එක\tමගේ බුක් එක\tමගේ පොත\nrahas\t{HELD_OUT}\t\t\n",
}


def run(command, *arguments, exit_code=0):
    result = CliRunner().invoke(command.main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    for name, text in FILES.items():
        (home / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        # As Notepad saves it.
        (home / "data" / name).write_text(text, "utf-8-sig", newline="\r\n")
    shutil.copytree(SHIPPED_ZOO, home / "zoo")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        patch.setattr(labelled, "read_table", lambda name: [["mm", "මම"]])
        run(train_lattice, "--data", "data", "--zoo", "zoo", "--rounds", 2)
        run(train_context, "--zoo", "zoo", "--steps", 2)
        run(tune_weights, "--data", "data", "--zoo", "zoo", "--rounds", 1)
        yield home


def test_the_zoo_converts(home):
    converter = Converter(home / "zoo")
    assert converter.convert("mama heta gedara yanawa").text == "මම හෙට ගෙදර යනවා"
    assert converter.cards["language"].settings["words"] < 50


def test_an_evaluation_sentence_is_not_learned(home):
    assert LanguageModel(home / "zoo").word_id("රහස්") < 0


def test_training_resumes_to_the_same_models(home):
    def checksums():
        return [Converter(home / "zoo").cards[name].sha256 for name in ("language", "spelling")]

    before = checksums()
    assert "round-2: resumed" in run(train_lattice, "--data", "data", "--zoo", "zoo", "--rounds", 2)
    assert "at step 2" in run(train_context, "--zoo", "zoo", "--steps", 2)
    assert checksums() == before


def test_the_check_fails_when_accuracy_falls(home):
    arguments = ("--data", "data", "--zoo", "zoo")
    assert "comments-dev    keep       WER" in run(evaluate, *arguments, "--record")
    run(evaluate, *arguments, "--check")
    (home / "results/hybrid/comments-dev.keep.tsv").write_text("row\terrors\twords\n1\t0\t3\n")
    assert "worse than the recorded" in run(evaluate, *arguments, "--check", exit_code=1)


def test_the_reports_run(home):
    assert "| none | yes | 1 |" in run(evaluate_scenarios, "--data", "data", "--zoo", "zoo")
    assert "| the trigram model |" in run(evaluate_parts, "--data", "data", "--zoo", "zoo")
