"""As-you-type mode."""

import random

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually
from tests.support.browsers import in_overlay

EDITORS = ["react", "lexical", "draft", "youtube"]
WORDS = {
    "mama": "මම",
    "gedara": "ගෙදර",
    "yanawa": "යනවා",
    "oyata": "ඔයාට",
    "kohomada": "කොහොමද",
    "wathura": "වතුර",
    "bonawa": "බොනවා",
    "https://example.com/a.b": "https://example.com/a.b",
    "2024": "2024",
}


@pytest.fixture
def typist(user):
    user.set(asYouType=True)
    return user


def candidates(user, typed):
    """Type a word, and wait for its own list: the one that offers its Latin."""
    user.type(typed)
    return user.expect_shown(".reading", lambda readings: typed.split()[-1] in readings)


def test_the_mode_is_toggled_from_the_keyboard(user):
    user.open("input")
    user.shortcut(" ")
    user.type(f"{SINGLISH} ")
    user.expect(f"{SINHALA} ")
    user.shortcut(" ")
    user.type("oyata kohomada ")
    user.expect_shown(".preview", "ඔයාට කොහොමද")
    assert user.state() == f"{SINHALA} oyata kohomada "


@pytest.mark.parametrize("editor", EDITORS)
def test_space_and_punctuation_commit_and_backspace_takes_back(typist, editor):
    typist.open(editor)
    typist.type("mama gedara,")
    typist.expect("මම ගෙදර,")
    typist.type(" yanawa ")
    typist.expect("මම ගෙදර, යනවා ")
    typist.type(Keys.BACKSPACE)
    typist.expect("මම ගෙදර, yanawa ")
    typist.type(Keys.BACKSPACE, " oyata.")
    typist.expect("මම ගෙදර, yanawa ඔයාට.")
    typist.shortcut(",")
    typist.expect("mama gedara, yanawa oyata.")


def test_the_list_is_numbered_at_the_caret_and_led_by_the_sentence(typist, relay):
    typist.open("textarea")
    typist.type("mama gedara ")
    typist.expect("මම ගෙදර ")
    readings = candidates(typist, "yanawa")
    assert typist.shown(".sentence") == [SINHALA]
    assert typist.shown(".number") == [str(number + 1) for number in range(len(readings))]
    assert relay.conversions[-1]["context"] == "මම ගෙදර "
    box = in_overlay(typist.driver, 'return root.querySelector(".candidates").getBoundingClientRect().toJSON()')
    field = typist.find("#field").rect
    assert 50 < box["x"] - field["x"] < 130
    assert 25 < box["y"] - field["y"] < 50


def test_arrows_digits_and_clicks_pick_and_escape_keeps_the_latin(typist):
    typist.open("lexical")
    first = candidates(typist, "mama")[1]
    typist.type(Keys.DOWN, Keys.DOWN, Keys.UP, " ")
    typist.expect(f"{first} ")
    second = candidates(typist, "gedara")[1]
    typist.type("2")
    typist.expect(f"{first} {second}")
    third = candidates(typist, " yanawa")[0]
    typist.press("[role=option]")
    typist.type(" Sri", Keys.ESCAPE, " Lan", Keys.ESCAPE, "ka oyata ")
    typist.expect(f"{first} {second} {third} Sri Lanka ඔයාට ")
    assert {(entry["typed"], entry["text"]) for entry in typist.entries()} == {("mama", first), ("gedara", second)}


def test_an_address_comes_out_whole_though_its_dot_commits(typist):
    typist.open("lexical")
    typist.type("mama.")
    typist.expect("මම.")
    typist.type("gedara@example.com @amma yanawa ")
    typist.expect("mama.gedara@example.com @amma යනවා ")


def test_a_translation_absorbs_the_marker_typed_after_it(user):
    user.set(asYouType=True, english="translate")
    user.open("lexical")
    user.type("mama hospital ")
    alone = eventually(user.state, lambda state: state.startswith("මම") and "hospital" not in state)
    user.type("ekata yanawa ")
    merged = eventually(user.state, lambda state: state.endswith("යනවා ") and "ekata" not in state)
    assert len(merged.split()) == 3
    assert merged.split()[1].endswith("ට")
    assert merged.split()[1] != alone.split()[1]
    user.shortcut(",")
    user.expect("mama hospital ekata yanawa ")


