import json
from pathlib import Path

import docx
import openpyxl
import pytest

import liyanna
from liyanna.files.cutting import LONGEST_TEXT
from tests.support.files import document, workbook

SINGLISH, SINHALA = "mama gedara yanawa", "මම ගෙදර යනවා"


def write(name, content, encoding="utf-8"):
    Path(name).write_bytes(content.encode(encoding))
    return name


def read(name):
    return Path(name).read_bytes().decode()


def test_arguments(run):
    result = run("convert", *SINGLISH.split())
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"{SINHALA}\n", "")


def test_standard_input_keeps_its_layout(run):
    template = "{0}!\r\n\r\n\t{0} 😀 https://example.com/mama"
    assert run("convert", stdin=template.format(SINGLISH)).stdout_bytes.decode() == template.format(SINHALA)


@pytest.mark.parametrize(
    ("name", "options", "template"),
    [
        ("a.txt", [], "\ufeff{}\r\n"),
        ("a.SRT", [], '1\n00:00:01,000 --> 00:00:02,000\n{{\\an8}}<font face="mama">{}</font>\n'),
        ("a.csv", ["-c", "comment"], "\ufeffmama;\r\n\r\nby;comment\r\nmama;{}\r\n"),
        ("a.tsv", ["-c", "2", "--no-header"], "\ufeffmama\t{}\n"),
        ("a.vtt", [], "WEBVTT\n\nmama\n00:01.000 --> 00:02.000\n<v mama>{}\n"),
        ("a.json", ["--field", "text"], '[{{"by":"mama","text":"{}"}}]'),
        ("_chat.txt", ["-q"], "[03/01/2026, 20:15:07] mama: {}\r\n"),
        ("a.md", ["--format", "text"], "# {}"),
        ("a.jsonl", ["--field", "text"], '{{"by":"mama","text":"{}"}}\n'),
        ("a.dat", ["--format", "csv", "--delimiter", ":", "-c", "b", "--no-bom"], "a:b\nmama:{}\n"),
    ],
)
def test_each_format(run, name, options, template):
    result = run("convert", "-i", write(name, template.format(SINGLISH)), "-o", "out", *options)
    assert (result.exit_code, result.output) == (0, "")
    assert read("out") == template.format(SINHALA)


def test_tags_inside_a_subtitle_stay_between_their_words(run):
    timing = "1\n00:00:01,000 --> 00:00:02,000\n"
    result = run("convert", "-f", "srt", stdin=f"{timing}mama <i>gedara</i>\\Nyanawa\n")
    assert result.stdout == f"{timing}මම <i>ගෙදර</i>\\Nයනවා\n"


def test_a_workbook_and_a_document(run):
    Path("a.xlsx").write_bytes(workbook(Replies=[["by", "comment"], ["mama", SINGLISH]], Notes=[["mama"]]))
    result = run("convert", "-i", "a.xlsx", "-c", "comment", "--add-column", "--in-place", "-j", "2")
    assert "column C of the sheet 'Replies'" in result.stderr
    assert list(openpyxl.load_workbook("a.xlsx").active.values)[1] == ("mama", SINGLISH, SINHALA)

    def build(made):
        paragraph = made.add_paragraph("mama ")
        paragraph.add_run("ged").bold = True
        paragraph.add_run("ara yanawa")

    run("convert", "-f", "docx", "-o", "a.docx", stdin=document(build=build))
    runs = docx.Document("a.docx").paragraphs[0].runs
    assert [(run.text, run.bold) for run in runs] == [("මම ", None), ("ගෙදර", True), (" යනවා", None)]


def test_a_csv_file_gets_the_mark_that_excel_needs_and_a_pipe_does_not(run):
    arguments = ["convert", "-i", write("a.csv", f"text\n{SINGLISH}\n"), "-c", "text"]
    run(*arguments, "-o", "b.csv")
    assert read("b.csv") == "\ufeff" + run(*arguments).stdout == f"\ufefftext\n{SINHALA}\n"


