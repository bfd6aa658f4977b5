"""The package as users install it, away from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

USE = """
import liyanna, liyanna_data, liyanna_extension, liyanna_zoo
from liyanna.web.app import create_app
from liyanna.web.settings import Settings

for package in (liyanna, liyanna_data, liyanna_extension, liyanna_zoo):
    assert "installed" in package.__path__[0], package.__path__
client = create_app(Settings(), liyanna.Converter()).test_client()
for path in ("/", "/embed.js", "/page/main.js", "/page/liyanna-extension.zip", "/tl/hi/ghar", "/tl/ml/mazha"):
    assert client.get(path).status_code == 200, path
print(client.post("/v1/convert", json={"text": "mama gedara yanawa"}).json["text"])
"""


def test_the_wheel_carries_all_that_the_server_needs(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for folder in ("server", "data", "extension", "model_zoo"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", installed, source], check=True
    )
    shutil.rmtree(source)
    output = subprocess.run(
        [sys.executable, "-c", USE], cwd=installed, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    )
    assert output.stdout.strip() == "මම ගෙදර යනවා"
