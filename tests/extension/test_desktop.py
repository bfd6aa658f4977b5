"""What Selenium cannot reach: the browser's own shortcut, menu, popup and prompt. These run under Xvfb."""

import os
import subprocess

import pytest
from selenium.webdriver import Keys

from tests.extension.servers import HOSTS
from tests.extension.user import ADD_COMMENT, SINGLISH, SINHALA, User, eventually
from tools.browsers import in_firefox
from tools.programs import program

SITE = "blog.example"


@pytest.fixture(scope="module")
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1200x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture(scope="module")
def desktop_user(launch, site, running_relay, display):
    running_relay.reset()
    with launch(extension_port=running_relay.port, hosts=HOSTS, display=display) as driver:
        user = User(driver, site)
        # With a server, the relay shows what the extension has looked at.
        user.store(settings={"format": 2, "runtime": "server"})
        yield user


def xdotool(display, *arguments):
    return subprocess.check_output(
        [program("xdotool"), *map(str, arguments)], env={**os.environ, "DISPLAY": display}, text=True
    )


def windows(display):
    return set(xdotool(display, "search", "--onlyvisible", "--maxdepth", 1, "--name", "").split())


def click(user, display, selector, button):
    """With the X server's own pointer, which also gives the window the keyboard."""
    x, y = user.js(
        """const box = document.querySelector(arguments[0]).getBoundingClientRect();
        const top = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
        return [screenX + box.right - 60, top + box.top + box.height / 2].map(Math.round)""",
        selector,
    )
    xdotool(display, "mousemove", x, y, "click", button)


def press_shortcut(user, display):
    click(user, display, "#field", 1)
    eventually(lambda: user.js("return document.hasFocus()"), True)
    xdotool(display, "key", "ctrl+shift+period")


def test_the_shortcut_works_on_a_site_that_is_off_and_only_when_pressed(desktop_user, display, relay):
    user = desktop_user
    user.open("lexical", SITE)
    user.type(SINGLISH)
    press_shortcut(user, display)
    user.expect(SINHALA)
    user.type(" oyata kohomada")
    user.pause()
    assert relay.texts == [SINGLISH]
    user.press_key("restore")
    user.expect(f"{SINGLISH} oyata kohomada")


def geometry(display, window):
    box = dict(line.split("=") for line in xdotool(display, "getwindowgeometry", "--shell", window).split())
    return (int(box[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))


def use_menu(user, display, selector, read, expected):
    shown = windows(display)
    click(user, display, selector, 3)
    (menu,) = eventually(lambda: windows(display) - shown, lambda new: len(new) == 1)
    x, y, _, height = geometry(display, menu)
    # The item is the last in Firefox, and comes before "Inspect" in Chromium.
    y += height - (17 if user.driver.name == "firefox" else 69)

    def click_item():
        """A menu ignores the pointer for a moment after it appears."""
        if menu in windows(display):
            xdotool(display, "mousemove", x + 80, y, "sleep", 0.3, "click", 1, "sleep", 0.3)
        return read()

    eventually(click_item, expected)


def test_the_context_menu_converts_a_field(desktop_user, display):
    user = desktop_user
    user.open("textarea", SITE)
    user.type(SINGLISH)
    use_menu(user, display, "#field", user.state, SINHALA)


def test_the_context_menu_reads_a_selection_on_the_device(desktop_user, display, relay):
    user = desktop_user
    user.visit("textarea", SITE)
    user.js(f"{ADD_COMMENT}; comment.style.textAlign = 'right'; getSelection().selectAllChildren(comment)", SINGLISH)
    use_menu(user, display, "#comment", lambda: user.text("#comment"), SINHALA)
    assert relay.texts == []


def allow_site_in_popup(user, display):
    """Through the toolbar's real popup and the browser's real prompt. In Chromium the prompt closes the popup."""
    driver = user.driver
    is_firefox = driver.name == "firefox"
    if is_firefox:
        in_firefox(driver, "Services.prefs.setBoolPref('extensions.webextOptionalPermissionPrompts', true)")
    shown = windows(display)
    # The options page stays the driver's own tab, behind the other.
    with user.in_options():
        user.js(
            """return chrome.tabs.query({ active: false })
                .then(([{ id }]) => chrome.tabs.update(id, { active: true }))
                .then(() => void chrome.action.openPopup())"""
        )
        switch = "chrome.extension.getViews({ type: 'popup' })[0]?.document.querySelector('#site:enabled')"
        eventually(lambda: user.js(f"return Boolean({switch})"), True)
        if is_firefox:
            (popup,) = eventually(lambda: windows(display) - shown, bool)
            x, y, width, _ = geometry(display, popup)
            top = user.js(f"return Math.round({switch}.getBoundingClientRect().y)")
            xdotool(display, "mousemove", x + width - 36, y + top + 11, "sleep", 0.5, "click", 1)
            eventually(lambda: windows(display) - shown - {popup}, bool)
        else:
            eventually(lambda: user.js(f"{switch}.focus(); return {switch}.ownerDocument.hasFocus()"), True)
            xdotool(display, "key", "space")
            eventually(lambda: user.js(f"return Boolean({switch})"), False)
            xdotool(display, "sleep", 1, "key", "Tab")

        def allow():
            """A prompt ignores keys for a moment after it appears."""
            xdotool(display, "sleep", 1, "key", "alt+a" if is_firefox else "space")
            return user.js("return chrome.permissions.contains({ origins: [arguments[0]] })", f"https://{SITE}/*")

        eventually(allow, True)


def test_the_popup_turns_another_site_on_and_off(desktop_user, display, relay):
    user = desktop_user
    user.open("textarea", SITE)
    # Like a click on the toolbar button, this lets the popup see the tab's address.
    press_shortcut(user, display)
    user.expect_shown(".message", "no Singlish")
    allow_site_in_popup(user, display)
    eventually(lambda: user.in_extension("chrome.scripting.getRegisteredContentScripts()"), bool)
    user.open("textarea", SITE)
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)

    user.toggle_site(SITE, False)
    eventually(lambda: user.in_extension("chrome.scripting.getRegisteredContentScripts()"), [])
    eventually(lambda: SITE in str(user.in_extension("chrome.permissions.getAll()")), False)
    user.enter_field("textarea")
    user.type(Keys.SPACE, "oyata kohomada")
    user.pause()
    assert not any("oyata" in text for text in relay.texts)