def test_a_header_that_was_not_named_is_pointed_out_or_asked_for(run):
    result = run("convert", "-f", "csv", "-c", "2", stdin=f"id,x\n2,{SINGLISH}\n")
    assert result.stdout == f"id,x\n2,{SINHALA}\n"
    assert "Line 1 is taken as the header" in result.stderr
    result = run("convert", "-f", "csv", "-c", "2", stdin=f"1,{SINGLISH}\n2,{SINGLISH}\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--no-header" in result.stderr


def test_a_column_without_text_is_pointed_out(run):
    assert "no text to convert" in run("convert", "-f", "csv", "-c", "b", stdin="a,b\nmama,\n").stderr


def test_another_encoding_comes_out_as_utf_8(run):
    assert run("convert", "-i", write("a.txt", f"“{SINGLISH}”", "utf-16")).stdout == f"“{SINHALA}”"
    source = write("a.txt", f"“{SINGLISH}”", "cp1252")
    assert "--encoding cp1252" in run("convert", "-i", source).stderr
    assert run("convert", "-i", source, "--encoding", "cp1252", "--bom").stdout == f"\ufeff“{SINHALA}”"


def test_a_long_cell_reaches_the_converter_in_parts(run, monkeypatch):
    lengths, convert_many = [], liyanna.Converter.convert_many

    def watched(converter, texts, **options):
        lengths.extend(map(len, texts))
        return convert_many(converter, texts, **options)

    monkeypatch.setattr(liyanna.Converter, "convert_many", watched)
    typed, wanted = (f"{'1' * 9000} {text}. {'- ' * 9000}{text}" for text in (SINGLISH, SINHALA))
    assert run("convert", "-f", "csv", "-c", "b", stdin=f"a,b\n1,{typed}").stdout == f"a,b\n1,{wanted}"
    reply = json.loads(run("convert", "--json", typed).stdout)
    assert (reply["text"], "".join(segment["source"] for segment in reply["segments"])) == (wanted, typed)
    assert max(lengths) <= LONGEST_TEXT


def test_a_folder_is_converted_file_by_file_and_what_is_left_out_is_named(run):
    Path("in/more").mkdir(parents=True)
    for name in ("a.txt", "b.md", ".DS_Store", "~$c.docx"):
        write(f"in/{name}", SINGLISH)
    write("in/more/d.csv", f"by,text\nmama,{SINGLISH}")
    result = run("convert", "-i", "in", "-o", "out", "-c", "text")
    assert result.exit_code == 1
    assert "b.md: this is Markdown" in result.stderr
    assert "2 of the 3 files were converted" in result.stderr
    written = {path.name: read(path) for path in Path("out").rglob("*") if path.is_file()}
    assert written == {"a.txt": SINHALA, "d.csv": f"\ufeffby,text\nmama,{SINHALA}"}
    assert run("convert", "-i", "in/more", "--in-place", "-c", "by").exit_code == 0
    assert read("in/more/d.csv") == f"\ufeffby,text\nමම,{SINGLISH}"


def test_only_singlish_leaves_other_languages_alone(run):
    hindi = "mujhe yeh gaana bahut pasand hai"
    # The default engine leaves most foreign words alone by itself, and this one converts every word.
    first, second = run("convert", "--engine", "exact", stdin=f"{hindi}\n{SINGLISH}\n").stdout.splitlines()
    assert first != hindi
    result = run("convert", "--engine", "exact", "--only-singlish", stdin=f"{hindi}\n{SINGLISH}\n")
    assert result.stdout.splitlines() == [hindi, second]


def test_json_gives_one_object_for_each_line(run):
    result = run("convert", "--alternatives", "2", stdin=f"{SINGLISH}\r\n\r\n123")
    first, blank, number = map(json.loads, result.stdout.splitlines())
    assert (first["text"], blank["text"], number["text"]) == (SINHALA, "", "123")
    assert first["segments"][0]["source"] == "mama"
    assert 1 <= len(first["segments"][0]["alternatives"]) <= 2
    assert 0 < first["segments"][0]["confidence"] <= number["segments"][0]["confidence"] == 1


def test_an_unfinished_word_and_its_suggestions_are_the_librarys(run, converter):
    text = "mama gedara yan"
    reply = json.loads(run("convert", "--suggestions", "3", text).stdout)
    assert reply == converter.convert(text, unfinished=True, suggestions=3).as_dict()
    assert 1 <= len(reply["suggestions"]) <= 3
    reply = json.loads(run("convert", "--unfinished", "--json", "-a", "3", text).stdout)
    assert reply == converter.convert(text, unfinished=True, alternatives=3).as_dict()


def test_every_mode_and_engine_on_offer_gives_the_librarys_result(run, converter):
    text = "mama hospital ekata yanawa"
    for name, choices in (("english", converter.english_modes), ("engine", converter.engines)):
        for choice in choices:
            assert (
                run("convert", f"--{name}", choice, text).stdout
                == converter.convert(text, **{name: choice}).text + "\n"
            )


@pytest.mark.parametrize(
    "content",
    [
        "# places\ngedara\tනිවස\n",
        "\ufeffsep=;\r\nmalu;මාළු\r\n\r\ngedara;නිවස;\r\n",
        "gedara = නිවස",
        "1. malu මාළු\n2. gedara - නිවස\n",
        "typed,wanted\n• gedara,නිවස\n",
        '{"gedara": "නිවස"}',
        '{"format": 1, "entries": [{"typed": "gedara", "text": "නිවස", "always": true},'
        '{"typed": "malu", "text": "මාළු", "count": 2}]}',
    ],
)
def test_a_dictionary_wins(run, content):
    assert run("convert", "--dictionary", write("words", content), SINGLISH).stdout == "මම නිවස යනවා\n"


def test_a_phrase_in_a_dictionary_applies_and_so_does_a_word_with_an_ending(run):
    result = run("convert", "-d", write("words", "mama  enawa,එන්නම්\ngalle,ගාල්ල\n"), "mama enawa, galleta")
    assert (result.stdout, result.stderr) == ("එන්නම්, ගාල්ලට\n", "")


def test_an_entry_that_can_never_apply_is_reported(run):
    words = write("words", "gedara,ගෙය\n@amal,අමල්\ngedara,නිවස\n")
    result = run("convert", "-q", "-d", words, "-t", "ගෙදර, qzxv", SINGLISH)
    assert (result.exit_code, result.stdout) == (0, "මම නිවස යනවා\n")
    again, sinhala, unknown, mention = result.stderr.splitlines()
    assert "Line 3 gives 'gedara' again" in again
    assert sinhala.endswith("never apply: 'ගෙදර'.")
    assert "no translation for 'qzxv'" in unknown
    assert mention.endswith(": '@amal'.")


def test_a_dictionary_cannot_turn_a_cell_into_a_formula(run):
    result = run("convert", "-f", "csv", "-c", "b", "-d", write("words", "mama\t=1+1"), stdin="a,b\n1,mama\n")
    assert result.stdout == "a,b\n1,'=1+1\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mama,මම\ngedara\n", "line 2 needs two cells"),
        ("මම,mama\n", "the typed word has to come first"),
        ('{"mama": 1}', "dictionary.mama: Input should be a valid string"),
        ('{"mama": "\\ud83d"}', "surrogate"),
        ('{"mama": "මම",}', "line 1 column"),
        ('{"format": 2, "entries": []}', "format version 2, and this release reads 1"),
        ('{"format": 1, "entries": [{"typed": "mama"}]}', "entries.0.text: Field required"),
    ],
)
def test_a_bad_dictionary_is_explained(run, content, message):
    result = run("convert", "-d", write("words", content), SINGLISH)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_words_to_translate(run, converter):
    text = "mama hospital ekata yanawa"
    expected = converter.convert(text, translate=["hospital"]).text + "\n"
    assert "hospital" not in expected
    assert run("convert", "--translate", "doctor, hospital", text).stdout == expected
    assert run("convert", "--translate-file", write("words", "\ufeffhospital\r\n\r\ndoctor"), text).stdout == expected


