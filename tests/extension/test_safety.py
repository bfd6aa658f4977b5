"""What may leave the page, and what happens when the server fails."""

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually
from tests.support.server import running_server

PRIVATE_FIELDS = [
    {"type": "password"},
    {"type": "email"},
    {"type": "tel"},
    {"inputmode": "numeric"},
    {"autocomplete": "current-password"},
    {"autocomplete": "one-time-code"},
    {"autocomplete": "billing cc-name"},
    {"name": "cardNumber"},
    {"name": "otp_1"},
    {"placeholder": "Email or phone"},
]


def assert_nothing_was_sent(user, relay):
    """The last step shows that the extension was at work in this very page, and flushes anything under way."""
    user.pause()
    user.find("#other").click()
    user.type("kohomada")
    user.shortcut(".")
    eventually(lambda: user.js("return other.value"), "කොහොමද")
    assert all("kohomada".startswith(text) for text in relay.texts)


def test_english_causes_no_request(user, relay):
    user.open("lexical")
    for word in ["Thanks", "for", "the", "video,", "I", "really", "enjoyed", "the", "part", "about", "cooking"]:
        user.type(f"{word} ")
        user.pause()
    assert relay.seen == []
    assert_nothing_was_sent(user, relay)


@pytest.mark.parametrize("as_you_type", [False, True], ids=["offer", "as-you-type"])
def test_private_fields_are_never_read_even_on_request(user, relay, as_you_type):
    user.set(asYouType=as_you_type)
    user.open("input", attributes={"type": "password"})
    user.js(
        """for (const attributes of arguments[0]) {
            const input = holder.appendChild(document.createElement("input"));
            for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
        }""",
        PRIVATE_FIELDS,
    )
    for _ in PRIVATE_FIELDS:
        user.type(Keys.TAB, f"{SINGLISH} ")
        user.shortcut(".")
    values = user.js("return [...holder.children].slice(1).map((input) => input.value.trim())")
    assert values == [SINGLISH] * len(PRIVATE_FIELDS)
    assert_nothing_was_sent(user, relay)


def test_a_password_that_is_shown_stays_private(user, relay):
    user.driver.get(user.address("input", attributes={"type": "password"}))
    user.js("field.type = 'text'")
    user.enter_field("input")
    user.type(SINGLISH)
    user.shortcut(".")
    assert_nothing_was_sent(user, relay)


@pytest.mark.parametrize("as_you_type", [False, True], ids=["offer", "as-you-type"])
def test_a_page_s_script_cannot_make_it_send_text(user, relay, as_you_type):
    user.set(asYouType=as_you_type)
    user.open("textarea")
    user.js(
        """const [text] = arguments;
        const fire = (event) => field.dispatchEvent(event);
        fire(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
        fire(new InputEvent("beforeinput", { inputType: "insertText", data: text, bubbles: true }));
        field.value = text;
        fire(new InputEvent("input", { inputType: "insertText", data: text, bubbles: true }));
        document.execCommand("insertText", false, ` ${text} `);
        fire(new KeyboardEvent("keydown", { key: ">", code: "Period", ctrlKey: true, shiftKey: true, bubbles: true }));
        postMessage({ type: "convert", text, context: "" }, "*");""",
        SINGLISH,
    )
    assert_nothing_was_sent(user, relay)


def test_a_page_sees_neither_the_chip_nor_the_extension(user):
    user.open("textarea")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    seen = user.js(
        """const host = document.querySelector("liyanna-overlay");
        return [host.shadowRoot, host.outerHTML, typeof Liyanna, typeof window.chrome?.storage, localStorage.length]"""
    )
    assert seen == [None, "<liyanna-overlay></liyanna-overlay>", "undefined", "undefined", 0]


def test_other_sites_are_off_by_default(user, relay):
    user.open("textarea", "blog.example")
    user.type(SINGLISH)
    user.shortcut(".")
    user.pause()
    assert (user.state(), relay.seen) == (SINGLISH, [])


@pytest.mark.parametrize("editor", ["react", "lexical"])
def test_an_answer_is_not_applied_to_text_that_has_changed(user, relay, editor):
    user.open(editor)
    relay.gate.clear()
    user.type(SINGLISH)
    user.shortcut(".")
    eventually(lambda: relay.texts, lambda texts: SINGLISH in texts)
    user.type(Keys.HOME, "oyata ")
    relay.gate.set()
    eventually(lambda: len(relay.answered) == len(relay.seen) and f"oyata {SINGLISH}" in relay.texts, True)
    user.pause()
    assert user.state() == f"oyata {SINGLISH}"
    user.shortcut(".")
    user.expect(f"ඔයාට {SINHALA}")


def test_an_answer_is_not_applied_to_another_field(user, relay):
    user.open("textarea")
    relay.gate.clear()
    user.type(SINGLISH)
    user.shortcut(".")
    user.type(Keys.TAB, "Hello")
    relay.gate.set()
    eventually(lambda: relay.texts and len(relay.answered) == len(relay.seen), True)
    user.pause()
    assert user.js("return [field.value, other.value, document.activeElement.id]") == [SINGLISH, "Hello", "other"]


def fail_with(user, message):
    user.open("lexical")
    user.type(SINGLISH)
    user.expect_shown(".message", message)
    assert user.state() == SINGLISH


def test_a_server_that_is_down(user, relay):
    relay.target = None
    fail_with(user, "Cannot reach http://127.0.0.1:8000. Start the server")
    relay.target = relay.default_target
    user.press_key("retry")
    user.expect(SINHALA)


def test_a_server_that_is_slow(user, relay):
    relay.gate.clear()
    fail_with(user, "taking too long")


def test_a_server_that_wants_a_key(user, relay, guarded_server):
    relay.target = guarded_server.url
    fail_with(user, "wants a valid key")
    user.set(key=guarded_server.key)
    user.press_key("retry")
    user.expect(SINHALA)


def test_a_server_that_limits_the_rate(user, relay):
    with running_server({"LIYANNA_RATE_LIMIT": "100", "LIYANNA_WORKERS": "1"}) as limited:
        relay.target = limited.url
        user.open("textarea")
        for _ in range(3):
            user.type(f"{SINGLISH} ")
            user.pause()
        user.expect_shown(".message", "The server is busy. Try again in")
        assert user.state() == f"{SINGLISH} " * 3


def test_text_past_the_server_s_limit(user):
    user.open("textarea")
    user.js("field.value = arguments[0]", f"{SINGLISH} " * 1500)
    user.shortcut(".")
    user.expect_shown(".message", "too long")
    assert user.state() == f"{SINGLISH} " * 1500
