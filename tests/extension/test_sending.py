"""Posting in as-you-type mode, while the last word is still in Latin."""

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually

TWO_MESSAGES = ("mama gedara", Keys.ENTER, "oyata kohomada", Keys.ENTER)
BOTH = ["මම ගෙදර", "ඔයාට කොහොමද"]


@pytest.mark.parametrize("editor", ["react", "draft", "slate", "ckeditor"])
def test_the_real_enter_posts_the_converted_comment_when_the_answer_is_in(typist, editor):
    typist.open(editor, chat="trusted")
    typist.choices(SINGLISH)
    typist.type(Keys.ENTER)
    eventually(typist.posted, [SINHALA])
    typist.pause()
    assert (typist.state(), typist.shown(".message")) == ("", [])


def test_a_click_on_the_post_button_takes_the_last_word_too(typist, relay):
    typist.open("youtube")
    typist.choices(SINGLISH)
    typist.find("#submit-button").click()
    assert typist.posted() == [SINHALA]

    typist.open("youtube")
    relay.gate.clear()
    typist.type(SINGLISH)
    typist.find("#submit-button").click()
    relay.gate.set()
    eventually(typist.posted, [SINHALA])


@pytest.mark.parametrize("editor", ["react", "lexical", "slate"])
def test_leaving_the_field_converts_its_last_word_when_the_answer_comes(typist, relay, editor):
    typist.open(editor)
    relay.gate.clear()
    typist.type(SINGLISH)
    typist.js("other.focus()")
    typist.type("2")
    relay.gate.set()
    typist.expect(SINHALA)
    typist.type("4")
    assert typist.js("return other.value") == "24"


@pytest.mark.parametrize(
    ("editor", "chat"),
    [
        ("react", "at once"),
        ("textarea", "late"),
        ("form", ""),
        ("lexical", ""),
        ("draft", "at once"),
        ("slate", "at once"),
    ],
)
def test_two_quick_messages_stay_two_though_the_answers_are_late(typist, relay, editor, chat):
    typist.open(editor, chat=chat)
    if editor == "form":
        typist.js("field.form.addEventListener('submit', () => field.form.reset())")
    # A first answer can take a busy machine longer than Enter waits.
    typist.choices("mama")
    relay.delay = lambda: 0.12
    typist.type(" gedara", *TWO_MESSAGES[1:], "wathura ")
    eventually(typist.posted, BOTH)
    typist.expect("වතුර ")


def test_a_chat_that_takes_only_a_real_enter_gets_two_messages_too(typist, relay):
    typist.open("react", chat="trusted")
    relay.gate.clear()
    typist.type(*TWO_MESSAGES[:3])
    relay.gate.set()
    typist.expect(lambda state: state.startswith("මම ගෙදර\n"))
    typist.choices(" mama")
    typist.type(Keys.ENTER)
    typist.expect_shown(".message", "Press Enter again")
    assert (typist.posted(), typist.state()) == (["මම ගෙදර"], "ඔයාට කොහොමද මම")
    typist.type(Keys.ENTER)
    eventually(typist.posted, ["මම ගෙදර", "ඔයාට කොහොමද මම"])


@pytest.mark.parametrize("editor", ["react", "draft", "youtube", "slate", "ckeditor", "prosemirror", "quill"])
def test_a_held_enter_is_a_line_break_where_a_real_one_is(typist, relay, editor):
    typist.open(editor)
    relay.gate.clear()
    typist.type("mama", Keys.ENTER, "gedarx", Keys.BACKSPACE, "a.")
    relay.gate.set()
    typist.expect("මම\nගෙදර.")
    typist.type(Keys.ENTER, "oyata.")
    typist.expect("මම\nගෙදර.\nඔයාට.")


@pytest.mark.chromium_only
def test_when_the_server_hangs_the_device_converts_and_enter_goes_on(typist, relay):
    typist.open("lexical")
    relay.gate.clear()
    typist.type(SINGLISH)
    typist.expect(lambda state: state.startswith("මම ගෙදර"))
    typist.type(Keys.ENTER)
    eventually(typist.posted, [SINHALA])
    assert relay.texts
