import pytest
import sacrebleu
from selenium.webdriver.support.select import Select

import liyanna
from liyanna.cli.score_report import report
from tests.support.files import workbook

OUTPUT = "මම අද ශ්‍රී ලංකාවට යනවා"
REFERENCE = "මම හෙට ශ්‍රී ලංකාවට යනවා නේද"


def calculate(page, output=None, reference=None):
    for selector, text in ("#hypothesis", output), ("#references textarea", reference):
        if text is not None:
            page.paste(selector, text)
    page["#calculate"].click()
    page.wait(lambda: page["#report"].is_displayed() or page.all("#score-status.error"), "the scores")
    return page.text("#score-status") or page.text("#metrics .value")


def test_the_output_follows_the_conversion_until_it_is_edited(page):
    page.convert("mama gedara yanawa")
    assert calculate(page, reference="මම ගෙදර යනවා") == "100.0"
    assert "every line matches" in page.text("#differences-summary")

    page.convert("mama yanawa")
    assert not page["#report"].is_displayed()
    page.paste("#hypothesis", OUTPUT)
    page.convert("mama gedara")
    assert page.value("#hypothesis") == OUTPUT
    page["#refill"].click()
    assert page.value("#hypothesis") == "මම ගෙදර"


def test_the_score_is_explained_and_the_differing_words_are_marked(page):
    scores = liyanna.score([OUTPUT], [REFERENCE])
    assert calculate(page, OUTPUT, REFERENCE) == f"{scores.bleu:.1f}"
    assert f"brevity penalty of {scores.brevity_penalty:.3f}" in page.text("#explanation")
    assert page.texts("#gram-rows td:nth-child(2)") == ["4 of 5", "2 of 4", "1 of 3", "0 of 2"]
    assert page.text("#signatures code") == scores.signature
    assert page.texts(".output mark") == ["අද"]
    assert page.texts(".reference mark") == ["හෙට", "නේද"]


def test_files_fill_the_boxes_and_the_closest_reference_is_shown(page, tmp_path):
    files = {"output": f"{OUTPUT}\n\n<b>හරි</b>\n", "far": "වෙන එකක්\n\nනෑ", "near": f"{REFERENCE}\n\n<b>ඔව්</b>\n\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8-sig", newline="\r\n")
    page.upload("#hypothesis-file", tmp_path / "output")
    page.upload("#reference-files", tmp_path / "far", tmp_path / "near")
    page.wait(lambda: len(page.all("#references textarea")) == 2 and page.value("#hypothesis"), "the files")
    calculate(page)
    assert page.texts(".reference") == [REFERENCE, "<b>ඔව්</b>"]
    assert [label.split(",")[0] for label in page.texts(".difference .label")] == ["Line 1", "Line 3"]


def test_many_differing_lines_are_shown_a_part_at_a_time(page):
    calculate(page, f"{OUTPUT}\n" * 60, f"{REFERENCE}\n" * 60)
    assert len(page.all(".difference")) == 50
    page["#more-differences"].click()
    assert len(page.all(".difference")) == 60


@pytest.mark.parametrize(
    ("output", "reference", "shown"),
    [
        ("", "හරි", "0.0"),
        ("\u0d9a\u0dd9\u0dcf", "\u0d9a\u0ddc", "100.0"),
        ("හරි", " ", "The reference is missing. Give the right Sinhala for each line."),
        ("a\nb\nc", "a\n\nc", "The reference for line 2 is missing. Fill it in, or remove that line."),
        ("a\nb\nc", "a\nb\n", "The output has 3 lines, and reference 1 has 2 lines. Give each the same number."),
        ("a\n", "a\nb", "The output has 1 line, and reference 1 has 2 lines. Give each the same number."),
        ("a\n" + "b" * 2001, "a\nb", "Line 2 is longer than 2,000 characters. Put each sentence on a line of its own."),
        ("a\tb", "a", "Line 1 of the output has texts with tabs between them, which would be scored as one."),
    ],
    ids=range(8),
)
def test_edge_cases(page, output, reference, shown):
    assert calculate(page, output, reference) == shown


def references(page):
    return page.run("return [...document.querySelectorAll('#references textarea')].map((box) => box.value)")


