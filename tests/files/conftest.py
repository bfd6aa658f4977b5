import pytest

from tests.support.files import rewritten


@pytest.fixture
def rewrite():
    return lambda *arguments, **layout: rewritten(*arguments, **layout).decode()
