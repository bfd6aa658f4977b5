"""`liyanna site`."""

import json
import shutil
from zipfile import ZipFile

from click.testing import CliRunner

from liyanna.cli import main
from liyanna.web.page import release
from tests.page.driving import SENTENCE, SINHALA, Page
from tests.page.hosting import static_host


def test_it_holds_the_extension_and_nothing_that_needs_a_server(site):
    with ZipFile(site / "page/liyanna-extension.zip") as archive:
        assert {"manifest.json", "engine/index.js", "models/files.json"} <= set(archive.namelist())
    assert not (site / "page/files").exists() and not (site / "page/score").exists()


def test_every_link_works_under_a_prefix_and_the_server_is_never_called(browser, host):
    page = Page(browser).open(host.url)
    assert page.convert(SENTENCE) == SINHALA
    assert page.text("#embed-line") == f'<script src="{host.url}embed.js"></script>'
    statuses = """const links = [...document.querySelectorAll("[href]")];
        return Promise.all(links.map(async ({ href }) => (await fetch(href)).status))"""
    assert set(page.run(statuses)) == {200}
    assert all(line.startswith("GET /some/prefix/") and "/v1/" not in line for line in host.seen)


def test_its_embed_converts_on_another_site_and_loads_the_models_only_on_focus(browser, host, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<html data-ready><meta charset="utf-8"><textarea data-liyanna></textarea>'
        f'<script src="{host.url}embed.js" data-as-you-type></script>'
    )
    with static_host(tmp_path) as other:
        page = Page(browser).open(other.url)
        page.wait(lambda: host.asked_for("extension/service/service.js"), "the embed's scripts")
        assert host.asked_for("extension/models/") == []
        page["textarea"].click()
        page.press(f"{SENTENCE} ")
        page.wait(lambda: page.value("textarea") == f"{SINHALA} ", "the conversion")


def test_it_updates_an_earlier_site_and_spares_other_files(site, tmp_path, monkeypatch):
    monkeypatch.setattr(release, "extension_zip", bytes)
    folder = shutil.copytree(site, tmp_path / "site")
    for path in folder / "CNAME", folder / "page/retired.js", tmp_path / "outside":
        path.write_text("x")
    listed = {"files": [{"path": "page/retired.js"}, {"path": "../outside"}]}
    (folder / release.RELEASE).write_text(json.dumps(listed))
    assert CliRunner().invoke(main, ["site", str(folder)]).exit_code == 0
    assert (folder / release.RELEASE).read_bytes() == (site / release.RELEASE).read_bytes()
    assert (folder / "CNAME").exists() and (tmp_path / "outside").exists()
    assert not (folder / "page/retired.js").exists()

    (tmp_path / "index.html").write_text("mine")
    refused = CliRunner().invoke(main, ["site", str(tmp_path)])
    assert (refused.exit_code, (tmp_path / "index.html").read_text()) == (1, "mine")
    assert "index.html exists" in refused.output and not (tmp_path / "page").exists()
