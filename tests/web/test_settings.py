import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from liyanna.web.settings import Settings, SettingsError, load_settings
from liyanna.zoo import SHIPPED_ZOO
from tests.support.server import free_port

ROOT = Path(__file__).parents[2]
COMMANDS = {
    "gunicorn": [sys.executable, "-m", "gunicorn", "wsgi:app"],
    "serve": [str(Path(sys.executable).with_name("liyanna")), "serve"],
}


@pytest.fixture
def load(monkeypatch):
    def with_variables(**variables):
        named = {f"LIYANNA_{name}": value for name, value in variables.items()}
        monkeypatch.setattr(os, "environ", named)
        return load_settings()

    return with_variables


def failed_start(command, **variables):
    env = {**os.environ, "LIYANNA_PORT": str(free_port()), **variables}
    result = subprocess.run(COMMANDS[command], cwd=ROOT, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def test_the_defaults_are_private(load):
    settings = load(API_KEYS="", METRICS_KEY="")
    assert (settings.host, settings.port, settings.rate_limit) == ("127.0.0.1", 8000, 200_000)
    assert not (settings.api_keys or settings.allowed_origins or settings.trusted_proxies or settings.metrics_key)


def test_values_are_read_as_people_write_them(load):
    settings = load(ALLOWED_ORIGINS="https://Blog.Example:443/, http://localhost:3000", RATE_LIMIT="OFF", HOST="::")
    assert settings.allowed_origins == ["https://blog.example", "http://localhost:3000"]
    assert (settings.rate_limit, settings.host) == (None, "::")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HOST", "0.0.0.0:80"),
        ("PORT", "70000"),
        ("WORKERS", "-3"),
        ("ZOO", "/no/such/folder"),
        ("API_KEYS", "hunter2"),
        ("API_KEYS", " , "),
        ("API_KEY", "a-key-0123456789"),
        ("ALLOWED_ORIGINS", "site.example"),
        ("ALLOWED_ORIGINS", "https://site.example/page"),
        ("ALLOWED_HOSTS", "https://site.example:8000"),
        ("TRUSTED_PROXIES", "nginx"),
        ("RATE_LIMIT", "0"),
        ("RATE_LIMIT", "100/minute"),
        ("REDIS_URL", "http://:hunter2@cache"),
        ("METRICS_KEY", "hunter2"),
        ("REQUEST_LOG", "maybe"),
        ("MAX_CHARACTERS", "lots"),
    ],
)
def test_a_bad_value_is_named_and_never_quoted(load, name, value):
    with pytest.raises(SettingsError, match=f"^LIYANNA_{name}: ") as raised:
        load(**{name: value})
    assert value not in str(raised.value)


def test_keys_cannot_be_voided_by_a_star(load):
    with pytest.raises(SettingsError, match="LIYANNA_ALLOWED_ORIGINS"):
        load(API_KEYS="a-key-0123456789", ALLOWED_ORIGINS="*")


def test_the_manual_lists_exactly_the_settings():
    listed = re.findall(r"^\| `LIYANNA_(\w+)`", (ROOT / "docs/self-hosting.md").read_text("utf-8"), re.MULTILINE)
    assert listed == [name.upper() for name in Settings.model_fields]


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_bad_setting_stops_start_up(command):
    assert "LIYANNA_RATE_LIMIT" in failed_start(command, LIYANNA_RATE_LIMIT="fast")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "damage"), [("gunicorn", Path.unlink), ("serve", lambda path: path.write_text(""))]
)
def test_a_missing_or_damaged_model_stops_start_up(tmp_path, command, damage):
    zoo = shutil.copytree(SHIPPED_ZOO, tmp_path / "zoo")
    weights = zoo / "detector/weights.npy"
    damage(weights)
    assert str(weights) in failed_start(command, LIYANNA_ZOO=str(zoo))
