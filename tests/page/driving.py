"""Works the page as a user does."""

from contextlib import contextmanager
from urllib.parse import urljoin

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.extension.user import Phone
from tests.support.server import wait_until

PATIENCE = 90
SENTENCE, SINHALA = "mama gedara yanawa", "මම ගෙදර යනවා"

# Replies pass through untouched. A test can look at the requests, and hold back the replies to them.
WATCH_REQUESTS = """
const realFetch = fetch;
window.sent = [];
window.held = [];
window.fetch = async (path, init) => {
  const entry = { path, body: JSON.parse(init?.body ?? "null"), at: performance.now() };
  sent.push(entry);
  const response = await realFetch(path, { ...init, signal: undefined });
  Object.assign(entry, { status: response.status, retryAfter: Number(response.headers.get("Retry-After")) });
  if (window.holding && path.startsWith("v1/")) await new Promise((resolve) => held.push(resolve));
  return response;
};
"""


class Page:
    def __init__(self, driver, downloads=None):
        self.driver = driver
        self.downloads = downloads
        self.run = driver.execute_script

    def open(self, url):
        # Firefox refills a form when the same address is loaded again.
        self.driver.get("about:blank")
        self.driver.get(url)
        return self.loaded()

    def reload(self):
        self.driver.refresh()
        return self.loaded()

    def loaded(self):
        self.wait(lambda: self.run("return 'ready' in document.documentElement.dataset"), "the page's scripts")
        return self

    @contextmanager
    def another_tab(self):
        first, url = self.driver.current_window_handle, self.driver.current_url
        self.driver.switch_to.new_window("tab")
        try:
            yield self.open(url)
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)

    def __getitem__(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def value(self, selector):
        return self[selector].get_property("value")

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    def wait(self, condition, what):
        wait_until(condition, what, PATIENCE)

    def wait_for_text(self, selector, part):
        self.wait(lambda: part in "".join(self.texts(selector)), f"{part!r} in {selector}")

    def wait_for(self, selector):
        self.wait(self[selector].is_displayed, f"{selector} to show")

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def press_with(self, modifier, key):
        ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()

    def paste(self, selector, text):
        """Replace what a box holds in one edit. WebDriver cannot type emoji, and is slow at long text."""
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))"
        self.run(script, self[selector], text)

    def settle(self):
        """The Sinhala, once it has caught up with the text box."""
        self.wait(lambda: self["#result"].get_attribute("aria-busy") == "false", "the conversion")
        return self.text("#result")

    def convert(self, text):
        self.paste("#source", text)
        return self.settle()

    def choose(self, name, value):
        self[f"input[name={name}][value={value}]"].click()
        return self.settle()

    def clipboard(self):
        field = self.run("return document.body.appendChild(document.createElement('textarea'))")
        field.send_keys(Keys.CONTROL, "v")
        return self.run("arguments[0].remove(); return arguments[0].value", field)

    def box_of(self, element):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", element)

    def drop(self, selector, *paths):
        self.run("arguments[0].scrollIntoView({block: 'center'})", self[selector])
        spot = self.box_of(self[selector])
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in "dragEnter", "dragOver", "drop":
            event = {"type": step, "x": spot["x"] + 20, "y": spot["y"] + 20, "data": data}
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)

    def upload(self, selector, *paths):
        self[selector].send_keys("\n".join(map(str, paths)))

    def download(self, selector="#download", name=None):
        self.wait_for(selector)
        saved = self.downloads / (name or self[selector].get_attribute("download"))
        saved.unlink(missing_ok=True)
        self[selector].click()
        self.wait(lambda: saved.exists() and saved.stat().st_size, f"{saved.name} to be saved")
        return saved.read_bytes()

    def watch_requests(self, hold=False):
        self.run(f"{WATCH_REQUESTS} window.holding = arguments[0];", hold)

    def requests(self, path="v1/convert/batch"):
        return [entry for entry in self.run("return sent") if entry["path"] == path]

    def wait_for_held(self, count):
        self.wait(lambda: self.run("return held.length") == count, f"{count} held replies")


class App(Page):
    """The one box, under a finger and an on-screen keyboard."""

    def __init__(self, driver, downloads=None):
        super().__init__(driver, downloads)
        self.phone = Phone(self)

    def tap(self, target):
        element = self[target] if isinstance(target, str) else target
        self.run("arguments[0].scrollIntoView({block: 'nearest', inline: 'nearest'})", element)
        box = self.box_of(element)
        self.phone.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def expect(self, text):
        self.wait(lambda: self.value("#box") == text, f"{text!r} in the box")

    def suggestions(self, typed):
        """The strip's choices, once they are for this word."""
        script = """const strip = document.querySelector("liyanna-strip")?.shadowRoot.querySelector(".strip");
            return strip && !strip.hidden ? [...strip.querySelectorAll(".reading")] : []"""
        self.wait(lambda: typed in [option.get_property("textContent") for option in self.run(script)], "the strip")
        return self.run(script)

    def wait_until_kept(self):
        self.wait_for_text("#copy-state", "works offline")

    def share(self, url, /, **fields):
        """Post to the manifest's share target from outside the app, as Android does."""
        script = """const [action, enctype, fields] = arguments;
            const form = Object.assign(document.createElement("form"), { action, enctype, method: "POST" });
            for (const [name, value] of Object.entries(fields)) {
              form.append(Object.assign(document.createElement("textarea"), { name, value }));
            }
            document.body.appendChild(form).submit();"""
        manifest = self["link[rel=manifest]"].get_property("href")
        target = self.run("return fetch(arguments[0]).then((reply) => reply.json())", manifest)["share_target"]
        registered = (
            "return navigator.serviceWorker.getRegistration(arguments[0]).then((found) => found?.active?.scriptURL)"
        )
        action = urljoin(manifest, target["action"])
        self.wait(lambda: "share" in (self.run(registered, action) or ""), "the share target's worker")
        self.driver.get("about:blank")
        self.run(script, action, target["enctype"], {target["params"][name]: text for name, text in fields.items()})
        self.wait(lambda: self.driver.current_url == f"{url}#write", "the app to open")
        return self.loaded()
