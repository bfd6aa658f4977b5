"""Other people's Singlish, on a page that React draws."""

import pytest

from tests.extension.user import SINGLISH, SINHALA, eventually


def expect(user, comment, text):
    eventually(lambda: user.text(f"#{comment} p"), text)


def test_comments_are_shown_in_sinhala_as_they_come_into_view_and_nothing_is_sent(user, relay):
    user.set(read=True)
    user.visit("comments")
    expect(user, "first", SINHALA)
    expect(user, "mixed", "Sunil Perera ඔයාට කොහොමද balanna wathura මම ගෙදර")
    user.pause()
    untouched = ["#first .author", "#english p", "#field", "#editable", "#last p"]
    assert [*map(user.text, untouched)] == [
        "podi malli",
        "Thanks for the video, I really enjoyed it",
        SINGLISH,
        SINGLISH,
        "oyata kohomada",
    ]
    user.js("last.scrollIntoView()")
    expect(user, "last", "ඔයාට කොහොමද")
    user.find("#last p").click()
    expect(user, "last", "oyata kohomada")
    user.pause()
    user.find("#last p").click()
    expect(user, "last", "ඔයාට කොහොමද")
    assert relay.texts == []

    user.set(read=False)
    expect(user, "first", SINGLISH)
    assert user.js("return document.querySelectorAll('[data-liyanna-read]').length") == 0


def test_react_goes_on_redrawing_the_comments(user):
    user.set(read=True)
    user.visit("comments")
    expect(user, "counted", "මම වතුර බොනවා ගොඩක් 0")
    user.js("like()")
    expect(user, "counted", "මම වතුර බොනවා !1")
    user.js("like(); setComment('oyata kohomada')")
    expect(user, "counted", "මම වතුර බොනවා ගොඩක් 2")
    expect(user, "first", "ඔයාට කොහොමද")
    user.js("setComment('This comment was removed')")
    user.find("#first p").click()
    user.set(read=False)
    expect(user, "counted", "mama wathura bonawa godak 2")
    assert (user.text("#first p"), user.js("return errors")) == ("This comment was removed", [])


@pytest.mark.chromium_only
def test_it_is_off_by_default_and_the_menu_converts_a_selection(user, relay):
    user.visit("comments")
    user.pause()
    user.js("getSelection().setBaseAndExtent(first.lastChild.firstChild, 5, mixed.lastChild, 3)")
    send = "({ id }) => chrome.tabs.sendMessage(id, { type: 'readSelection' }).catch(() => {})"
    user.in_extension(f"(await chrome.tabs.query({{}})).forEach({send})")
    expect(user, "first", "mama ගෙදර යනවා")
    expect(user, "mixed", "Sunil Perera ඔයාට කොහොමද balanna wathura mama gedara")
    user.find("#first p").click()
    expect(user, "first", SINGLISH)
    assert relay.texts == []