def test_enter_posts_the_converted_comment_when_the_answer_is_in(typist):
    typist.open("lexical", filled=1)
    candidates(typist, " kohomada")
    typist.type(Keys.ENTER)
    eventually(typist.posted, ["[Amma Perera] mama *gedara* yanawa 😀\noyata කොහොමද"])


def test_a_click_on_the_post_button_takes_the_last_word_too(typist):
    typist.open("youtube")
    typist.type("mama gedara ")
    typist.expect("මම ගෙදර ")
    candidates(typist, "yanawa")
    typist.find("#submit-button").click()
    assert typist.posted() == [SINHALA]


def test_enter_is_held_until_the_answer_comes(typist, relay):
    typist.open("lexical")
    relay.gate.clear()
    typist.type(SINGLISH, Keys.ENTER, Keys.ENTER)
    typist.expect_shown(".message", "Converting the last words")
    assert (typist.state(), typist.posted()) == (SINGLISH, [])
    relay.gate.set()
    typist.expect_shown(".message", "Press Enter again")
    typist.type(Keys.ENTER)
    eventually(typist.posted, [SINHALA])


@pytest.mark.parametrize("editor", EDITORS)
def test_a_held_enter_becomes_a_line_break_when_typing_goes_on(typist, relay, editor):
    typist.open(editor)
    relay.gate.clear()
    typist.type("mama", Keys.ENTER, "gedara.")
    relay.gate.set()
    typist.expect("මම\nගෙදර.")


def test_with_the_server_down_the_second_enter_posts_as_typed(typist, relay):
    typist.open("lexical")
    relay.target = None
    typist.type(SINGLISH, Keys.ENTER)
    typist.expect_shown(".message", "Press Enter again to go on as it is")
    assert typist.posted() == []
    typist.type(Keys.ENTER)
    eventually(typist.posted, [SINGLISH])


def test_words_missed_in_an_outage_are_converted_after_it(typist, relay):
    typist.open("react")
    relay.target = None
    typist.type("mama gedara ")
    typist.expect_shown(".message", "Cannot reach")
    relay.target = relay.default_target
    typist.type("yanawa ")
    typist.expect(f"{SINHALA} ")


@pytest.mark.parametrize("editor", EDITORS)
def test_fast_typing_with_late_and_reordered_answers_loses_and_doubles_nothing(typist, relay, editor):
    chance, delays = random.Random(editor), random.Random(1)
    words = [(chance.choice(list(WORDS)), chance.choice([" ", " ", " ", ", ", ". ", "! "])) for _ in range(30)]
    typed = "".join(word + gap for word, gap in words) + "mama."
    typist.open(editor)
    relay.delay = lambda: delays.uniform(0, 0.25)
    typist.type(typed, pause=lambda: chance.uniform(0, 0.03))
    typist.expect("".join(WORDS[word] + gap for word, gap in words) + "මම.")
    assert relay.answered != sorted(relay.answered)
    typist.shortcut(",")
    typist.expect(typed)


@pytest.mark.parametrize("editor", EDITORS)
def test_a_word_typed_into_the_middle_leaves_the_rest_and_the_caret(typist, editor):
    typist.open(editor)
    typist.type("mama yanawa.")
    typist.expect("මම යනවා.")
    typist.type(Keys.HOME, "oyata wathura ")
    typist.expect("ඔයාට වතුර මම යනවා.")
    typist.type("gedarx", Keys.BACKSPACE, "a ")
    typist.expect("ඔයාට වතුර ගෙදර මම යනවා.")


def test_keys_belong_to_the_editor_s_own_menu_while_it_is_open(typist, relay):
    typist.open("lexical")
    relay.gate.clear()
    typist.type("@Amma Per")
    typist.js("field.ariaExpanded = 'true'")
    typist.type(Keys.ENTER)
    eventually(typist.posted, ["@Amma Per"])


def test_an_input_method_s_composition_is_not_disturbed(typist, relay):
    """As a phone keyboard types: each word is composed, and no key event names a letter."""
    if typist.driver.name == "firefox":
        pytest.skip("only Chromium lets a test compose text")
    typist.open("textarea")
    cdp = typist.driver.execute_cdp_cmd
    relay.gate.clear()
    for word in ("mama", "gedara"):
        cdp("Input.imeSetComposition", {"text": word, "selectionStart": len(word), "selectionEnd": len(word)})
        if word == "gedara":
            relay.gate.set()
            typist.expect_shown(".reading", "gedara")
            assert typist.state() == "mama gedara"
        cdp("Input.insertText", {"text": f"{word} "})
    typist.expect("මම ගෙදර ")
