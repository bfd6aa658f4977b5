"""The first page, the options page and the popup."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.extension.user import ADD_COMMENT, SINGLISH, SINHALA, eventually
from tools.browsers import allow_sending

ON_DEVICE = "Converting on this device. Nothing is sent."
LOOPBACK = "http://127.0.0.1/*"


@pytest.fixture
def options(user):
    """A user who has just opened the options page."""
    user.in_extension("chrome.storage.local.clear()")
    with user.in_options():
        address = user.driver.current_url
        user.driver.refresh()
        expect_status(user, ON_DEVICE)
        yield user
        user.driver.get(address)
        allow_sending(user.driver)


def expect_status(user, status):
    eventually(lambda: user.text("#connection"), lambda text: status in text)


def save_server(user, address, key, status):
    for name, value in (("#server", address), ("#key", key)):
        user.find(name).clear()
        user.find(name).send_keys(value)
    user.find("#save").click()
    expect_status(user, status)


def agree_to(user, pattern):
    """Stands in for "Allow": a headless Chromium shows no prompt, and asks for nothing that was allowed before."""
    if user.driver.name != "firefox":
        address, extension = user.driver.current_url, user.js("return chrome.runtime.id")
        user.driver.get("chrome://extensions")
        user.js("return chrome.developerPrivate.addHostPermission(...arguments)", extension, pattern)
        user.driver.get(address)
        user.js("return chrome.permissions.remove({ origins: [arguments[0]] })", pattern)
        expect_status(user, ON_DEVICE)


def granted(user):
    return str(user.js("return chrome.permissions.getAll()"))


def engines(user):
    return user.js("return [...engine.options].filter((option) => !option.hidden).map((option) => option.value)")


def test_the_page_that_opens_on_install_is_a_box_to_try(options, relay):
    options.driver.get(options.driver.current_url.replace("options.html", "welcome.html"))
    expect_status(options, ON_DEVICE)
    options.find("#try").click()
    options.type(SINGLISH)
    options.expect_shown(".preview", SINHALA)
    options.press_key("convert")
    eventually(lambda: options.find("#try").get_property("value"), SINHALA)
    assert relay.texts == []


def test_a_server_is_a_choice_with_its_own_permission_and_engines(options, relay, guarded_server):
    user = options
    agree_to(user, LOOPBACK)
    assert LOOPBACK not in granted(user)
    assert engines(user) == ["hybrid", "exact"]
    assert "stays in your browser" in user.find("main").text

    user.find("#on-server").click()
    expect_status(user, "Not saved yet")
    save_server(user, "ftp://127.0.0.1", "", "Not saved. Give an address")
    save_server(user, f"http://blog.example:{relay.port}", "key", "is not encrypted")
    save_server(user, guarded_server.url, "යතුර", "Not saved. A key")
    assert user.js("return chrome.storage.local.get()") == {}
    save_server(user, user.site.origin("127.0.0.1"), "", "did not answer as a Liyanna server")
    save_server(user, guarded_server.url, "wrong", "wants a valid key")
    save_server(user, f" 127.0.0.1:{guarded_server.port}/ ", guarded_server.key, f"Connected to {guarded_server.url}.")
    eventually(lambda: granted(user), lambda permissions: LOOPBACK in permissions)
    assert engines(user) == ["hybrid", "exact", "gru", "lstm"]
    assert "stays in your browser" not in user.find("main").text
    reply = user.js("return chrome.runtime.sendMessage({ type: 'convert', text: arguments[0] })", SINGLISH)
    assert (reply["text"], reply["remote"]) == (SINHALA, True)

    Select(user.find("#engine")).select_by_value("gru")
    user.find("#on-device").click()
    expect_status(user, ON_DEVICE)
    eventually(lambda: granted(user), lambda found: LOOPBACK not in found and "websiteContent" not in found)
    assert (engines(user), user.find("#engine").get_property("value")) == (["hybrid", "exact"], "hybrid")
    assert relay.texts == []
    if user.driver.name == "firefox":
        user.js("return chrome.storage.local.set({ settings: { format: 2, runtime: 'server' } })")
        expect_status(user, "The browser has not allowed sending text.")


def test_connected_is_said_only_of_the_address_that_is_shown(options, relay):
    options.js("return chrome.storage.local.set({ settings: { format: 2, runtime: 'server' } })")
    expect_status(options, "Connected to http://127.0.0.1:8000.")
    options.find("#server").send_keys("1")
    assert options.text("#connection").startswith("Not saved yet")
    options.find("#asYouType").click()
    options.find("#server").send_keys(Keys.BACKSPACE)
    expect_status(options, "Connected to http://127.0.0.1:8000.")

    moved = {"format": 2, "runtime": "server", "server": relay.url}
    options.js("return chrome.storage.local.set({ settings: arguments[0] })", moved)
    expect_status(options, f"Connected to {relay.url}.")
    assert options.find("#server").get_property("value") == relay.url


def test_a_stored_public_http_server_is_sent_nothing_and_the_user_is_told(user, relay):
    user.store(settings={"format": 1, "server": f"http://blog.example:{relay.port}", "key": "secret"})
    with user.in_options():
        expect_status(user, "is not encrypted. It needs https://. Converting on this device.")
    user.open("textarea")
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    user.expect_shown("*", "is not encrypted")
    assert not any("blog.example" in seen.headers["Host"] for seen in relay.seen)


def test_the_interface_is_in_sinhala_too(options):
    Select(options.find("#language")).select_by_value("si")
    eventually(lambda: options.text("h1"), "ලියන්න")
    assert options.js("return document.documentElement.lang") == "si"
    expect_status(options, "උපාංගයේ")


def test_the_popup_turns_a_default_site_off_and_on_without_a_reload(user):
    user.open("textarea")
    user.toggle_site("facebook.com", False)
    user.enter_field("textarea")
    user.type("oyata kohomada ")
    user.pause()
    assert user.shown(".preview") == []
    user.toggle_site("facebook.com", True)
    user.enter_field("textarea")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)


def test_the_popup_s_switch_shows_others_singlish_and_no_server_sees_it(user, relay):
    user.store(settings={"format": 2, "runtime": "server"})
    user.visit("textarea")
    user.js(ADD_COMMENT, SINGLISH)
    for on, shown in ((True, SINHALA), (False, SINGLISH)):
        with user.in_options():
            address = user.driver.current_url
            user.driver.get(address.replace("options.html", "popup.html"))
            expect_status(user, "Connected")
            assert user.find("#read").is_selected() != on
            user.find("#read").click()
            eventually(lambda: user.js("return chrome.storage.local.get()")["settings"].get("read"), on)
            user.driver.get(address)
        eventually(lambda: user.text("#comment"), shown)
    assert relay.texts == []
