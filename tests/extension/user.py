"""What a person does in a browser that has the extension."""

import json
from contextlib import contextmanager
from urllib.parse import urlencode

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support.browsers import in_overlay
from tests.support.server import wait_until
from tools.browsers import find_tabs

SINGLISH = "mama gedara yanawa"
SINHALA = "මම ගෙදර යනවා"
ADD_COMMENT = "holder.before(Object.assign(document.createElement('p'), { id: 'comment', textContent: arguments[0] }))"
PATIENCE = 40


def eventually(read, expected):
    """Wait until `read()` equals `expected`, or satisfies it."""
    last = []

    def arrived():
        try:
            last[:] = [read()]
        except StaleElementReferenceException:
            return False
        return expected(last[0]) if callable(expected) else last[0] == expected

    try:
        wait_until(arrived, "a value", PATIENCE)
    except TimeoutError:
        raise AssertionError(f"expected {expected!r}, last saw {last!r}") from None
    return last[0]


class User:
    def __init__(self, driver, site):
        self.driver = driver
        self.site = site
        self.options_tab, self.tab = find_tabs(driver)

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        return eventually(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), bool)[0]

    def text(self, selector):
        return self.js("return document.querySelector(arguments[0])?.textContent", selector)

    @contextmanager
    def in_options(self):
        self.driver.switch_to.window(self.options_tab)
        try:
            yield
        finally:
            self.driver.switch_to.window(self.tab)

    def in_extension(self, expression, *arguments):
        """The value of a promise in an extension page."""
        with self.in_options():
            return self.js(f"return (async () => {expression})()", *arguments)

    def store(self, **records):
        self.in_extension("chrome.storage.local.set(JSON.parse(arguments[0]))", json.dumps(records))

    def set(self, **settings):
        self.store(settings={"format": 2, "runtime": "server", **settings})

    def entries(self):
        return self.in_extension("(await chrome.storage.local.get()).dictionary?.entries ?? []")

    def toggle_site(self, site, wanted):
        """Use the popup's switch. Selenium cannot reach a toolbar, so its page is loaded behind the test's tab."""
        with self.in_options():
            options = self.driver.current_url
            other_tab = self.js("return chrome.tabs.query({ active: false })")[0]["id"]
            self.js("return chrome.tabs.update(arguments[0], { active: true })", other_tab)
            self.driver.get(options.replace("options.html", "popup.html"))
            switch = self.find("#site:enabled")
            assert (self.text("#site-label"), switch.is_selected()) == (f"Use on {site}", not wanted)
            switch.click()
            script = "return chrome.storage.local.get().then(({ settings }) => settings?.sites)"
            eventually(lambda: self.js(script), {site: wanted})
            if wanted:
                script = "return chrome.permissions.contains({ origins: [arguments[0]] })"
                eventually(lambda: self.js(script, f"https://{site}/*"), True)
            self.driver.get(options)
            eventually(lambda: self.text("#connection"), settled)

    def address(self, editor, host=None, **query):
        host = host or ("www.youtube.com" if editor == "youtube" else "www.facebook.com")
        query = {name: json.dumps(value) if isinstance(value, dict) else value for name, value in query.items()}
        return f"{self.site.origin(host)}/?{urlencode({'editor': editor, **query})}"

    def open(self, editor, host=None, **query):
        """Go to a test page, and put the caret at the end of its field."""
        self.visit(editor, host, **query)
        self.enter_field(editor)

    def visit(self, editor, host=None, **query):
        self.driver.get(self.address(editor, host, **query))
        eventually(lambda: self.js("return window.ready"), True)

    def enter_field(self, editor):
        if "shadow" in editor:
            self.click_at(*self.centre("field"))
        else:
            self.find("#placeholder" if editor == "youtube" else "#field").click()
        self.chord(Keys.END, Keys.CONTROL)

    def centre(self, element):
        """Of the element that a script expression gives."""
        script = "return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"
        return self.js(f"const box = ({element}).getBoundingClientRect(); {script}")

    def type(self, *keys, pause=lambda: 0):
        actions = ActionChains(self.driver)
        for key in "".join(keys):
            actions.w3c_actions.key_action.key_down(key).key_up(key).pause(pause())
        actions.perform()

    def chord(self, keys, *modifiers):
        actions = ActionChains(self.driver)
        for modifier in modifiers:
            actions.key_down(modifier)
        actions.send_keys(keys)
        for modifier in modifiers:
            actions.key_up(modifier)
        actions.perform()

    def shortcut(self, key):
        self.chord(key, Keys.CONTROL, Keys.SHIFT)

    def state(self):
        """The editor's own state. Browsers store a space at the end of a `contenteditable` as a no-break one."""
        state = self.js("return window.state()")
        return state[:-1] + " " if state.endswith("\xa0") else state

    def posted(self):
        return self.js("return window.posted")

    def expect(self, state):
        return eventually(self.state, state)

    def shown(self, selector):
        """The texts of what matches in the chip or the candidate list."""
        script = "return [...root.querySelectorAll(argument)].map((node) => node.textContent)"
        return in_overlay(self.driver, script, f":popover-open {selector}") or []

    def expect_shown(self, selector, expected):
        """Wait until a match has this text, or the matches satisfy this function."""
        test = expected if callable(expected) else lambda texts: any(expected in text for text in texts)
        return eventually(lambda: self.shown(selector), test)

    def choices(self, typed):
        """Type, and wait for the strip of the last word: the one that offers its Latin."""
        self.type(typed)
        return self.expect_shown("[role=option] .reading", lambda texts: typed.split()[-1] in texts)

    def box(self, selector):
        """Where something in the overlay is."""
        script = "return root.querySelector(argument)?.getBoundingClientRect().toJSON()"
        return eventually(lambda: in_overlay(self.driver, script, selector), lambda box: box and box["width"])

    def press(self, selector):
        """Click in the overlay with the real mouse."""
        self.click_at(*self.place_of(selector))

    def place_of(self, selector):
        script = """const box = root.querySelector(argument)?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
        return eventually(lambda: in_overlay(self.driver, script, f":popover-open {selector}"), bool)

    def press_key(self, key):
        self.press(f'[data-key="{key}"]')

    def click_at(self, x, y, times=1):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        for _ in range(times):
            actions.w3c_actions.pointer_action.click().pause(0.05 * (times - 1))
        actions.perform()

    def pause(self):
        """Let the page's timers run for longer than the pause after which the extension looks at a field."""
        self.driver.execute_async_script("setTimeout(arguments[0], 400)")


