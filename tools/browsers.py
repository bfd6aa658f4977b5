"""Chromium and Firefox under Selenium, and loopback pages for them."""

import json
import os
import ssl
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import trustme
from selenium import webdriver

from liyanna.packing import manifest
from tools.benchmarks.load.server import wait_until
from tools.programs import program

ROOT = Path(__file__).parents[1]
EXTENSION = ROOT / "extension"
DEFAULT_SERVER_PORT = 8000
FIRST_PAGE = "/pages/welcome.html"
# In a dialog, the overlay may be inside a shadow root.
FIND_OVERLAY = """(function find(root) {
    return root.querySelector("liyanna-overlay")
        ?? [...root.querySelectorAll("*")].map((node) => node.shadowRoot && find(node.shadowRoot)).find(Boolean);
})(document)"""


@contextmanager
def chromium(
    *,
    extension_port: int | None = None,
    hosts: Sequence[str] = (),
    downloads: Path | None = None,
    dark: bool = False,
    size: tuple[int, int] = (1100, 800),
    display: str | None = None,
    extension: Path = EXTENSION,
    net_log: Path | None = None,
) -> Iterator[Any]:
    """Yield a WebDriver.

    With `extension_port` the extension in the folder `extension` is installed, and whatever it sends to its default
    server goes to that loopback port instead. `hosts` are names that resolve to loopback, `downloads` is the folder for
    saved files, and `display` is an X display to open a real window on. `net_log` gets every request, once the browser
    closes.
    """
    # The first rule that matches wins. Every other name is unknown, so only the test's own servers can be reached.
    rules = [*(f"MAP {host} 127.0.0.1" for host in ("127.0.0.1", "localhost", *hosts)), "MAP * ~NOTFOUND"]
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.accept_insecure_certs = bool(hosts)
    if extension_port:
        rules.insert(0, f"MAP 127.0.0.1:{DEFAULT_SERVER_PORT} 127.0.0.1:{extension_port}")
        # Under BiDi, the other way to install one, the toolbar's popup never loads and the background never sleeps.
        options.add_argument(f"--load-extension={extension}")
    for argument in (
        f"--host-resolver-rules={','.join(rules)}",
        f"--window-size={size[0]},{size[1]}",
        f"--blink-settings=preferredColorScheme={0 if dark else 1}",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        "--no-proxy-server",
    ):
        options.add_argument(argument)
    if net_log:
        options.add_argument(f"--log-net-log={net_log}")
    if not display:
        options.add_argument("--headless")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    if downloads:
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    service = webdriver.ChromeService(program("chromedriver"), env=_environment(display))
    with webdriver.Chrome(options, service) as driver:
        yield driver


@contextmanager
def firefox(
    *,
    extension_port: int | None = None,
    hosts: Sequence[str] = (),
    downloads: Path | None = None,
    dark: bool = False,
    size: tuple[int, int] = (1100, 800),
    display: str | None = None,
    extension: Path = EXTENSION,
) -> Iterator[Any]:
    """As `chromium`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.accept_insecure_certs = bool(hosts)
    preferences: dict[str, Any] = {
        "layout.css.prefers-color-scheme.content-override": 0 if dark else 1,
        "network.dns.localDomains": ",".join(hosts),
        "network.proxy.type": 0,
        "network.trr.mode": 5,
    }
    if downloads:
        preferences |= {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    if extension_port:
        preferences |= {
            "extensions.webextOptionalPermissionPrompts": False,
            "network.socket.forcePort": f"{DEFAULT_SERVER_PORT}={extension_port}",
        }
    for name, value in preferences.items():
        options.set_preference(name, value)
    if not display:
        options.add_argument("-headless")
    service = webdriver.FirefoxService(
        program("geckodriver"), service_args=["--allow-system-access"], env=_environment(display)
    )
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(*size)
        if extension_port:
            driver.install_addon(str(extension), temporary=True)
        yield driver


def find_first_page(driver: Any) -> str:
    """The address of the page that the extension opens on install. The driver is left in a tab that it may reuse."""

    def addresses() -> Iterator[str]:
        if driver.name == "firefox":
            for handle in driver.window_handles:
                driver.switch_to.window(handle)
                yield driver.current_url
            return
        # chromedriver does not list a tab that an extension has opened.
        for target in driver.execute_cdp_cmd("Target.getTargets", {})["targetInfos"]:
            if target["url"].endswith(FIRST_PAGE):
                driver.execute_cdp_cmd("Target.closeTarget", {"targetId": target["targetId"]})
                yield target["url"]

    found = []

    def opened() -> bool:
        found.append(next((address for address in addresses() if address.endswith(FIRST_PAGE)), ""))
        return bool(found[-1])

    wait_until(opened, "the extension's first page to open")
    return found[-1]


def in_firefox(driver: Any, script: str, *arguments: object) -> Any:
    """Run a script with Firefox's own powers. `extension` is its record of the add-on."""
    identity = json.dumps(manifest()["browser_specific_settings"]["gecko"]["id"])
    prelude = f"const extension = WebExtensionPolicy.getByID({identity})?.extension;"
    with driver.context(driver.CONTEXT_CHROME):
        return driver.execute_script(prelude + script, *arguments)


