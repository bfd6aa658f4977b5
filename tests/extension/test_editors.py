"""Each editor library, and each place where a field can be, judged by what the site would post."""

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually

FILLED = "mama *gedara* yanawa 😀\noyata kohomada"
CONVERTED = "මම *ගෙදර* යනවා 😀\nඔයාට කොහොමද"
MENTION = "[Amma Perera] "
TEXTS = {
    **dict.fromkeys(["lexical", "draft", "slate"], (MENTION + FILLED, MENTION + CONVERTED)),
    **dict.fromkeys(["ckeditor", "prosemirror", "quill"], (FILLED, CONVERTED)),
    "youtube": (
        "mama (😀) gedara [balanna] *yanawa*\noyata kohomada",
        "මම (😀) ගෙදර [balanna] *යනවා*\nඔයාට කොහොමද",
    ),
}


@pytest.mark.parametrize("editor", TEXTS)
def test_mentions_emoji_links_formatting_paragraphs_and_the_caret_survive(user, relay, editor):
    typed, converted = TEXTS[editor]
    user.open(editor, filled=1)
    user.type(" kohomada")
    user.expect_shown(".preview", "කොහොමද")
    user.press_key("convert")
    user.expect(converted)
    user.chord("z", Keys.CONTROL)
    user.expect(typed)

    user.type(Keys.LEFT * len(" kohomada"))
    user.shortcut(".")
    user.expect(converted)
    user.type(",")
    user.expect(converted.replace("ඔයාට", "ඔයාට,"))
    user.press_key("restore")
    user.expect(typed.replace("oyata", "oyata,"))
    assert not any("Perera" in text or "balanna" in text for text in relay.texts)
    assert user.js("return errors") == []


@pytest.mark.parametrize("as_you_type", [False, True], ids=["offer", "as-you-type"])
def test_an_editor_that_cannot_be_driven_is_left_untouched_and_copy_is_offered(user, as_you_type):
    user.set(asYouType=as_you_type)
    user.open("stubborn")
    user.type(f"{SINGLISH} ")
    user.expect_shown(".preview", SINHALA)
    user.press_key("convert")
    user.press_key("copy")
    user.expect_shown(".message", "Copied")
    assert (user.state(), user.text("#field")) == (f"{SINGLISH} ",) * 2
    user.find("#other").click()
    user.chord("v", Keys.CONTROL)
    eventually(lambda: user.js("return other.value"), f"{SINHALA} ")


@pytest.mark.parametrize("place", ["dialog", "shadow-in-dialog", "dialog-in-shadow", "slot-in-dialog", "popover"])
def test_the_chip_works_in_dialogs_and_popovers(user, place):
    user.open(place)
    user.type(SINGLISH)
    user.press_key("convert")
    user.expect(SINHALA)
    user.shortcut("/")
    user.type(Keys.ENTER)
    user.expect_shown(".reading", "mama")
    user.type(Keys.ESCAPE, "!")
    user.expect(f"{SINHALA}!")
    assert user.js("return field.checkVisibility()")
