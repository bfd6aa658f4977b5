import subprocess
import sys
from pathlib import Path

import pytest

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
    ],
    ids=["txt", "srt", "csv"],
)
def test_a_file_comes_back_with_only_its_words_changed(page, tmp_path, name, content, mark):
    page.upload("#file", saved(tmp_path, name, content))
    assert page.download().decode() == mark + in_sinhala(content)
    assert page["#download"].get_attribute("download") == name.replace(".", ".si.")


def test_a_chosen_column_gives_the_same_file_as_the_command_line(page, tmp_path):
    table = saved(tmp_path, "survey.csv", TABLE)
    page.upload("#file", table)
    page.wait_for("#columns-box")
    assert page.texts("#columns label") == ["id", "comment", "name"]
    page.all("#columns input")[1].click()
    page["#start"].click()
    output = tmp_path / "out.csv"
    command = Path(sys.executable).with_name("liyanna")
    subprocess.run([command, "convert", "--input", table, "--column", "comment", "--output", output], check=True)
    assert page.download() == output.read_bytes() == in_sinhala(TABLE).encode()
    page.all("#columns input")[2].click()
    assert "before your last change" in page.text("#file-status")


def test_a_table_without_column_names(page, tmp_path):
    page.upload("#file", saved(tmp_path, "bare.csv", "hari\nmama gedara yanawa\n"))
    page.wait_for("#columns-box")
    page["#header"].click()
    assert page.download().decode() == f"{BOM}හරි\nමම ගෙදර යනවා\n"


def test_a_file_can_be_dropped(page, tmp_path):
    spot = page.run("arguments[0].scrollIntoView(); return arguments[0].getBoundingClientRect()", page["#drop"])
    data = {"items": [], "files": [str(saved(tmp_path, "dropped.srt", SUBTITLES))], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        event = {"type": step, "x": spot["x"] + 20, "y": spot["y"] + 20, "data": data}
        page.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
    assert page.download().decode() == in_sinhala(SUBTITLES)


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