def allow_sending(driver: Any) -> None:
    """Give Firefox's consent to using a server, as "Save and test" does. Choosing the device takes it back."""
    script = """const { ExtensionPermissions } = ChromeUtils.importESModule(
            "resource://gre/modules/ExtensionPermissions.sys.mjs");
        const data_collection = extension.manifest.browser_specific_settings.gecko.data_collection_permissions.optional;
        return ExtensionPermissions.add(extension.id, { permissions: [], origins: [], data_collection }, extension);"""
    if driver.name == "firefox":
        in_firefox(driver, script)


def put_to_sleep(driver: Any) -> None:
    """Stop the extension's background, as the browser does when it is idle."""
    if driver.name == "firefox":
        in_firefox(driver, "return extension.terminateBackground({ disableResetIdleForTest: true })")
        return
    driver.execute_cdp_cmd("ServiceWorker.enable", {})
    driver.execute_cdp_cmd("ServiceWorker.stopAllWorkers", {})


def find_tabs(driver: Any) -> tuple[str, str]:
    """The options page, and a new tab to work in."""
    driver.get(find_first_page(driver).replace(FIRST_PAGE, "/pages/options.html"))
    options_tab = driver.current_window_handle
    allow_sending(driver)
    status = "return document.querySelector('#connection')?.className"
    wait_until(lambda: driver.execute_script(status), "the options page to say where it converts")
    driver.switch_to.new_window("tab")
    tab = driver.current_window_handle
    for handle in set(driver.window_handles) - {options_tab, tab}:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(tab)
    return options_tab, tab


def in_overlay(driver: Any, script: str, argument: object = None) -> Any:
    """Run a script with `root` as the closed shadow root of the chip, if there is one. A page cannot do this."""
    function = f"(root, argument) => {{ {script} }}"
    if driver.name == "firefox":
        found = driver.execute_script(f"return {FIND_OVERLAY}")
        return found and driver.execute_script(f"return ({function})(...arguments)", found.shadow_root, argument)
    cdp = driver.execute_cdp_cmd
    host = cdp("Runtime.evaluate", {"expression": FIND_OVERLAY})["result"]
    if "objectId" not in host:
        return None
    (root,) = cdp("DOM.describeNode", {"objectId": host["objectId"], "pierce": True})["node"]["shadowRoots"]
    handle = cdp("DOM.resolveNode", {"backendNodeId": root["backendNodeId"]})["object"]["objectId"]
    call = f"function () {{ return ({function})(this, {json.dumps(argument)}); }}"
    reply = cdp("Runtime.callFunctionOn", {"objectId": handle, "functionDeclaration": call, "returnByValue": True})
    return reply["result"].get("value")


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections as they please."""


@contextmanager
def serving(handler: Any, tls_hosts: Sequence[str] = ()) -> Iterator[int]:
    """Serve on a free loopback port, with a throwaway certificate if `tls_hosts` are given."""
    with QuietServer(("127.0.0.1", 0), handler) as server:
        if tls_hosts:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            trustme.CA().issue_cert(*tls_hosts).configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def _environment(display: str | None) -> dict[str, str] | None:
    return {**os.environ, "DISPLAY": display} if display else None
