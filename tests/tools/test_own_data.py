"""From a folder of a few lines to a zoo that the converter loads, with each command as a user runs it."""

import shutil

import pytest
from click.testing import CliRunner

from liyanna import Converter
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.zoo import SHIPPED_ZOO
from tools.evaluation import accuracy as evaluate
from tools.evaluation import obscenity, typing_aids
from tools.evaluation import parts as evaluate_parts
from tools.evaluation import scenarios as evaluate_scenarios
from tools.training import train_context, train_lattice, train_ranker, tune_weights
from tools.training.checkpoints import run_folder
from tools.training.choices import draw, merge
from tools.training.choices.store import key, read_choices
from tools.training.lattice import labelled
from tools.training.lattice.held_out import HeldOut
from tools.training.written import store as written

HEADER = "singlish\tkeep\tspell\ttranslate\n"
ARGUMENTS = ("--data", "data", "--zoo", "zoo")
HELD_OUT = "රහස් වචන පේළියක් මෙන්න"
FILES = {
    "sinhala/chat/talk.txt": "මම ගෙදර යනවා\nඅපි ගෙදර යනවා\nමම හෙට එනවා\nඅපි හෙට එනවා\nමාමා ගෙදර එනවද\n" * 2 + f"{HELD_OUT}\n",
    "sinhala/formal/news.txt": f"ඔහු හෙට ගෙදර යයි.\nඔහු ගෙදර යයි.\n{HELD_OUT}.\n",
    "singlish/comments.txt": "mama gedara yanawa\napi heta enawa\nmm gdr ynwa\n",
    "english/frequencies.txt": "the 90\nbook 9\n",
    "pairs/my-words-train.tsv": "ගෙදර\tgedara\t3\nමම\tmama\t2\n"
    "යනවා\tyanawa\t2\nඑනවා\tenawa\t2\nහෙට\theta\t1\nඅපි\tapi\t1\n",
    "pairs/comments.tsv": HEADER
    + "mama book eka genawa\tමම book එක ගෙනාවා\t\t\nmama enawa\tමාමා එනවා\t\t\nmama yanawa\tමම යනවා\t\t\n",
    "../written/ambiguous.tsv": "word\tsentence\nමාමා\tපොඩි මාමා හෙට එනවා\nමම\tමම හෙට ගෙදර යනවා\n",
    "../written/everyday.txt": "^නිමල් හෙට book එක ගෙනාවා\n^නිමල් ගෙදර යනවා\n",
    "../written/names.tsv": "nimal\tනිමල්\n",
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
        patch.setattr(written, "FOLDER", home / "written")
        run(train_lattice, *ARGUMENTS, "--afresh")
        run(train_context, *ARGUMENTS, "--steps", 2, "--afresh", "--hidden", 16)
        run(train_context, *ARGUMENTS, "--steps", 2)
        run(train_ranker, *ARGUMENTS)
        run(tune_weights, *ARGUMENTS)
        yield home


def test_the_zoo_converts(home):
    converter = Converter(home / "zoo")
    assert converter.convert("mama heta gedara yanawa").text == "මම හෙට ගෙදර යනවා"
    assert converter.cards["language"].settings["words"] < 50


def test_the_written_sentences_add_their_words(home):
    assert LanguageModel(home / "zoo").word_id("නිමල්") >= 0


def test_an_evaluation_sentence_is_not_learned(home):
    assert LanguageModel(home / "zoo").word_id("රහස්") < 0


def test_a_near_copy_of_an_evaluation_sentence_is_held_out(tmp_path):
    (tmp_path / "eval").mkdir()
    (tmp_path / "eval/a-dev.tsv").write_text("singlish\nada ude api okkoma muhude nanna giya\n")
    assert "Iye ude, api okkoma muhude nanna awa" in HeldOut(tmp_path)
    assert "iye ude api okkoma muhude giya" not in HeldOut(tmp_path)


def test_a_checkpoint_belongs_to_its_data_and_settings(tmp_path):
    (tmp_path / "text").write_text("one")
    first = run_folder(tmp_path, tmp_path / "text", 1)
    assert first == run_folder(tmp_path, tmp_path / "text", 1) != run_folder(tmp_path, tmp_path / "text", 2)
    (tmp_path / "text").write_text("two")
    assert run_folder(tmp_path, tmp_path / "text", 1) != first


def test_a_network_is_not_fine_tuned_twice(home):
    assert "fine-tuned already" in run(train_ranker, *ARGUMENTS, exit_code=1)


def test_a_small_corpus_extends_the_shipped_vocabulary_and_spares_the_files_in_use(tmp_path):
    (tmp_path / "data/sinhala/chat").mkdir(parents=True)
    (tmp_path / "data/sinhala/chat/club.txt").write_text("අපි ටිංගාලෝ ගහනවා\nහෙට ටිංගාලෝ තියෙනවා\n", "utf-8")
    zoo = shutil.copytree(SHIPPED_ZOO, tmp_path / "zoo")
    running, text = Converter(zoo), "mama tingalo balanna rohalata giya"
    before = running.convert(text).text
    run(train_lattice, "--data", tmp_path / "data", "--zoo", zoo)
    assert Converter(zoo).convert(text).text == "මම ටිංගාලෝ බලන්න රෝහලට ගියා" != before
    assert running.convert(text).text == before


def test_a_sheet_of_doubtful_words_is_drawn_and_merged(home):
    header, *rows = run(draw, "--data", "data", "--zoo", SHIPPED_ZOO, "--below", 2).splitlines()
    (row,) = (row for row in rows if "[api] [heta] [enawa]" in row)
    (home / "sheet.tsv").write_text(f"{header}\n{row}අපි = ?\n", "utf-8")
    run(merge, "sheet.tsv", "--choices", "mine.tsv")
    assert read_choices(home / "mine.tsv") == {key("api heta enawa"): ("doubt", {0: "අපි", 4: "=", 9: "?"})}
    (home / "sheet.tsv").write_text(f"{header}\n{row}අපි\n", "utf-8")
    assert "1 readings for 3 words" in run(merge, "sheet.tsv", "--choices", "mine.tsv", exit_code=1)


def test_the_check_fails_when_accuracy_falls(home):
    assert "comments-dev    keep       WER" in run(evaluate, *ARGUMENTS, "--record")
    run(evaluate, *ARGUMENTS, "--check")
    (home / "results/hybrid/comments-dev.keep.tsv").write_text("row\terrors\twords\n1\t0\t3\n")
    assert "worse than the recorded" in run(evaluate, *ARGUMENTS, "--check", exit_code=1)


def test_the_reports_run(home):
    assert "| none | yes | 1 |" in run(evaluate_scenarios, "--data", "data", "--zoo", "zoo")
    assert "| the bigrams |" in run(evaluate_parts, *ARGUMENTS)
    assert "keys saved" in run(typing_aids, *ARGUMENTS)
    assert "innocent words" in run(obscenity, *ARGUMENTS)
