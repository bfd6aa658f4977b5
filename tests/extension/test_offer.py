"""Offer mode, judged by each editor's own state."""

import re

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually
from tests.support.browsers import EXTENSION, in_overlay

DOUBT = float(re.search(r"DOUBT = ([\d.]+)", (EXTENSION / "content/text/words.js").read_text("utf-8"))[1])


def convert(user, text=SINGLISH, preview=SINHALA):
    user.type(text)
    user.expect_shown(".preview", preview)
    user.press_key("preview")


@pytest.mark.parametrize("editor", ["textarea", "input", "react"])
def test_one_click_converts_in_place_and_one_restores(user, editor):
    user.open(editor)
    convert(user)
    user.expect(SINHALA)
    user.type("!")
    user.expect(f"{SINHALA}!")
    user.press_key("restore")
    user.expect(f"{SINGLISH}!")


def test_a_double_click_converts_once(user):
    for key in ("convert", "preview"):
        user.open("lexical")
        user.type(SINGLISH)
        user.expect_shown(".preview", SINHALA)
        user.click_at(*user.place_of(f"[data-key={key}]"), times=2)
        user.pause()
        assert (user.state(), user.shown(".reading")) == (SINHALA, [])


@pytest.mark.chromium_only
def test_doubtful_words_are_marked_and_a_key_steps_through_them(user, converter):
    text = "mama gedara yanawa. kala. oyata kohomada. mala. ane. bala. pala. eka. wala"
    segments = [segment for segment in converter.convert(text).segments if segment.kind != "other"]
    doubtful = [segment for segment in segments if segment.confidence < DOUBT]
    assert 2 <= len(doubtful) < len(segments) - 4
    user.open("textarea")
    user.type(text)
    user.expect_shown(".preview .doubtful", lambda marked: marked == [word.text for word in doubtful])
    user.shortcut(".")
    user.expect_shown(".words .doubtful", lambda marked: marked == [word.text for word in doubtful])
    eventually(lambda: len(user.shown("i")), len(doubtful))
    style = 'return getComputedStyle(root.querySelector(".doubtful")).textDecorationStyle'
    assert in_overlay(user.driver, style) == "wavy"

    for word in doubtful[:2]:
        user.shortcut(";")
        readings = user.expect_shown(".reading", word.source)
    user.type(Keys.RIGHT, Keys.ENTER)
    user.expect(lambda state: f" {readings[1]}" in state)
    # To confirm a word ends the doubt too, and teaches nothing.
    user.shortcut(";")
    user.type(Keys.ENTER)
    eventually(lambda: len(user.shown("i")), len(doubtful) - 2)
    assert [entry["typed"] for entry in user.entries()] == [doubtful[1].source]


@pytest.mark.chromium_only
@pytest.mark.parametrize("editor", ["textarea", "lexical"])
def test_a_long_paste_is_converted_whole(user, editor):
    user.set(runtime="device")
    user.open(editor)
    user.driver.execute_cdp_cmd("Input.insertText", {"text": f"{SINGLISH}. " * 200})
    user.shortcut(".")
    user.expect(f"{SINHALA}. " * 200)
    assert len(user.expect_shown(".words button", bool)) < 100
    user.press_key("restore")
    user.expect(f"{SINGLISH}. " * 200)


@pytest.mark.chromium_only
def test_joiners_and_protected_text_survive(user):
    user.open("lexical")
    convert(user, "mama 5.30 https://example.com/mama prashnayak ahanawa :)", "අහනවා")
    user.expect("මම 5.30 https://example.com/mama ප්\u200dරශ්නයක් අහනවා :)")


@pytest.mark.chromium_only
def test_enter_is_left_alone(user):
    user.open("lexical")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    user.type(Keys.ENTER)
    eventually(user.posted, [SINGLISH])
    user.expect_shown("button", lambda buttons: not buttons)
    convert(user)
    user.expect(SINHALA)
    user.type(Keys.ENTER)
    eventually(user.posted, [SINGLISH, SINHALA])


def test_a_box_in_a_frame_of_another_site(user):
    """YouTube's live chat, shown on a site where the extension is off."""
    user.driver.get(user.address("frame", "blog.example", src=user.address("youtube")))
    user.driver.switch_to.frame(user.find("iframe"))
    user.enter_field("youtube")
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    user.find("#submit-button").click()
    assert user.posted() == [SINHALA]


@pytest.mark.parametrize("editor", ["react", "lexical"])
def test_a_selection_is_converted_alone_even_when_the_detector_is_silent(user, relay, editor):
    english = "Please tell everyone that I have already left for the day and will not be back "
    user.open(editor)
    user.type(english + "gedara")
    user.chord(Keys.LEFT * len("gedara"), Keys.SHIFT)
    user.shortcut(".")
    user.expect(english + "ගෙදර")
    assert [(body["text"], body["context"]) for body in relay.conversions] == [("gedara", "")]


