"""The zips for the stores."""

import json
import os
import re
import subprocess
import zipfile

import pytest

from tests.support.browsers import EXTENSION, ROOT
from tools.pack_extension import STORES, pack

MANIFEST = json.loads((EXTENSION / "manifest.json").read_text("utf-8"))
QUIET = {**os.environ, "NO_UPDATE_NOTIFIER": "1"}


@pytest.mark.parametrize("store", STORES)
def test_a_zip_is_small_and_holds_every_file_that_it_names(store, tmp_path):
    target = pack(store, tmp_path)
    assert target.stat().st_size < 500_000
    with zipfile.ZipFile(target) as archive:
        names = set(archive.namelist())
        referring = [archive.read(name).decode() for name in names if name.endswith((".json", ".html", "worker.js"))]
    named = set(re.findall(r'"/?(\w+/[\w-]+\.(?:js|html|png))"', "".join(referring)))
    assert "content/main.js" in named
    assert named <= names


def test_web_ext_lint_finds_no_error(tmp_path):
    command = [ROOT / "node_modules/.bin/web-ext", "lint", "--no-config-discovery", "--output=json", "--source-dir"]
    zipfile.ZipFile(pack("firefox", tmp_path)).extractall(tmp_path / "unpacked")
    linted = subprocess.run([*command, tmp_path / "unpacked"], capture_output=True, text=True, env=QUIET)
    assert json.loads(linted.stdout)["errors"] == []


def test_both_browsers_load_the_same_background():
    imported = re.findall(r'"/(.+?)"', (EXTENSION / MANIFEST["background"]["service_worker"]).read_text("utf-8"))
    assert imported == MANIFEST["background"]["scripts"]


def test_every_phrase_has_a_sinhala_form_with_the_same_blanks():
    script = (EXTENSION / "common/strings.js").read_text("utf-8") + "console.log(JSON.stringify(PHRASES))"
    phrases = json.loads(subprocess.check_output(["node", "--input-type=commonjs"], input=script.encode()))
    for english, sinhala in phrases.values():
        assert re.search("[අ-ෆ]", sinhala), english
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", sinhala))