def test_a_reference_file_takes_the_place_of_what_is_there(page, tmp_path):
    for name, encoding in ("one", "utf-8"), ("two", "utf-16"), ("three", "utf-8-sig"):
        (tmp_path / name).write_text(f"හරි {name}\n", encoding)
    page.paste("#references textarea", "typed")
    page.upload("#reference-files", tmp_path / "one", tmp_path / "two")
    page.wait(lambda: references(page) == ["හරි one\n", "හරි two\n"], "both files")
    page.drop("#references > :last-child textarea", tmp_path / "three")
    page.wait(lambda: references(page) == ["හරි one\n", "හරි three\n"], "the dropped file")
    page.upload("#reference-files", tmp_path / "two")
    page.wait(lambda: references(page) == ["හරි two\n"], "the one file")
    page.drop("#hypothesis", tmp_path / "one")
    page.wait(lambda: page.value("#hypothesis") == "හරි one\n", "the dropped output")
    assert not page["#job"].is_displayed()


def test_a_file_that_is_not_text_is_refused(page, tmp_path):
    (tmp_path / "old.txt").write_text("café", "latin-1")
    page.upload("#reference-files", tmp_path / "old.txt")
    page.wait_for_text("#score-status", "UTF-8")
    assert references(page) == [""]


def test_references_with_tabs_between_them_can_be_split(page):
    assert "tabs between them" in calculate(page, OUTPUT, f"{REFERENCE}\t{OUTPUT}")
    page["#split-tabs"].click()
    page.wait_for("#report")
    assert (references(page), page.text("#metrics .value")) == ([f"{REFERENCE}\n", f"{OUTPUT}\n"], "100.0")


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_columns_of_a_table_are_scored(page, tmp_path, suffix):
    rows = [["id", "reference", "output"], [1, REFERENCE, OUTPUT], [2, "හරි", ""]]
    text = "".join(("," if suffix == "csv" else "\t").join(map(str, row)) + "\r\n" for row in rows)
    (tmp_path / f"results.{suffix}").write_bytes(workbook(Sheet=rows) if suffix == "xlsx" else text.encode("utf-8-sig"))
    page.upload("#hypothesis-file", tmp_path / f"results.{suffix}")
    page.wait_for("#table .columns-box")
    for menu, role in zip(page.all("#table .columns select"), ["", "reference", "output"], strict=True):
        Select(menu).select_by_value(role)
    page["#use-columns"].click()
    page.wait_for_text("#score-status", "2 rows")
    assert calculate(page) == f"{liyanna.score([OUTPUT, ''], [REFERENCE, 'හරි']).bleu:.1f}"


def test_the_same_as_sacrebleu_gives_its_figures_and_the_report_is_saved(page):
    outputs = ["“මම අද ගෙදර යනවා නේද”", "\u0d9a\u0dd9\u0dcf හරි"]
    streams = [["“මම අද ගෙදර යනවා හරිද”", "\u0d9a\u0ddc හරි ඒ වගේ තමයි"], ["වෙන එකක් මේ වගේ තමයි", ""]]
    page["#add-reference"].click()
    page.paste("#references > :last-child textarea", "\n".join(streams[1]) + "\n")
    usual = calculate(page, "\n".join(outputs), "\n".join(streams[0]))
    for box in "#sacrebleu", "#chrf-pp", "#ter":
        page[box].click()
    assert calculate(page) != usual
    metrics = sacrebleu.BLEU(), sacrebleu.CHRF(), sacrebleu.CHRF(word_order=2), sacrebleu.TER()
    assert page.texts("#metrics .value")[:4] == [f"{one.corpus_score(outputs, streams).score:.1f}" for one in metrics]
    assert page.texts("#signatures code") == [str(metric.get_signature()) for metric in metrics]

    paired = [list(pair) for pair in zip(*streams, strict=True)]
    printed = report(liyanna.score(outputs, paired, tokenize="13a", raw=True, chrf_pp=True, ter=True))
    saved = page.download("#save-report", "liyanna-scores.txt").decode().splitlines()
    assert saved[: len(printed)] == printed
    assert [line.split()[0] for line in saved[-3:]] == ["Line", "1", "2"]


def test_too_much_for_ter_says_what_to_do(page):
    page["#ter"].click()
    assert "Line 1 has over 500 words" in calculate(page, "a " * 501, "a")
    assert "Turn off TER" in calculate(page, ("a b " * 200 + "\n") * 9, ("b b a a " * 100 + "\n") * 9)
