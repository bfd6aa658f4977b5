import pytest

import liyanna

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
    assert page.text("#signature") == scores.signature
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
        ("a\nb\nc", "a\n\nc", "The reference for line 2 is missing."),
        ("a\nb\nc", "a\nb\n", "The output has 3 lines, and reference 1 has 2 lines."),
        ("a\n", "a\nb", "The output has 1 line, and reference 1 has 2 lines."),
    ],
)
def test_edge_cases(page, output, reference, shown):
    assert calculate(page, output, reference) == shown


def test_a_reference_file_in_another_encoding_is_refused(page, tmp_path):
    (tmp_path / "old.txt").write_text(REFERENCE, "utf-16")
    page.upload("#reference-files", tmp_path / "old.txt")
    page.wait_for_text("#score-status", "old.txt is not UTF-8")
    assert page.value("#references textarea") == ""
