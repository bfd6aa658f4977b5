"""The package as users install it, away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.server import free_port, running_server

ROOT = Path(__file__).parents[2]
SINGLISH, SINHALA = "mama gedara yanawa", "මම ගෙදර යනවා"

LIKE_WINDOWS_WITHOUT_TORCH = """
import os, signal, socket, sys, warnings
import platformdirs, portalocker  # These go by the system's name, so they would still take their POSIX paths.

sys.modules.update(dict.fromkeys(["fcntl", "grp", "gunicorn", "pwd", "resource", "termios", "torch"]))
for module, names in {
    os: "fork register_at_fork lockf sysconf sched_getaffinity geteuid getuid killpg pread fchown chown",
    signal: "SIGPIPE SIGHUP SIGKILL SIGQUIT SIGALRM",
    socket: "AF_UNIX",
}.items():
    for name in names.split():
        delattr(module, name)
# The default encoding there is not UTF-8.
warnings.filterwarnings("ignore", category=EncodingWarning)
warnings.filterwarnings("error", category=EncodingWarning, module="liyanna")

import liyanna, liyanna_data, liyanna_extension, liyanna_zoo
for package in (liyanna, liyanna_data, liyanna_extension, liyanna_zoo):
    assert "installed" in package.__path__[0], package.__path__

from liyanna.cli import main
main()
"""


def git(*arguments):
    settings = ["user.name=Test", "user.email=test@example.org", "core.compression=0", "core.autocrlf=true"]
    environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
    options = [part for setting in settings for part in ("-c", setting)]
    subprocess.run(["git", *options, *arguments], env=environment, check=True, capture_output=True)


@pytest.fixture(scope="module")
def liyanna(tmp_path_factory):
    """The command, from a wheel that was built from a clone with Windows' line endings."""
    folder = tmp_path_factory.mktemp("install")
    source, clone, installed = folder / "source", folder / "clone", folder / "installed"
    for name in ("server", "data", "extension", "model_zoo"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", ".gitattributes"):
        shutil.copy(ROOT / name, source)
    for step in ["init"], ["add", "."], ["commit", "-m", "All"], ["clone", ".", clone]:
        git("-C", source, *step)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", installed, clone], check=True
    )
    shutil.rmtree(source)
    shutil.rmtree(clone)
    (installed / "start.py").write_text(LIKE_WINDOWS_WITHOUT_TORCH)
    return [sys.executable, "-X", "warn_default_encoding", str(installed / "start.py")]


@pytest.fixture(scope="module")
def served(liyanna):
    port = str(free_port())
    with running_server({"LIYANNA_PORT": port}, [*liyanna, "serve"]) as server:
        yield server


def test_the_command_line_converts_and_scores(liyanna, tmp_path):
    def run(*arguments):
        return subprocess.run([*liyanna, *arguments], cwd=tmp_path, check=True, stdout=subprocess.PIPE).stdout.decode()

    assert run("convert", SINGLISH).strip() == SINHALA
    (tmp_path / "typed.txt").write_text(SINGLISH)
    run("convert", "--english", "translate", "-i", "typed.txt", "-o", "converted.txt")
    assert (tmp_path / "converted.txt").read_text("utf-8").strip() == SINHALA
    assert "100" in run("score", "converted.txt", "converted.txt")


def test_waitress_serves_all_that_the_wheel_carries(served):
    for path in "/", "/embed.js", "/openapi.json", "/page/liyanna-extension.zip", "/tl/si/mama":
        assert requests.get(served.url + path).status_code == 200, path
    reply = requests.post(f"{served.url}/v1/convert", json={"text": SINGLISH, "context": "a" * 900_000})
    assert (reply.json()["text"], reply.headers["Server"]) == (SINHALA, "waitress")
    assert f"Listening at: {served.url}" in served.log() and "Traceback" not in served.log()


def test_without_torch_the_server_lists_what_it_has_and_names_the_command_for_the_rest(served):
    offer = requests.get(f"{served.url}/v1/models").json()
    assert (sorted(offer["engines"]), offer["languages"]) == (["exact", "hybrid"], ["si"])
    for reply in (
        requests.post(f"{served.url}/v1/convert", json={"text": SINGLISH, "engine": "gru"}),
        requests.get(f"{served.url}/tl/hi/ghar"),
        requests.get(f"{served.url}/request?text=ghar&itc=hi-t-i0-und"),
    ):
        assert reply.status_code in (404, 422)
        assert "[networks]" in reply.json()["error"]["message"]


def test_a_port_in_use_is_named(liyanna, served):
    result = subprocess.run([*liyanna, "serve", "--port", str(served.port)], capture_output=True, text=True)
    assert result.returncode == 1
    assert f"cannot listen at 127.0.0.1:{served.port}" in result.stderr and "Traceback" not in result.stderr
