from dataclasses import dataclass

import pytest

from tests.extension.servers import HOSTS, Relay, site_handler
from tests.extension.user import User
from tests.support import browsers
from tests.support.server import running_server
from tools.browsers import serving

KEY = "a-key-for-the-browser-tests"


@dataclass
class Site:
    http_port: int
    https_port: int

    def origin(self, host):
        return f"https://{host}:{self.https_port}" if host in HOSTS else f"http://{host}:{self.http_port}"


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    handler = site_handler(tmp_path_factory.mktemp("site"))
    with serving(handler) as http_port, serving(handler, tls_hosts=HOSTS) as https_port:
        yield Site(http_port, https_port)


@pytest.fixture(scope="package")
def guarded_server(site):
    """A server that wants a key, and lets in the embed script from one origin."""
    settings = {"LIYANNA_API_KEYS": KEY, "LIYANNA_ALLOWED_ORIGINS": site.origin("127.0.0.1"), "LIYANNA_WORKERS": "1"}
    with running_server(settings) as started:
        started.key = KEY
        yield started


@pytest.fixture(scope="package")
def running_relay(server):
    relay = Relay(server.url)
    with serving(relay.handler()) as port:
        relay.port = port
        relay.url = f"http://127.0.0.1:{port}"
        yield relay
        relay.gate.set()


@pytest.fixture
def relay(running_relay):
    running_relay.reset()
    yield running_relay
    running_relay.gate.set()


@pytest.fixture(scope="package", params=["chromium", "firefox"])
def launch(request):
    return getattr(browsers, request.param)


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def returning_user(launch, site, running_relay, downloads):
    running_relay.reset()
    with launch(extension_port=running_relay.port, hosts=HOSTS, downloads=downloads) as driver:
        yield User(driver, site)


@pytest.fixture
def user(returning_user, relay):
    """Someone with the extension as it is installed: default settings, and nothing learned."""
    returning_user.driver.switch_to.window(returning_user.tab)
    returning_user.driver.get("about:blank")
    returning_user.in_extension("chrome.storage.local.clear()")
    returning_user.set()
    returning_user.in_extension("chrome.runtime.sendMessage({ type: 'warm' })")
    relay.reset()
    return returning_user


@pytest.fixture
def typist(user):
    user.set(asYouType=True)
    return user


def pytest_configure(config):
    config.addinivalue_line("markers", "chromium_only: needs Chromium's DevTools, or tests nothing that browsers vary")


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if not (item.get_closest_marker("chromium_only") and "firefox" in item.name)]
