import pytest

from liyanna.conversion.neural.plausibility import is_plausible


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("mama|gedara|yanawa", "මම|ගෙදර|යනවා"),
        ("mt|ynn", "මට|යන්න"),
        ("CLASS|ekata|yanawa", "පන්තියට||යනවා"),
        ("THANK|YOU", "ස්තූතියි|"),
        ("OTHERS", "අනිත් අය"),
        ("hahahaha", "හහහහ"),
        ("niyamaaaiii", "නියමයි"),
        ("hutta", "හුත්ත"),
    ],
)
def test_sound_outputs_pass(typed, written):
    assert is_plausible(typed.split("|"), written.split("|"))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        pytest.param("karanawa", "කරනවනවනව", id="a loop inside a word"),
        pytest.param("GOOD", "හොඳ හොඳ", id="a loop of words"),
        pytest.param("mama|gedara", "මම|", id="a lost word"),
        pytest.param("CLASS|ekata|yanawa", "පන්තියට||", id="a lost word after a marker"),
        pytest.param("THANK|YOU", "|", id="nothing"),
        pytest.param("A|B|C|D|E|F|G|H|I", "ඒ||||බී||||", id="a run far too short"),
        pytest.param("karaganneth", "ක", id="a word far too short"),
        pytest.param("ma", "මහජනතාවට", id="a word far too long"),
        pytest.param("mama", "ාමම", id="a sign without a letter"),
        pytest.param("hta", "හුත්ත", id="an obscenity that was not typed"),
        pytest.param("hta|hutta", "හුත්ත|හුත්ත", id="an obscenity typed elsewhere"),
    ],
)
def test_unsound_outputs_do_not(typed, written):
    assert not is_plausible(typed.split("|"), written.split("|"))
