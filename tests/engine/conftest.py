from functools import partial

import pytest

from liyanna.zoo import SHIPPED_ZOO
from tools.extension.models import copy_models
from tools.extension.node import run_in_node


@pytest.fixture(scope="session")
def fresh_copy(tmp_path_factory):
    """Models copied just now, so that a stale extension/models/ fails one test and not all."""
    folder = tmp_path_factory.mktemp("extension")
    copy_models(SHIPPED_ZOO, folder)
    return folder


@pytest.fixture(scope="session")
def node(fresh_copy):
    return partial(run_in_node, extension=fresh_copy)
