"""Works the page as a user does."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support.server import wait_until

PATIENCE = 90

# Replies pass through untouched. A test can look at the requests, and hold back the replies to them.
WATCH_REQUESTS = """
const realFetch = fetch;
window.sent = [];
window.held = [];
window.fetch = async (path, init) => {
  const entry = { path, body: JSON.parse(init.body ?? "null"), at: performance.now() };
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
        return self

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
        self.paste("#hypothesis", "")
        self["#hypothesis"].click()
        self.press_with(Keys.CONTROL, "v")
        return self.value("#hypothesis")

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