@pytest.mark.parametrize("link", [None, Path.symlink_to, Path.hardlink_to])
def test_the_input_is_not_replaced_by_accident(run, link):
    source = write("a.txt", SINGLISH)
    if link:
        link(Path("b.txt"), source)
    result = run("convert", "-i", source, "-o", "b.txt" if link else "./a.txt")
    assert (result.exit_code, read(source)) == (2, SINGLISH)
    assert "--in-place" in result.stderr


def test_in_place(run):
    run("convert", "-i", write("a.txt", SINGLISH), "--in-place")
    assert read("a.txt") == SINHALA


def test_a_fault_late_in_the_file_leaves_no_output(run):
    source = write("a.csv", "id,text\n" + f"1,{SINGLISH}\n" * 1000 + "2,mama, oya\n")
    result = run("convert", "-i", source, "-c", "text", "-o", "out.csv")
    assert result.exit_code == 1
    assert "a.csv: line 1002 has 3 cells" in result.stderr
    assert list(Path().iterdir()) == [Path(source)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.csv"], "use --input a.csv"),
        (["-i", "a.csv"], "no column is chosen; the file has 'id', 'text'. Choose one with --column."),
        (["-i", "a.csv", "-c", "text", "-o", "nowhere/out.csv"], "nowhere/out.csv: No such file or directory"),
        (["-i", "a.csv", "-c", "text", "--json"], "are for plain text"),
        (["-i", "a.csv", "--delimiter", "::"], "give one character"),
        (["-i", "a.csv", "--encoding", "hex"], "not a text encoding"),
        (["-i", "a.csv", "mama"], "not both"),
        (["-i", "a.csv", "-i", "a.csv"], "takes one, and 2 were given"),
        (["-d", "a.csv", "-d", "a.csv", "mama"], "takes one, and 2 were given"),
        (["-i", "a.csv", "-c", "text", "-o", "b.xlsx"], "b.xlsx is the wrong name"),
        (["-i", "a.csv", "-c", "text", "-o", "."], "is a folder, and the input is not"),
        (["-i", "."], "Give --output another folder"),
        (["-i", ".", "-o", "out"], "inside the other"),
        (["--add-column", "mama"], "--add-column needs --format csv, tsv, xlsx"),
        (["-c", "text"], "--column needs --format"),
        (["--in-place"], "needs an --input file"),
        (["--zoo", ".", "mama"], "card.json"),
        (["mama \udcff"], "not text"),
    ],
)
def test_mistakes_are_explained(run, arguments, message):
    write("a.csv", "id,text\n1,mama\n")
    result = run("convert", *arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr
