"""Each experiment from end to end, on a few lines of data."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from liyanna.zoo import SHIPPED_ZOO
from tools.papers import hindi, kugathasan, malayalam, phinc, yapa
from tools.papers.comments import read_comments
from tools.papers.news import read_news
from tools.papers.sentences import bleu_scores
from tools.training.words.lists import Word


def news(*names):
    entries = (
        f"<Name><SourceName>{typed}</SourceName>{''.join(map('<TargetName>{}</TargetName>'.format, natives))}</Name>"
        for typed, *natives in names
    )
    return f'\ufeff<?xml version="1.0" encoding="UTF-8"?><Corpus>{"".join(entries)}</Corpus>'


HEADER = "singlish\tkeep\tspell\ttranslate\n"
FILES = {
    "hindi/news2012-train.xml": news(("KAMAL", "कमल"), ("Lal-Mahal", "लाल महल"), ("NAMAK", "नमक")),
    "hindi/news2012-test.xml": news(("Kamal Kalam", "कमल कलम", "कमाल कलम"), ("Two Words", "एक"), ("K. Mal", "के. मल")),
    "hindi/phinc.tsv": "Sentence\tEnglish_Translation\n"
    + "".join(f'yeh mera {thing} hai\t"this is my\n""{thing}"""\n' for thing in "abcdefghija"),
    "malayalam/a-words-train.tsv": "മല\tmala\t1\nതല\tthala\t1\nമരം\tmaram\t1\nതാമര\tthamara\t2\n" * 3,
    "malayalam/a-words-dev.tsv": "തരം\ttharam\t1\n",
    "malayalam/a-words-test.tsv": "മലമല\tmalamala\t1\nകട\tkada\t1\n",
    "malayalam/person-names.tsv": "K. Mala\tകെ. മല\n",
    "malayalam/place-names.tsv": "Thalamala\tതലമല\n",
    "pairs/dakshina-words-train.tsv": "ගෙදර\tgedara\t3\nගෙදර\tgedra\t1\nපොත\tpotha\t1\nමම\tmama\t2\n",
    "pairs/comments-train.tsv": HEADER + "class ekata yamu\tclass එකට යමු\tක්ලාස් එකට යමු\tපන්තියට යමු\n",
    "eval/comments-test.tsv": HEADER + "mama gedra yanawa, plz enna\tමම ගෙදර යනවා, plz එන්න\t\t\n",
    "eval/dakshina-dev.tsv": "singlish\tspell\nMama gedara yanawa.\tමම ගෙදර යනවා.\n",
    "singlish/comments.txt": "".join(f"api gedara yanawa {number}\n" for number in range(5))
    + "Mama gedra yanawa plz enna\n",
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture
def run(data, tmp_path):
    def invoke(module, *options, work="work"):
        out = tmp_path / "out"
        arguments = ["--data", data, "--zoo", SHIPPED_ZOO, "--work", tmp_path / work, "--out", out, *options]
        result = CliRunner().invoke(module.main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        record = json.loads((out / f"{module.main.name}.json").read_text("utf-8"))
        for scores in record["systems"].values():
            scores.pop("minutes", None)
        return record, {file.stem: "".join(ElementTree.parse(file).getroot().itertext()) for file in out.glob("*.svg")}

    return invoke


def test_hindi_is_scored_at_four_checkpoints_and_plotted(run):
    record, plots = run(hindi, "--steps", 15, "--seed", 2)
    assert record["command"].endswith("--steps 15 --seed 2")
    assert record["sizes"] == {"train": 4, "test": 3, "test, unseen": 2}
    assert [f"attention, step {step}" in record["systems"] for step in (1, 5, 10, 15)] == [True] * 4
    assert list(record["systems"]["no attention, unseen words"]) == ["characters", "positions", "words", "top_5"]
    assert "teacher forcing ends" in plots["hindi-loss"]
    assert "Attention" in plots["hindi-attention"]
    # Resumed, and then afresh.
    assert (
        run(hindi, "--steps", 15, "--seed", 2) == run(hindi, "--steps", 15, "--seed", 2, work="new") == (record, plots)
    )


def test_a_missing_character_puts_the_rest_out_of_place():
    assert [hindi._in_place(output, "abc") for output in ("abc", "axc", "ac", "abcd", "")] == [1, 0.75, 0.25, 0.75, 0]


def test_malayalam_sets_the_labeller_beside_the_gru(run):
    record, plots = run(malayalam)
    assert record["systems"]["SVM, Dakshina test"]["words"] == 0.5
    assert 8 / 12 <= record["systems"]["SVM, Dakshina test"]["labels"] < 1
    assert record["systems"]["SVM, person names"] == {"labels": 1, "words": 1, "cer": 0}
    assert record["systems"]["GRU, Dakshina dev"]["labels"] > 0.5
    assert "place names" in plots["malayalam"]


def test_kugathasan_has_six_systems_and_the_shipped_engines(run):
    record, plots = run(kugathasan, "--steps", 2)
    systems = record["systems"]
    assert (len(systems), record["sizes"]) == (8, {"train": 6, "test": 1})
    assert systems["Plain RNN, normalised"]["unknown_words"] < systems["Plain RNN, raw"]["unknown_words"]
    assert systems["engine=hybrid"]["bleu_1"] > 50
    assert "LSTM with teacher forcing" in plots["kugathasan"]


def test_phinc_is_split_without_repeats_and_learned(run):
    record, _ = run(phinc, "--steps", 60)
    assert record["sizes"] == {"train": 7, "test": 3}
    assert record["systems"]["input unchanged"]["bleu_1"] == 25
    assert min(record["systems"][name]["bleu_1"] for name in ("LSTM", "LSTM with attention")) > 50


@pytest.mark.parametrize("row", ["kya hua what happened", "kya\thua\twhat happened"])
def test_a_broken_row_of_phinc_is_named(tmp_path, row):
    path = tmp_path / "phinc.tsv"
    path.write_text(f"Sentence\tEnglish_Translation\nchalo\tlet us go\t\n{row}\n", "utf-8")
    with pytest.raises(SystemExit, match="row 2 does not have"):
        phinc.read_phinc(path)


def test_yapa_scores_each_network_at_each_level(run):
    record, plots = run(yapa, "--steps", 2)
    assert list(record["systems"]) == ["word tokens", "unit tokens", "character tokens", "shipped gru"]
    assert {len(scores) for scores in record["systems"].values()} == {6}
    assert record["systems"]["shipped gru"]["character_bleu"] > 70
    assert "scored by unit" in plots["yapa"]


def test_normalising_mends_english_and_rare_spellings(data):
    train, [test] = read_comments(data, SHIPPED_ZOO, sightings=5, seed=1)
    assert test.raw == ["mama", "gedra", "yanawa", "plz", "enna"]
    assert test.normalised == ["mama", "gedara", "yanawa", "please", "enna"]
    assert test.raw not in [comment.raw for comment in train]
    assert train[0].translation == ["පන්තියට", "යමු"]


def test_names_are_cut_into_words_with_each_of_their_spellings(data):
    assert read_news(data / "hindi/news2012-test.xml") == [
        Word("kamal", ("कमल", "कमाल")),
        Word("kalam", ("कलम",)),
        Word("mal", ("मल",)),
    ]


@pytest.mark.parametrize("text", [None, "<Corpus><Name>", "<Corpus/>"])
def test_a_bad_list_of_names_is_named(tmp_path, text):
    if text:
        (tmp_path / "names.xml").write_text(text)
    with pytest.raises(SystemExit, match=r"names\.xml"):
        read_news(tmp_path / "names.xml")


def test_bleu_1_is_word_precision_with_the_brevity_penalty():
    scores = bleu_scores([list("abcx")], [list("abcdefgh")])
    assert scores["bleu_1"] == pytest.approx(75 / 2.718282)
    assert scores["bleu_4"] < scores["bleu_1"]
