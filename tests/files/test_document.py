from io import BytesIO

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.files import texts_in
from liyanna.files.office.runs import Runs
from tests.support.files import document, parts_of, rewritten, source, zipped

BODY = "word/document.xml"
EMPTY = parts_of(document())


def with_paragraph(content):
    body = EMPTY[BODY].replace(b"<w:body>", f"<w:body><w:p>{content}</w:p>".encode())
    return zipped({name: EMPTY[name] for name in EMPTY if "styles" not in name} | {BODY: body})


def run(text, format=""):
    return f'<w:r>{format and f"<w:rPr>{format}</w:rPr>"}<w:t xml:space="preserve">{text}</w:t></w:r>'


def test_the_body_tables_headers_and_footers_change_and_other_parts_keep_their_bytes():
    def build(made):
        made.add_heading("mathrukawa")
        made.add_table(1, 1).cell(0, 0).text = "kotuwa\tdeka"
        made.sections[0].header.paragraphs[0].text = "uda"
        made.sections[0].footer.paragraphs[0].text = "yata"

    before = document("mama & <oya>", build=build)
    after = rewritten(before, "docx")
    made = docx.Document(BytesIO(after))
    assert [(each.text, each.style.name) for each in made.paragraphs] == [
        ("MAMA & <OYA>", "Normal"),
        ("MATHRUKAWA", "Heading 1"),
    ]
    assert made.tables[0].cell(0, 0).text == "KOTUWA\tDEKA"
    assert [part.paragraphs[0].text for part in (made.sections[0].header, made.sections[0].footer)] == ["UDA", "YATA"]
    old, new = parts_of(before), parts_of(after)
    assert {name for name in old if old[name] != new[name]} == {BODY, "word/header1.xml", "word/footer1.xml"}
    assert parts_of(rewritten(before, "docx", change=str)) == old


def test_runs_that_word_split_for_its_spelling_check_are_one_text():
    content = f'<w:proofErr w:type="spellStart"/>{run("ma")}{run("ma")}<w:proofErr w:type="spellEnd"/>{run(" enawa")}'
    assert texts_in(source(with_paragraph(content), "docx")) == ["mama enawa"]


@pytest.mark.parametrize(
    "template",
    [
        pytest.param(f'{run("{0} ")}<w:hyperlink w:anchor="mama">{run("{0}")}</w:hyperlink>{run(" {0}")}', id="link"),
        pytest.param(f"<w:r><w:instrText>REF mama</w:instrText></w:r>{run('{0}')}", id="field"),
        pytest.param(f"<w:del><w:r><w:delText>mama</w:delText></w:r></w:del><w:ins>{run('{0}')}</w:ins>", id="changes"),
        pytest.param(f"{run('{0}')}<w:r><w:pict><w:p>{run('{0}')}</w:p></w:pict></w:r>{run('{0}')}", id="text-box"),
        pytest.param(f"<m:oMath><m:r><m:t>mama</m:t></m:r></m:oMath>{run('{0}')}", id="equation"),
        pytest.param(run("uu f.or", '<w:rFonts w:ascii="FMAbhaya"/>') + run("{0}"), id="old-sinhala-font"),
    ],
)
def test_text_changes_where_it_stands_and_nothing_else_does(template):
    after = rewritten(with_paragraph(template.format("mama")), "docx")
    assert parts_of(after) == parts_of(with_paragraph(template.format("MAMA")))


def test_bold_and_size_are_set_for_sinhala_too():
    after = rewritten(with_paragraph(run("mama", '<w:b/><w:i/><w:iCs/><w:sz w:val="40"/>')), "docx")
    wanted = run("MAMA", '<w:b/><w:bCs/><w:i/><w:iCs/><w:sz w:val="40"/><w:szCs w:val="40"/>')
    assert wanted.encode() in parts_of(after)[BODY]


def test_a_converted_word_takes_its_first_formatting_and_an_unchanged_one_keeps_each():
    runs = Runs(["H", "2", "O ma", "ma (", "hari", ") www.ga", "ma.lk"])
    converted = runs.text.replace("mama", "මම").replace("hari", "හරි")
    assert "www.gama.lk" in converted
    assert runs.shared_out(converted) == ["H", "2", "O මම", " (", "හරි", ") www.ga", "ma.lk"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text("ab 1.@\ufffcම", max_size=5), min_size=1, max_size=5))
def test_unchanged_text_goes_back_to_the_runs_that_it_came_from(texts):
    runs = Runs(texts)
    assert runs.shared_out(runs.text) == texts
