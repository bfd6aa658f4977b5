import pytest

from liyanna.detection import Detector


@pytest.fixture(scope="session")
def detector():
    return Detector()
