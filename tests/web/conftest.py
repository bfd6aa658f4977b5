import pytest

from liyanna.web.app import create_app
from liyanna.web.settings import Settings


@pytest.fixture(scope="session")
def client_with(converter):
    """Makes a test client for an app with other settings. All share the one real converter."""
    return lambda **settings: create_app(Settings(**settings), converter).test_client()


@pytest.fixture(scope="session")
def client(client_with):
    return client_with(rate_limit=None)
