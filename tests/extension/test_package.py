"""The zips for the stores, and the workflow that releases them."""

import json
import os
import posixpath
import re
import shutil
import subprocess
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from liyanna import __version__, packing
from liyanna.zoo import ModelError
from tests.support.browsers import ROOT
from tools.extension import pack
from tools.programs import program

NAMED_FILE = re.compile(r'"(/?\w+/[\w/-]+\.(?:js|html|png))"|(?:from|import) "(\.[\w./-]+)"')


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    assert CliRunner().invoke(pack.main, ["--output", str(folder)]).exit_code == 0
    return {store: folder / f"liyanna-{store}-{__version__}.zip" for store in packing.STORES}


@pytest.mark.parametrize("store", packing.STORES)
def test_a_zip_is_small_and_holds_every_file_that_it_names(zips, store):
    assert zips[store].stat().st_size < 15_000_000
    with ZipFile(zips[store]) as archive:
        names = set(archive.namelist())
        named = {file["path"] for file in json.loads(archive.read("models/files.json"))}
        for name in names:
            if name == "manifest.json" or name.endswith((".html", ".js")):
                for rooted, relative in NAMED_FILE.findall(archive.read(name).decode()):
                    near = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
                    named.add(rooted.lstrip("/") or near)
    # A JSDoc import of types.js means types.d.ts.
    assert {"content/main.js", "engine/index.js"} <= {name for name in named if "types" not in name} <= names
    assert not any(name.startswith("embed/") or name.endswith((".ts", ".gz")) for name in names)


def test_a_wheel_packs_the_same_zip_from_its_own_models_and_refuses_others(zips, tmp_path, monkeypatch):
    models = shutil.copytree(packing.EXTENSION, tmp_path / "extension") / "models"
    shutil.rmtree(models)
    models.mkdir()
    shutil.copy(packing.EXTENSION / "models/files.json", models)
    monkeypatch.setattr(packing, "EXTENSION", tmp_path / "extension")
    assert packing.extension_zip("chrome") == zips["chrome"].read_bytes()

    (models / "data").mkdir()
    (models / "data/key-scheme.tsv").write_text("stale")
    with pytest.raises(ModelError, match=r"key-scheme\.tsv"):
        packing.extension_zip()


def test_the_manifest_asks_for_no_server_and_no_data_until_one_is_chosen():
    manifest = packing.manifest()
    assert manifest["host_permissions"] == manifest["content_scripts"][0]["matches"]
    assert manifest["browser_specific_settings"]["gecko"]["data_collection_permissions"]["required"] == ["none"]


def test_web_ext_lint_finds_no_error(zips, tmp_path):
    ZipFile(zips["firefox"]).extractall(tmp_path)
    command = [ROOT / "node_modules/.bin/web-ext", "lint", "--no-config-discovery", "--output=json", "--source-dir"]
    quiet = {**os.environ, "NO_UPDATE_NOTIFIER": "1"}
    linted = subprocess.run([*command, tmp_path], capture_output=True, text=True, env=quiet)
    assert json.loads(linted.stdout)["errors"] == []


def test_actionlint_passes_the_release_workflow():
    try:
        actionlint = program("actionlint")
    except FileNotFoundError as error:
        pytest.skip(str(error))
    subprocess.run([actionlint, ROOT / ".github/workflows/release.yml"], check=True)
