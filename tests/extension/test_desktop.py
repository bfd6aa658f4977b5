"""What Selenium cannot reach: the browser's own shortcut and menu. These run in a real window, under Xvfb."""

import os
import subprocess

import pytest
from selenium.webdriver import Keys

from tests.extension.servers import HOSTS
from tests.extension.user import SINGLISH, SINHALA, User, eventually
from tools.browsers import program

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
        yield User(driver, site)


def xdotool(display, *arguments):
    return subprocess.check_output(
        [program("xdotool"), *map(str, arguments)], env={**os.environ, "DISPLAY": display}, text=True
    )


def windows(display):
    return set(xdotool(display, "search", "--onlyvisible", "--maxdepth", 1, "--name", "").split())


def click_field(user, display, button):
    """With the X server's own pointer, which also gives the window the keyboard."""
    x, y = user.js(
        """const box = field.getBoundingClientRect();
        const top = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
        return [screenX + box.right - 60, top + box.top + box.height / 2].map(Math.round)"""
    )
    xdotool(display, "mousemove", x, y, "click", button)


def press_shortcut(user, display):
    click_field(user, display, 1)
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


def test_the_context_menu_converts(desktop_user, display, relay):
    user = desktop_user
    user.open("textarea", SITE)
    user.type(SINGLISH)
    shown = windows(display)
    click_field(user, display, 3)
    (menu,) = eventually(lambda: windows(display) - shown, lambda new: len(new) == 1)
    # The item is the last in Firefox, and comes before "Inspect" in Chromium.
    box = dict(line.split("=") for line in xdotool(display, "getwindowgeometry", "--shell", menu).split())
    x, y = int(box["X"]) + 80, int(box["Y"]) + int(box["HEIGHT"]) - (17 if user.driver.name == "firefox" else 69)

    def click_item():
        """A menu ignores the pointer for a moment after it appears."""
        if menu in windows(display):
            xdotool(display, "mousemove", x, y, "sleep", 0.3, "click", 1, "sleep", 0.3)
        return user.state()

    eventually(click_item, SINHALA)


def test_the_popup_turns_another_site_on_and_off(desktop_user, display, relay):
    user = desktop_user
    if user.driver.name != "firefox":
        # Stands in for "Allow" in the browser's prompt.
        extension = user.in_extension("chrome.runtime.id")
        user.driver.get("chrome://extensions")
        for scheme in ("http", "https"):
            user.js("return chrome.developerPrivate.addHostPermission(...arguments)", extension, f"{scheme}://{SITE}/*")
    user.open("textarea", SITE)
    # Like a click on the toolbar button, this lets the popup see the tab's address.
    press_shortcut(user, display)
    user.expect_shown(".message", "no Singlish")
    user.toggle_site(SITE, True)
    eventually(lambda: user.in_extension("chrome.scripting.getRegisteredContentScripts()"), bool)
    user.open("textarea", SITE)
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)

    user.toggle_site(SITE, False)
    eventually(lambda: user.in_extension("chrome.scripting.getRegisteredContentScripts()"), [])
    assert SITE not in str(user.in_extension("chrome.permissions.getAll()"))
    user.enter_field("textarea")
    user.type(Keys.SPACE, "oyata kohomada")
    user.pause()
    assert not any("oyata" in text for text in relay.texts)
