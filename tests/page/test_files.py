import subprocess
import sys
from io import BytesIO
from pathlib import Path

import docx
import openpyxl
import pytest
from selenium.webdriver.support.select import Select

from tests.page.driving import SENTENCE, SINHALA
from tests.support.files import document, workbook

BOM = "\ufeff"
SUBTITLES = "1\r\n00:00:01,000 --> 00:00:02,500\r\n<i>mama gedara yanawa</i>\r\n\r\n"
TABLE = f'{BOM}Survey;;\r\n\r\nid;comment;name\r\n1;"mama gedara yanawa; hari";nimal\r\n'


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def in_sinhala(text):
    return text.replace("mama gedara yanawa", "මම ගෙදර යනවා").replace("hari", "හරි")


@pytest.mark.parametrize(
    ("name", "content", "mark"),
    [
        ("notepad.txt", f"{BOM}mama gedara yanawa\r\n\r\nhari 😀", ""),
        ("film.SRT", SUBTITLES, ""),
        ("one-column.csv", "comment\nmama gedara yanawa\n", BOM),
        ("film.vtt", f"WEBVTT\n\nhello\n00:01.000 --> 00:02.500\n<v nimal>{SENTENCE}\n", ""),
        ("chat.txt", f"12/03/2024, 10:15 - nimal: {SENTENCE}\n12/03/2024, 10:16 - amal: hari\n", ""),
    ],
    ids=["txt", "srt", "csv", "vtt", "whatsapp"],
)
def test_a_file_comes_back_with_only_its_words_changed(page, tmp_path, name, content, mark):
    page.upload("#file", saved(tmp_path, name, content))
    assert page.download().decode() == mark + in_sinhala(content)
    assert page["#download"].get_attribute("download") == name.replace(".", ".si.")


def test_a_chosen_column_gives_the_same_file_as_the_command_line(page, tmp_path):
    table = saved(tmp_path, "survey.csv", TABLE)
    page.upload("#file", table)
    page.wait_for("#job .columns-box")
    assert page.texts("#job .columns label") == ["id", "comment", "name"]
    page.all("#job .columns input")[1].click()
    page["#start"].click()
    output = tmp_path / "out.csv"
    command = Path(sys.executable).with_name("liyanna")
    subprocess.run([command, "convert", "--input", table, "--column", "comment", "--output", output], check=True)
    assert page.download() == output.read_bytes() == in_sinhala(TABLE).encode()
    page.all("#job .columns input")[2].click()
    assert "before your last change" in page.text("#file-status")


@pytest.mark.parametrize(("answer", "first"), [("data", "හරි"), ("names", "hari")])
def test_an_unclear_header_is_asked_about(page, tmp_path, answer, first):
    page.upload("#file", saved(tmp_path, "bare.csv", f"hari,nimal\n{SENTENCE},amal\n"))
    page.wait_for("#job .columns-box")
    page["#job .columns input"].click()
    page["#start"].click()
    page.wait_for_text("#file-status", "whether row 1 (“hari”, “nimal”) holds column names or data")
    assert not page["#download"].is_displayed()
    page[f"#job input[value={answer}]"].click()
    assert page.download().decode() == f"{BOM}{first},nimal\n{SINHALA},amal\n"


def test_a_sheet_is_chosen_and_gets_the_sinhala_in_a_new_column(page, tmp_path):
    book = workbook(Notes=[["hari"]], Replies=[["id", "comment"], [1, SENTENCE]])
    page.upload("#file", saved(tmp_path, "survey.xlsx", book))
    page.wait_for("#job .sheet")
    Select(page["#job .sheet"]).select_by_visible_text("Replies")
    page.wait_for("#job .columns-box")
    page.all("#job .columns input")[1].click()
    page["#add-column"].click()
    page["#start"].click()
    converted = openpyxl.load_workbook(BytesIO(page.download()))
    assert list(converted["Replies"].values) == [("id", "comment", "comment (Sinhala)"), (1, SENTENCE, SINHALA)]
    assert list(converted["Notes"].values) == [("hari",)]
    assert "column C" in page.text("#file-notes")


def test_a_word_document_can_be_dropped(page, tmp_path):
    page.drop("#drop", saved(tmp_path, "letter.docx", document(SENTENCE)))
    assert docx.Document(BytesIO(page.download())).paragraphs[0].text == SINHALA


def test_another_format_is_named_and_read_as_text_only_on_request(page, tmp_path):
    page.upload("#file", saved(tmp_path, "notes.md", SENTENCE))
    page.wait_for_text("#file-status", "this is Markdown")
    assert "--" not in page.text("#file-status")
    page["#as-text"].click()
    assert page.download().decode() == SINHALA
    page.upload("#file", saved(tmp_path, "old.xls", b"\xd0\xcf\x11\xe0\0\0"))
    page.wait_for_text("#file-status", "save it as .xlsx")
    assert not page["#as-text"].is_displayed()


def test_a_setting_that_changes_meanwhile_starts_the_file_again(page, tmp_path):
    page.watch_requests(hold=True)
    page.upload("#file", saved(tmp_path, "work.txt", "mama office yanawa"))
    page.wait_for_held(1)
    page["input[name=english][value=spell]"].click()
    page.run("holding = false; held[0]()")
    assert "office" not in page.download().decode()
    assert "started again" in page.text("#file-notes")


def test_a_long_file_shows_progress_and_can_be_cancelled_and_restarted(page, tmp_path):
    content = "".join(f"{number}. mama gedara yanawa\n" for number in range(1100))
    page.watch_requests(hold=True)
    page.upload("#file", saved(tmp_path, "long.txt", content))
    page.wait_for_held(1)
    page.run("held[0]()")
    page.wait_for_held(2)
    assert 0 < page.value("#progress") < 1

    page["#cancel"].click()
    page.run("held[1](); holding = false")
    assert page.text("#file-status") == "Cancelled."
    assert not page["#download"].is_displayed()
    page["#start"].click()
    assert page.download().decode() == in_sinhala(content)
    assert len(page.requests("page/files/join")) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mama gedara yanawa".encode("utf-16-le"), "save the file as UTF-8"),
        (b"", "no text to convert"),
        (b"a" * 1_000_001, "limit of 1 MB"),
    ],
    ids=["utf-16", "empty", "large"],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(page, tmp_path, content, message):
    page.upload("#file", saved(tmp_path, "bad.txt", content))
    page.wait_for_text("#file-status", message)
    assert not page["#download"].is_displayed()
