"""What may leave the page, and what happens when the server fails."""

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually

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


@pytest.mark.chromium_only
def test_english_causes_no_request_at_any_letter(user, relay):
    """Each start is one that looks like Singlish until its word is whole."""
    user.open("lexical")
    for start in [
        "Ma",
        "Wa",
        "Oya",
        "Man",
        "I am ama",
        "Hi mana",
        "Me ga",
        "An ana",
        "So we wa",
        "Thanks for the video",
    ]:
        user.type(start)
        user.pause()
        user.type(Keys.ENTER)
    assert relay.texts == []
    assert_nothing_was_sent(user, relay)


@pytest.mark.chromium_only
@pytest.mark.parametrize("runtime", ["device", "server"])
def test_short_singlish_gets_a_chip(user, runtime):
    user.set(runtime=runtime)
    user.open("lexical")
    texts = ["mt hospital ekt ynn one", "mt slli one", "price ek kiyd", "mm ennm"]
    # A server is asked only when the detector is sure, which it is not of so little.
    for text in texts + ["subha pathum"] * (runtime == "device"):
        user.type(text)
        user.expect_shown(".preview", bool)
        user.type(Keys.ENTER)
        user.expect_shown(".preview", lambda previews: not previews)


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


@pytest.mark.parametrize("editor", ["input", "shadow-input"])
def test_a_password_that_is_shown_stays_private(user, relay, editor):
    user.visit(editor, attributes={"type": "password"})
    user.js("field.type = 'text'")
    user.enter_field(editor)
    user.type(SINGLISH)
    user.shortcut(".")
    assert_nothing_was_sent(user, relay)
    assert user.state() == SINGLISH


def test_a_password_in_a_component_that_starts_late_stays_private(user, relay):
    user.visit("input", post=1)
    user.js(
        """const root = document.querySelector("h1").attachShadow({ mode: "open" });
        const inner = root.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
        const secret = inner.appendChild(Object.assign(document.createElement("input"), { type: "password" }));
        post.onclick = () => Object.assign(secret, { type: "text" }).focus();
        window.state = () => secret.value;"""
    )
    user.find("#post").click()
    user.type(SINGLISH)
    user.shortcut(".")
    assert_nothing_was_sent(user, relay)
    assert user.state() == SINGLISH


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
    assert (user.state(), relay.texts) == (SINGLISH, [])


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


@pytest.mark.chromium_only
@pytest.mark.parametrize(("fault", "reason"), [("down", "Cannot reach"), ("slow", "too long"), ("locked", "valid key")])
def test_the_device_stands_in_for_a_server_that_fails_and_says_why(user, relay, guarded_server, fault, reason):
    if fault == "slow":
        relay.gate.clear()
    else:
        relay.target = guarded_server.url if fault == "locked" else None
    user.open("lexical")
    user.type(SINGLISH)
    user.expect_shown(".hint", reason)
    user.press_key("convert")
    user.expect(SINHALA)


@pytest.mark.chromium_only
def test_text_past_the_limit_is_left_as_it_is(user):
    user.open("textarea")
    user.js("field.value = arguments[0]", f"{SINGLISH} " * 6000)
    user.shortcut(".")
    user.expect_shown(".message", "too long")
    assert user.state() == f"{SINGLISH} " * 6000
