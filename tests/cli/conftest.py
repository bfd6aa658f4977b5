import pytest
from click.testing import CliRunner

from liyanna.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `liyanna` in an empty folder. It stays in this process, so the models load once for all the tests."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None):
        return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)

    return run
