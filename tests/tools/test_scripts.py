"""The shell scripts that install things. Stand-ins for pip, apt and sudo record what they are asked to do."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def machine(tmp_path):
    """Runs a script on a machine that has only the basic utilities, and the stand-ins given."""
    (tmp_path / "bin").mkdir()
    for name in "cat chmod cp dirname find grep head ln mkdir rm sh".split():  # noqa: SIM905
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    for name in "deploy/install.sh", "tools/install_test_programs.sh", "pyproject.toml":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)

    def run(command, answer="", **stand_ins):
        calls = tmp_path / "calls"
        calls.write_text("")
        for name, body in stand_ins.items():
            (tmp_path / "bin" / name).write_text(f'#!/bin/sh\necho "{name} $*" >> "{calls}"\n{body}\n')
            (tmp_path / "bin" / name).chmod(0o755)
        environment = {"PATH": str(tmp_path / "bin")}
        result = subprocess.run(command, cwd=tmp_path, env=environment, input=answer, capture_output=True, text=True)
        return result, calls.read_text().splitlines()

    return run


@pytest.mark.parametrize("has_wheel", [True, False])
def test_the_networks_are_installed_where_torch_has_a_wheel(machine, has_wheel):
    pip = "" if has_wheel else 'case "$*" in *torch==*) exit 1; esac'
    result, calls = machine(["deploy/install.sh", "."], python3="", pip=pip)
    assert result.returncode == 0
    assert "--no-deps" in calls[1] and "torch==" in calls[1]
    assert calls[2].endswith("[networks]") == has_wheel
    assert ("without the networks" in result.stderr) != has_wheel


@pytest.mark.parametrize(
    ("user", "answer", "installer"), [(1000, "", None), (1000, "n\n", None), (1000, "y\n", "sudo"), (0, "", "apt-get")]
)
def test_sudo_is_used_only_when_the_user_agrees(machine, user, answer, installer):
    present = dict.fromkeys(["apt-get", "sudo", "nginx", "redis-server"], "")
    result, calls = machine(["tools/install_test_programs.sh"], answer, id=f"echo {user}", **present)
    assert {call.split()[0] for call in calls} - {"id"} == {installer} - {None}
    assert result.returncode == (0 if installer else 1)
    assert ("Firefox tests will be skipped" if installer else "make quick") in result.stderr
