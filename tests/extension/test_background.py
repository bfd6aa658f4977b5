"""The background's life: sleeping, updates, a browser with fewer APIs, and what it keeps off the network."""

import json
import re
import shutil
from contextlib import contextmanager

from selenium.webdriver import Keys

from tests.extension.servers import HOSTS
from tests.extension.user import ADD_COMMENT, SINGLISH, SINHALA, User, eventually
from tests.support import browsers
from tools.browsers import in_firefox, put_to_sleep

ENTRIES = [{"typed": "kandy", "text": "මහනුවර", "always": True}, {"typed": "kala", "text": "කළා", "count": 2}]


def test_keys_typed_while_the_background_wakes_are_kept(user):
    user.store(settings={"format": 2, "asYouType": True}, dictionary={"format": 1, "entries": ENTRIES})
    user.visit("textarea")
    user.pause()
    put_to_sleep(user.driver)
    user.enter_field("textarea")
    user.type("mama kandy yanawa ")
    user.expect("මම මහනුවර යනවා ")


def update(user, extension, interruption):
    """Replace the running extension, from another tab."""
    driver = user.driver
    driver.switch_to.new_window("tab")
    if driver.name == "firefox":
        script = """const addon = await AddonManager.getAddonByID(arguments[0]);
            await (arguments[1] === "update" ? addon.reload() : addon.disable().then(() => addon.enable()));"""
        in_firefox(driver, f"return (async () => {{ {script} }})()", extension, interruption)
    else:
        driver.get("chrome://extensions")
        script = """const [id, interruption] = arguments;
            await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
            if (interruption === "update") await chrome.developerPrivate.reload(id);
            else for (const on of [false, true]) await chrome.management.setEnabled(id, on);"""
        user.js(f"return (async () => {{ {script} }})()", extension, interruption)
    driver.switch_to.window(user.tab)


def is_offered_after_a_key(user):
    """The new content script starts a moment after the old one stops, and offers only once it has seen a key."""
    user.type("a", Keys.BACKSPACE)
    user.pause()
    return bool(user.shown(".preview"))


def test_an_open_tab_goes_on_after_an_update_with_what_version_1_stored(launch, site, relay):
    with launch(extension_port=relay.port, hosts=HOSTS) as driver:
        user = User(driver, site)
        extension = user.in_extension("chrome.runtime.id")
        user.store(settings={"format": 1, "server": "http://127.0.0.1:8000", "key": ""})
        user.store(dictionary={"format": 1, "entries": ENTRIES})
        user.open("textarea")
        for interruption in ("update", "off and on"):
            user.type("mama kandy yanawa")
            user.expect_shown(".preview", "මම මහනුවර යනවා")
            user.js("window.stale = document.querySelector('liyanna-overlay')")
            update(user, extension, interruption)
            eventually(lambda: user.js("return window.stale.isConnected"), False)
            user.enter_field("textarea")
            eventually(lambda: is_offered_after_a_key(user), True)
            user.type(" oyata kohomada")
            user.expect_shown(".preview", "කොහොමද")
            user.press_key("convert")
            user.expect("මම මහනුවර යනවා ඔයාට කොහොමද")
            assert user.js("return document.querySelectorAll('liyanna-overlay').length") == 1
            user.chord("a", Keys.CONTROL)
            user.type(Keys.BACKSPACE)
    assert relay.texts == []


def test_it_works_without_the_apis_that_firefox_for_android_lacks(site, relay, tmp_path):
    folder = shutil.copytree(browsers.EXTENSION, tmp_path / "extension")
    manifest = json.loads((folder / "manifest.json").read_bytes())
    del manifest["commands"]
    manifest["permissions"].remove("contextMenus")
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with browsers.firefox(extension_port=relay.port, hosts=HOSTS, extension=folder) as driver:
        user = User(driver, site)
        assert user.in_extension("[chrome.commands, chrome.contextMenus, keys.hidden]") == [None, None, True]
        eventually(lambda: user.in_extension("chrome.storage.session.get()"), {"started": True})
        user.store(settings={"format": 2, "language": "si"})
        user.open("textarea")
        user.type(SINGLISH)
        user.expect_shown(".preview", SINHALA)
        logged = in_firefox(driver, "return Services.console.getMessageArray().map(String)")
        assert [line for line in logged if re.search(r"moz-extension://[^/]+/(background|pages|service)/", line)] == []


@contextmanager
def watched_browser(launch, relay, log):
    """Yields a driver, and a list that afterwards holds the address of every request that a page or an add-on began."""
    requests = []
    if launch is browsers.firefox:
        with launch(extension_port=relay.port, hosts=HOSTS) as driver:
            script = """window.begun = [];
                Services.obs.addObserver((channel) => {
                    const { URI, loadInfo } = channel.QueryInterface(Ci.nsIHttpChannel);
                    if (!loadInfo.triggeringPrincipal.isSystemPrincipal) window.begun.push(URI.spec);
                }, "http-on-modify-request");"""
            in_firefox(driver, script)
            yield driver, requests
            requests += in_firefox(driver, "return window.begun")
        return
    with launch(extension_port=relay.port, hosts=HOSTS, net_log=log) as driver:
        yield driver, requests
    started = (
        event["params"] for event in json.loads(log.read_bytes())["events"] if "initiator" in event.get("params", ())
    )
    requests += [event["url"] for event in started if event["initiator"] != "not an origin" and "url" in event]


def test_on_the_device_no_request_leaves_the_browser(launch, site, relay, tmp_path):
    with watched_browser(launch, relay, tmp_path / "net.json") as (driver, requests):
        user = User(driver, site)
        user.store(settings={"format": 2, "read": True, "english": "translate"})
        # A page's own policy would hide a request by stopping it.
        user.open("textarea", lax="yes")
        user.js("return fetch('/site.css?begin').then(() => {})")
        user.js(ADD_COMMENT, SINGLISH)
        eventually(lambda: user.text("#comment"), SINHALA)
        user.type("mama kala")
        user.expect_shown(".preview", "මම")
        user.press_key("convert")
        user.press_key("word-1")
        user.press_key("reading-1")
        eventually(user.entries, bool)
        put_to_sleep(driver)
        user.enter_field("textarea")
        user.shortcut(Keys.SPACE)
        user.type(" gedara yanawa ")
        eventually(user.state, lambda state: state.endswith("ගෙදර යනවා "))
        user.js("return fetch('/site.css?end').then(() => {})")
        # The same watch does see the background's requests, when there is a server.
        user.store(settings={"format": 2, "runtime": "server"})
        eventually(lambda: relay.answered, bool)
    begin = next(place for place, address in enumerate(requests) if address.endswith("?begin"))
    own = (site.origin(HOSTS[0]) + "/", "chrome-extension://")
    assert all(address.startswith(own) for address in requests[:begin])
    later = [address.rpartition("/")[2] for address in requests[begin + 1 :] if not address.endswith("emoji.svg")]
    assert later[0] == "site.css?end"
    assert set(later[1:]) == {"models"}
