"""The options page and the popup."""

from selenium.webdriver.support.select import Select

from tests.extension.user import SINGLISH, SINHALA, eventually


def save_server(user, address, key, status):
    for name, value in (("#server", address), ("#key", key)):
        user.find(name).clear()
        user.find(name).send_keys(value)
    user.find("#save").click()
    eventually(lambda: user.text("#connection"), lambda text: status in text)


def test_the_page_that_opens_on_install_has_a_box_to_try(user):
    with user.in_options():
        user.driver.refresh()
        eventually(lambda: user.text("#connection"), "Connected to http://127.0.0.1:8000.")
        user.find("#try").click()
        user.type(SINGLISH)
        user.expect_shown(".preview", SINHALA)
        user.press_key("convert")
        eventually(lambda: user.find("#try").get_property("value"), SINHALA)


def test_a_server_and_key_are_saved_tested_and_used(user, relay, guarded_server):
    with user.in_options():
        save_server(user, "ftp://127.0.0.1", "", "Not saved. Give an address")
        save_server(user, user.site.origin("127.0.0.1"), "", "did not answer as a Liyanna server")
        save_server(user, guarded_server.url, "යතුර", "Not saved. A key")
        save_server(user, guarded_server.url, "wrong", "wants a valid key")
        address = f" 127.0.0.1:{guarded_server.port}/ "
        save_server(user, address, guarded_server.key, f"Connected to {guarded_server.url}.")
        assert [option.text for option in Select(user.find("#english")).options] == ["Keep", "Spell", "Translate"]
    user.open("textarea")
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    assert relay.texts == []


def test_the_interface_is_in_sinhala_too(user):
    with user.in_options():
        Select(user.find("#language")).select_by_value("si")
        eventually(lambda: user.text("h1"), "ලියන්න")
        assert user.js("return document.documentElement.lang") == "si"


def test_the_popup_turns_a_default_site_off_and_on_without_a_reload(user, relay):
    user.open("textarea")
    user.toggle_site("facebook.com", False)
    user.enter_field("textarea")
    user.type("oyata kohomada ")
    user.pause()
    assert relay.texts == []
    user.toggle_site("facebook.com", True)
    user.enter_field("textarea")
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