class Phone:
    """A finger and an on-screen keyboard, which composes each word and names no key. Chromium only."""

    def __init__(self, user):
        self.user = user
        self.cdp = user.driver.execute_cdp_cmd

    def resize(self, height):
        self.cdp(
            "Emulation.setDeviceMetricsOverride",
            {"width": 360, "height": height, "deviceScaleFactor": 2, "mobile": True},
        )

    def tap_at(self, x, y):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.cdp("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, selector):
        self.tap_at(*self.user.place_of(selector))

    def open(self, editor, **query):
        self.user.visit(editor, **query)
        self.tap_at(*self.user.centre("field"))
        eventually(lambda: self.user.js("return document.activeElement.id"), "field")

    def compose(self, word):
        for end in range(1, len(word) + 1):
            self.cdp(
                "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Unidentified", "windowsVirtualKeyCode": 229}
            )
            self.cdp("Input.imeSetComposition", {"text": word[:end], "selectionStart": end, "selectionEnd": end})

    def write(self, text):
        """The last word is left in composition."""
        *words, last = text.split(" ")
        for word in words:
            self.compose(word)
            for committed in filter(None, (word, " ")):
                self.cdp("Input.insertText", {"text": committed})
        self.compose(last)

    def backspace(self):
        key = {"type": "rawKeyDown", "key": "Unidentified", "windowsVirtualKeyCode": 229}
        self.cdp("Input.dispatchKeyEvent", {**key, "commands": ["deleteBackward"]})

    def enter(self):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13}
        self.cdp("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        self.cdp("Input.dispatchKeyEvent", {"type": "keyUp", **key})


def settled(status):
    return bool(status) and not status.endswith("…")
