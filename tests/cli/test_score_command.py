import json
import unicodedata
from pathlib import Path
from typing import get_args

import pytest

import liyanna
from liyanna.cli.score import TOKENIZERS
from liyanna.scoring.schema import TokenizerName
from tests.support.files import workbook

OUTPUTS = ["මම ගෙදර යනව", "", "පොත හරි ලස්සනයි"]
REFERENCES = ["මම ගෙදර යනවා", "ඔව්", "පොත හරි ලස්සනයි"]


def write(name, lines, line_end="\n", encoding="utf-8"):
    Path(name).write_bytes("".join(line + line_end for line in lines).encode(encoding))
    return name


def test_the_report_has_every_metric_and_the_signature(run):
    report = run("score", write("out", OUTPUTS), write("ref", REFERENCES)).stdout
    scores = liyanna.score(OUTPUTS, REFERENCES)
    assert report.split()[:4] == ["BLEU", f"{scores.bleu:.2f}", "chrF", f"{scores.chrf:.2f}"]
    assert "WER      0.2857" in report
    assert scores.signature in report


def test_json_is_the_librarys_result_with_line_numbers(run):
    files = write("out", ["", *OUTPUTS]), write("ref", ["", *REFERENCES]), write("ref2", ["", "", "ඔව් ඔව්", ""])
    reply = json.loads(run("score", *files, "--json", "--tokenize", "unit").stdout)
    assert [pair.pop("line") for pair in reply["pairs"]] == [2, 3, 4]
    references = [REFERENCES[0], [REFERENCES[1], "ඔව් ඔව්"], REFERENCES[2]]
    assert reply == liyanna.score(OUTPUTS, references, tokenize="unit").model_dump()


def test_files_from_notepad_score_like_clean_ones(run):
    clean = run("score", write("out", OUTPUTS), write("ref", REFERENCES)).stdout
    untidy = [unicodedata.normalize("NFD", line) + " " for line in REFERENCES] + ["", ""]
    assert run("score", "-", write("ref", untidy, "\r\n", "utf-8-sig"), stdin="\n".join(OUTPUTS)).stdout == clean
    files = write("out", OUTPUTS, "\r\n", "utf-16"), write("ref", REFERENCES, "\r\n", "utf-16")
    assert run("score", *files).stdout == clean
    write("out", OUTPUTS, encoding="utf-16-le")
    assert run("score", *files, "--encoding", "utf-16-le").stdout == clean
    assert "out: line 1 is not UTF-8" in run("score", *files).stderr


def test_references_between_tabs_need_their_number(run):
    others = ["මම ගෙදර යනව", "", ""]
    files = write("out.si", OUTPUTS), write("ref.tsv", map("\t".join, zip(REFERENCES, others, strict=True)))
    separate = run("score", "out.si", write("one", REFERENCES), write("two", others)).stdout
    assert run("score", *files, "--num-refs", "2").stdout == separate
    refusal = run("score", *files).stderr
    assert "ref.tsv: line 1 has 2 texts with tabs between them" in refusal
    assert "--num-refs" in refusal
    assert "and 3 were expected" in run("score", *files, "--num-refs", "3").stderr
    assert run("score", *files, "--num-refs", "1").stdout == run("score", *files, "-f", "text").stdout != ""


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.xlsx"])
def test_columns_score_as_files_do(run, name):
    old = ["මම", "ඔව්", "පොත, හරි"]
    rows = [["Results"], ["right", "new", "old"], *zip(REFERENCES, OUTPUTS, old, strict=True)]
    if name == "a.xlsx":
        Path(name).write_bytes(workbook(Notes=[["x"]], Results=rows))
    else:
        write(name, [(";" if name == "a.csv" else "\t").join(row) for row in rows], "\r\n", "utf-8-sig")
    files = write("out", OUTPUTS), write("ref", REFERENCES)
    compared = run("score", *files, "--baseline", write("old", old)).stdout
    assert run("score", name, "-c", "new", "-r", "right", "--baseline-column", "3").stdout == compared
    assert run("score", "out", name, "-r", "right").stdout == run("score", *files).stdout
    reply = json.loads(run("score", name, "-c", "new", "-r", "right", "-r", "old", "--json").stdout)
    assert [(pair["line"], pair["reference"]) for pair in reply["pairs"]] == [(3, 0), (4, 0), (5, 0)]


def test_chrf_plus_plus_and_ter_are_reported_with_their_signatures(run):
    report = run("score", write("out", OUTPUTS), write("ref", REFERENCES), "--chrf++", "--ter").stdout
    scores = liyanna.score(OUTPUTS, REFERENCES, chrf_pp=True, ter=True)
    assert report.split()[4:8] == ["chrF++", f"{scores.chrf_pp:.2f}", "TER", "28.57"]
    assert scores.chrf_pp_signature in report
    assert scores.ter_signature in report


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["out", "out", "--baseline", "out", "--baseline", "out"], "takes one, and 2 were given"),
        (["out", "a.csv"], "a.csv: this is a table, and no column of it is chosen"),
        (["a.csv", "-r", "b"], "no column of it is chosen"),
        (["a.csv", "-c", "a", "-r", "c"], "there is no column 'c'; the file has 'a', 'b'"),
        (["out", "out", "-r", "b"], "has no columns"),
        (["out", "a.json"], "a .json file cannot be scored"),
        (["out", "out", "out", "--num-refs", "2"], "for one file"),
        (["out"], "Give REFERENCES"),
        (["out", "out", "--ter"], "Line 1 has 501 words, and TER takes at most 500"),
    ],
)
def test_mistakes_are_explained(run, arguments, message):
    write("out", ["අ " * 501]), write("a.csv", ["a,b", "අ,ආ"]), write("a.json", ["[]"])
    result = run("score", *arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr


def test_one_pair_can_be_given_as_arguments(run):
    assert run("score", "--text", "හරි ලස්සනයි", "ලස්සනයි", "හරි ලස්සනයි").stdout.split()[:2] == ["BLEU", "100.00"]


def test_a_baseline_adds_an_interval(run):
    result = run(
        "score", write("out", REFERENCES * 9), write("ref", REFERENCES * 9), "--baseline", write("old", OUTPUTS * 9)
    )
    [wer] = [line for line in result.stdout.splitlines() if line.startswith("WER")]
    _, score, baseline, difference, low, _, high, *verdict = wer.split()
    assert (score, baseline, difference, verdict) == ("0.0000", "0.2857", "-0.2857", ["p", "=", "0.002"])
    assert float(low) < float(difference) < float(high) < 0


@pytest.mark.parametrize(
    ("outputs", "references", "message"),
    [
        (OUTPUTS, REFERENCES[:2], "out has 3 lines and ref has 2"),
        (OUTPUTS[:1], REFERENCES, "ref has 3 lines and out has 1"),
        (REFERENCES, OUTPUTS, "missing on line 2 of ref: there are 3 hypotheses and 2 references"),
        ([], [], "nothing to score"),
    ],
)
def test_files_that_do_not_pair_up_are_named_with_both_counts(run, outputs, references, message):
    result = run("score", write("out", outputs), write("ref", references))
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_missing_file_is_named(run):
    assert "'ref' does not exist" in run("score", write("out", OUTPUTS), "ref").stderr


def test_the_command_offers_every_tokenizer():
    assert get_args(TokenizerName) == TOKENIZERS
