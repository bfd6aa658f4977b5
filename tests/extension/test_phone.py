"""A screen 360 px wide, a finger, and a keyboard that composes words and names no keys."""

import pytest

from tests.extension.user import SINGLISH, SINHALA, Phone, eventually
from tests.support.browsers import in_overlay

pytestmark = pytest.mark.chromium_only
TARGETS = """return [...root.querySelectorAll(":popover-open :is(button, [role=option])")]
    .map((node) => Math.min(node.offsetWidth, node.offsetHeight))"""


@pytest.fixture
def phone(user):
    phone = Phone(user)
    phone.resize(640)
    phone.cdp("Emulation.setTouchEmulationEnabled", {"enabled": True})
    yield phone
    phone.cdp("Emulation.setTouchEmulationEnabled", {"enabled": False})
    phone.cdp("Emulation.clearDeviceMetricsOverride", {})


def apart(a, b):
    return a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]


def is_clear(user, selector):
    """Whether a panel is inside the visible area, and covers neither the field nor Post."""
    box = user.box(selector)
    left, top, width, height = user.js(
        "const v = visualViewport; return [v.offsetLeft, v.offsetTop, v.width, v.height]"
    )
    inside = (
        left - 1 <= box["left"]
        and box["right"] <= left + width + 1
        and top - 1 <= box["top"]
        and box["bottom"] <= top + height + 1
    )
    others = user.js("return [field, post].map((node) => node.getBoundingClientRect().toJSON())")
    return inside and all(apart(box, other) for other in others)


def wait_for_strip(user, word):
    return user.expect_shown("[role=option] .reading", lambda texts: word in texts)


@pytest.mark.parametrize("layout", [{}, {"low": 1}], ids=["in the page", "at the bottom"])
def test_the_strip_stays_in_view_and_clear_of_the_field_and_its_buttons(typist, phone, layout):
    phone.open("textarea", post=1, **layout)
    phone.write("mama gedara")
    wait_for_strip(typist, "gedara")
    for height in (640, 330):
        phone.resize(height)
        eventually(lambda: is_clear(typist, ".strip") and is_clear(typist, ".chip"), True)
        assert apart(typist.box(".strip"), typist.box(".chip"))
    assert min(in_overlay(typist.driver, TARGETS)) >= 44
    phone.cdp("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.3})
    eventually(lambda: typist.box(".strip")["width"] < 300 and is_clear(typist, ".strip"), True)
    phone.cdp("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})


@pytest.mark.parametrize("editor", ["react", "lexical", "draft"])
@pytest.mark.parametrize("way", ["post", "enter", "leave"])
def test_the_word_in_composition_is_converted_before_it_goes(typist, phone, editor, way):
    phone.open(editor, post=1, chat=1)
    phone.write(SINGLISH)
    wait_for_strip(typist, "yanawa")
    if way == "leave":
        typist.js("field.blur()")
        typist.expect(SINHALA)
        return
    if way == "post":
        phone.tap_at(*typist.centre("post"))
    else:
        phone.enter()
    eventually(typist.posted, [SINHALA])


def test_a_composition_is_not_disturbed_by_a_late_answer(typist, phone, relay):
    phone.open("textarea")
    relay.gate.clear()
    phone.write("mama gedara")
    relay.gate.set()
    wait_for_strip(typist, "gedara")
    assert typist.state() == "mama gedara"
    phone.cdp("Input.insertText", {"text": "gedara "})
    typist.expect("මම ගෙදර ")


def test_two_quick_messages_stay_two(typist, phone, relay):
    phone.open("react", chat=1)
    relay.gate.clear()
    for message in ("mama gedara", "oyata kohomada"):
        phone.write(message)
        phone.enter()
    relay.gate.set()
    eventually(typist.posted, ["මම ගෙදර", "ඔයාට කොහොමද"])


def test_a_tap_picks_in_mid_composition_and_a_slip_that_is_taken_back_is_not_learned(typist, phone):
    phone.open("textarea")
    phone.write("gedara")
    wait_for_strip(typist, "gedara")
    phone.tap("[role=option]:nth-child(2)")
    typist.expect(lambda state: state.endswith(" ") and state not in ("gedara ", "ගෙදර "))
    phone.backspace()
    typist.expect("gedara ")
    phone.write("yanawa ")
    typist.expect("gedara යනවා ")
    phone.backspace()
    typist.expect("gedara yanawa ")
    assert typist.entries() == []


def test_a_small_button_converts_what_gets_no_chip(user, phone):
    phone.open("textarea", post=1)
    phone.write("Thanks for the video gedara")
    user.pause()
    assert user.shown(".preview") == []
    assert is_clear(user, ".chip")
    phone.tap("[data-key=start]")
    user.expect("Thanks for the video ගෙදර")
    assert min(in_overlay(user.driver, TARGETS)) >= 44


@pytest.mark.parametrize("editor", ["react", "lexical", "draft"])
def test_the_chip_s_actions_work_in_mid_composition(user, phone, editor):
    phone.open(editor)
    phone.write(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    phone.tap("[data-key=convert]")
    user.expect(SINHALA)
    phone.write(" Thanks")
    phone.tap("[data-key=restore]")
    user.expect(f"{SINGLISH} Thanks")


def test_a_message_in_sinhala_leaves_the_screen_free(user, phone, relay):
    user.set(language="si")
    relay.target = None
    phone.open("textarea", post=1)
    phone.write(SINGLISH)
    user.expect_shown(".message", "සම්බන්ධ විය නොහැක")
    assert user.box(".chip")["height"] < 130
    assert is_clear(user, ".chip")
