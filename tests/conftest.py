import pytest

import liyanna
from tests.support.server import running_server

SLOW_FOLDERS = {"collector", "engine", "extension", "networks", "page", "papers", "tools", "training", "words"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make quick` leaves out the tests that train, or need a browser, Node or a running server."""
    for item in items:
        is_slow_file = item.path.stem in ("test_javascript", "test_training")
        if is_slow_file or item.path.parent.name in SLOW_FOLDERS or "server" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
        # These race a real browser or a clock, and a busy machine can stall either. The summary counts the reruns.
        if item.path.parent.name in ("extension", "page") or item.path.stem == "test_cost":
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture(scope="session")
def server():
    """One gunicorn for every test that needs no settings of its own."""
    with running_server({"LIYANNA_RATE_LIMIT": "off"}) as started:
        yield started


@pytest.fixture(scope="session")
def converter():
    return liyanna.Converter()
