import pytest

import liyanna
from tests.support.server import running_server


@pytest.fixture(scope="session")
def server():
    """One gunicorn for every test that needs no settings of its own."""
    with running_server({"LIYANNA_RATE_LIMIT": "off"}) as started:
        yield started


@pytest.fixture(scope="session")
def converter():
    return liyanna.Converter()
