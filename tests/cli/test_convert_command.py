import json
from pathlib import Path

import pytest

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
        ("a.tsv", ["-c", "2", "--no-header"], "mama\t{}\n"),
        ("a.jsonl", ["--field", "text"], '{{"by":"mama","text":"{}"}}\n'),
        ("a.dat", ["--format", "csv", "--delimiter", ":", "-c", "b"], "a:b\nmama:{}\n"),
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


def test_a_header_that_was_not_named_is_pointed_out(run):
    result = run("convert", "-f", "csv", "-c", "2", stdin=f"1,{SINGLISH}\n2,{SINGLISH}\n")
    assert result.stdout == f"1,{SINGLISH}\n2,{SINHALA}\n"
    assert "Line 1 is taken as the header" in result.stderr


def test_another_encoding_comes_out_as_utf_8(run):
    source = write("a.txt", f"“{SINGLISH}”", "utf-16")
    assert "--encoding utf-16" in run("convert", "-i", source).stderr
    assert run("convert", "-i", source, "--encoding", "utf-16", "--bom").stdout == f"\ufeff“{SINHALA}”"


def test_only_singlish_leaves_other_languages_alone(run):
    hindi = "mujhe yeh gaana bahut pasand hai"
    assert hindi not in run("convert", hindi).stdout
    assert run("convert", "--only-singlish", stdin=f"{hindi}\n{SINGLISH}\n").stdout == f"{hindi}\n{SINHALA}\n"


def test_json_gives_one_object_for_each_line(run):
    result = run("convert", "--alternatives", "2", stdin=f"{SINGLISH}\r\n\r\n123")
    first, blank, number = map(json.loads, result.stdout.splitlines())
    assert (first["text"], blank["text"], number["text"]) == (SINHALA, "", "123")
    assert first["segments"][0]["source"] == "mama"
    assert 1 <= len(first["segments"][0]["alternatives"]) <= 2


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
        '{"gedara": "නිවස"}',
        '{"format": 1, "entries": [{"typed": "gedara", "text": "නිවස", "always": true},'
        '{"typed": "malu", "text": "මාළු", "count": 2}]}',
    ],
)
def test_a_dictionary_wins(run, content):
    assert run("convert", "--dictionary", write("words", content), SINGLISH).stdout == "මම නිවස යනවා\n"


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