@pytest.mark.chromium_only
def test_a_word_is_swapped_for_an_alternative_or_its_latin(user):
    user.open("lexical")
    convert(user)
    user.press_key("word-1")
    readings = user.expect_shown(".reading", "gedara")
    user.press_key("reading-1")
    user.expect(f"මම {readings[1]} යනවා")
    user.press_key("word-0")
    user.press(".reading[lang=en]")
    user.expect(f"mama {readings[1]} යනවා")
    # The word that was put back stays in Latin through the next conversion.
    convert(user, " oyata kohomada", "ඔයාට කොහොමද")
    user.expect(f"mama {readings[1]} යනවා ඔයාට කොහොමද")
    user.press_key("restore")
    user.expect(f"{SINGLISH} oyata kohomada")


def test_a_click_on_a_converted_word_shows_its_readings(user):
    user.open("textarea")
    convert(user)
    user.expect(SINHALA)
    box = user.find("#field").rect
    user.click_at(round(box["x"] + 26), round(box["y"] + 22))
    user.expect_shown(".reading", "mama")


def test_the_chip_works_from_the_keyboard(user):
    user.open("lexical")
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    user.shortcut("/")
    user.type(Keys.RIGHT, Keys.ENTER)
    readings = user.expect_shown(".reading", "gedara")
    user.type(Keys.RIGHT, Keys.ENTER)
    user.expect(f"මම {readings[1]} යනවා")
    user.shortcut("/")
    user.type(Keys.ESCAPE, "!")
    user.expect(f"මම {readings[1]} යනවා!")
    assert user.posted() == []


@pytest.mark.chromium_only
def test_escape_closes_the_chip_until_the_next_comment(user, relay):
    user.open("lexical")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    user.type(Keys.ESCAPE, " heta")
    user.pause()
    assert user.shown("button") == []
    user.type(Keys.ENTER, "oyata kohomada")
    user.expect_shown(".preview", "ඔයාට කොහොමද")
    assert not any("heta" in text for text in relay.texts)


@pytest.mark.chromium_only
def test_the_english_mode_is_switched_from_the_chip(user):
    user.open("lexical")
    user.type("mama heta hospital ekata yanawa")
    user.expect_shown(".preview", "මම හෙට hospital එකට යනවා")
    user.press_key("more")
    user.press_key("spell")
    user.expect_shown(".preview", "මම හෙට හොස්පිට")
    user.press_key("convert")
    spelt = eventually(user.state, lambda state: state.startswith("මම හෙට හොස්පිට"))
    user.press_key("translate")
    translated = eventually(user.state, lambda state: state.startswith("මම") and state != spelt)
    assert translated in ("මම හෙට රෝහලට යනවා", "මම හෙට ඉස්පිරිතාලෙට යනවා", "මම හෙට ඉස්පිරිතාලයට යනවා")
    user.press_key("restore")
    user.expect("mama heta hospital ekata yanawa")


def test_text_that_would_overflow_the_box_is_left_as_typed(user):
    user.open("input", attributes={"maxlength": 6})
    user.type("khmd")
    user.type("  ")
    user.shortcut(".")
    user.expect_shown(".message", "would not fit")
    assert user.state() == "khmd  "


def test_the_chip_follows_the_page_s_colours_but_not_its_styles(user):
    def look(**query):
        user.open("textarea", **query)
        user.type(SINGLISH)
        user.expect_shown(".preview", SINHALA)
        script = """const chip = root.querySelector(".chip");
            return [chip.offsetWidth, chip.offsetHeight, getComputedStyle(chip.firstChild).backgroundColor]"""
        return in_overlay(user.driver, script)

    plain = look()
    assert plain[2] == "rgb(255, 255, 255)"
    assert look(hostile=1) == plain
    assert look(dark=1) == [*plain[:2], "rgb(45, 42, 40)"]


@pytest.mark.chromium_only
def test_the_chip_speaks_sinhala(user):
    user.set(language="si")
    user.open("textarea")
    user.type(SINGLISH)
    user.expect_shown(".primary", "හරවන්න")
    assert in_overlay(user.driver, 'return root.querySelector("[role=status]").textContent') == SINHALA


@pytest.mark.parametrize("script", ["field.value = ''", "field.remove()"])
def test_the_chip_goes_when_the_page_clears_or_removes_the_field(user, script):
    user.open("textarea")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    user.js(script)
    user.expect_shown("button", lambda buttons: not buttons)


def test_pasted_singlish_is_offered_and_ctrl_z_undoes_the_conversion(user):
    user.open("react")
    user.js("other.value = arguments[0]; other.focus(); other.select()", SINGLISH)
    user.chord("x", Keys.CONTROL)
    user.enter_field("react")
    user.chord("v", Keys.CONTROL)
    user.expect_shown(".preview", SINHALA)
    user.press_key("convert")
    user.expect(SINHALA)
    user.chord("z", Keys.CONTROL)
    user.expect(SINGLISH)
