import pytest

from liyanna.files.word_lists import words_to_translate


@pytest.mark.parametrize(
    "content",
    [
        "hospital school doctor",
        "# places\nhospital,school;doctor\n",
        "1. hospital\r\n2) school\r\n(3) doctor",
        "1.hospital 2.school 3.doctor.",
        "• hospital\n- school\n\uf0b7\tdoctor",
        "a) hospital\nb) school\nc) doctor",
        '1,"hospital"\n2,“school”\n3, doctor',
    ],
)
def test_a_list_as_people_type_it(content):
    notes = []
    assert words_to_translate(content.splitlines(), notes.append) == ["hospital", "school", "doctor"]
    assert notes == []


def test_a_phrase_of_the_glossary_stays_whole():
    assert words_to_translate(["1. Bus  stand", "doctor school"], print) == ["Bus stand", "doctor", "school"]
