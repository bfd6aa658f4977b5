import pytest

from tests.page.driving import Page
from tests.support.browsers import chromium


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def browser(downloads):
    with chromium(downloads=downloads) as driver:
        yield driver


@pytest.fixture
def page(browser, server, downloads):
    """The page, freshly loaded. The test fails if it breaks its content security policy or throws."""
    browser.get_log("browser")
    opened = Page(browser, downloads).open(server.url)
    opened.settle()
    yield opened
    assert [entry["message"] for entry in browser.get_log("browser") if entry["source"] != "network"] == []
