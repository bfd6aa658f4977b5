import threading
from contextlib import ExitStack

import pytest
from werkzeug.serving import make_server

from liyanna.web.app import create_app
from liyanna.web.page.site import write_site
from liyanna.web.settings import Settings
from tests.page.driving import PATIENCE, App, Page
from tests.page.hosting import static_host
from tests.support.browsers import chromium


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def shared_browser(downloads):
    with chromium(downloads=downloads, hosts=["plain.test"]) as driver:
        driver.set_page_load_timeout(PATIENCE)
        yield driver


@pytest.fixture
def browser(shared_browser):
    """The test fails if a page breaks its content security policy or throws."""
    shared_browser.get_log("browser")
    yield shared_browser
    origin = shared_browser.execute_script("return location.origin")
    shared_browser.get("about:blank")
    shared_browser.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    logged = [entry for entry in shared_browser.get_log("browser") if entry["source"] != "network"]
    # A browser tries a new release's worker before the page has downloaded its files.
    assert [entry["message"] for entry in logged if "not downloaded yet" not in entry["message"]] == []


@pytest.fixture
def page(browser, server, downloads):
    opened = Page(browser, downloads).open(server.url)
    opened.settle()
    return opened


@pytest.fixture
def app(browser, downloads):
    """A phone 360 px wide, with no page open."""
    app = App(browser, downloads)
    app.phone.resize(640)
    app.phone.cdp("Emulation.setTouchEmulationEnabled", {"enabled": True})
    yield app
    app.phone.cdp("Emulation.setTouchEmulationEnabled", {"enabled": False})
    app.phone.cdp("Emulation.clearDeviceMetricsOverride", {})


@pytest.fixture
def app_with(converter):
    return lambda **settings: create_app(Settings(**{"rate_limit": None, **settings}), converter)


@pytest.fixture
def serve():
    """Runs the real app in a thread, to share the loaded models. Gives its address, and what stops it."""
    with ExitStack() as stack:

        def start(app):
            server = make_server("127.0.0.1", 0, app, threaded=True)
            threading.Thread(target=server.serve_forever).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.port}/", stack.close

        yield start


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder)
    return folder


@pytest.fixture
def host(site):
    with static_host(site) as started:
        yield started
