"""The offline copy, from a server and from a static site."""

import hashlib
import json
import shutil

import pytest
from flask import request

from liyanna.packing import extension_files
from liyanna.web.page import release
from liyanna.web.page.site import write_site
from tests.page.driving import SENTENCE, SINHALA, App
from tests.support.browsers import firefox

TABLE, CODE = "models/data/key-scheme.tsv", "engine/index.js"


def largest(site):
    files = json.loads((site / release.RELEASE).read_bytes())["files"]
    return max(files, key=lambda file: file["bytes"])


def use_everything(app, url):
    """Type, pick, copy, list a word, convert side by side and be shared to."""
    app.phone.write(SENTENCE)
    app.tap(app.suggestions("yanawa")[0])
    app.tap("#copy-box")
    app.wait_for_text("#write-status", "Copied")
    assert app.clipboard().strip() == SINHALA
    app.run("location.hash = 'convert'")
    app.paste("#words", "1. teacher hospital")
    assert "hospital" not in app.convert(f"{SENTENCE} hospital")
    app.share(url, text=f"{SENTENCE}!").expect(f"{SINHALA}!")


def assert_carry_no_text(requests):
    assert requests
    for seen in requests:
        assert seen.startswith("GET ")
        assert not any(word in seen.lower() for word in ("gedara", "yanawa", "hospital", "%e0%b6", "content-length"))


def test_a_server_converts_until_the_copy_is_asked_for_and_then_is_sent_nothing(app, app_with, serve):
    flask, seen = app_with(), []
    flask.before_request(lambda: seen.append(f"{request.method} {request.full_path}\n{request.headers}"))
    url, stop = serve(flask)
    app.open(url).phone.write("hari ")
    app.expect("හරි ")
    assert "goes to this server" in app.text("[data-where]")
    assert any(line.startswith("POST /v1/convert") for line in seen)
    assert not any(".npy" in line for line in seen)

    assert "MB" in app.text("[data-get-copy]")
    app.tap("[data-get-copy]")
    app.wait_until_kept()
    assert "Nothing you type leaves" in app.text("[data-where]")
    app.tap("#clear")
    app.expect("")
    seen.clear()
    use_everything(app.reload(), url)
    assert_carry_no_text(seen)

    app.run("location.hash = 'convert'")
    app.wait(lambda: app.all("input[value=gru]"), "the server's engines")
    app.choose("engine", "gru")
    assert "goes to this server" in app.text("[data-where]")

    stop()
    app.open(url).tap("#clear")
    app.expect("")
    app.phone.write(f"{SENTENCE} ")
    app.expect(f"{SINHALA} ")


def test_the_copy_can_be_removed(app, server):
    app.open(f"{server.url}/").tap("[data-get-copy]")
    app.wait_until_kept()
    app.run("arguments[0].click()", app["#remove-copy"])
    app.wait_for_text("[data-where]", "goes to this server")
    assert app.run("return caches.keys()") == []


def test_a_static_site_works_offline_after_one_visit_and_no_request_carries_text(app, host):
    app.open(host.url)
    assert app.all("#files, #score, input[value=gru]") == []
    use_everything(app, host.url)
    assert_carry_no_text(host.seen)
    host.stop()
    app.phone.cdp("Network.clearBrowserCache", {})
    app.open(f"{host.url}?fbclid=x").tap("#clear")
    app.expect("")
    use_everything(app, host.url)


@pytest.mark.parametrize("ranges", [True, False], ids=["a host with ranges", "and one without"])
def test_the_download_shows_its_progress_and_goes_on_after_an_interruption(app, host, site, ranges):
    file = largest(site)
    host.ranges, host.cut[file["path"]] = ranges, file["bytes"] * 3 // 4
    app.open(host.url).phone.write("mama gedara ")
    total = int(app["html"].get_attribute("data-bytes"))
    expected = f"{(total - file['bytes'] + host.cut[file['path']]) / 1e6:.1f} of {total / 1e6:.1f} MB"
    app.wait_for_text("#offline-amount", expected)
    assert 0.5 < app.value("#offline-progress") < 1
    host.resume.set()
    app.wait_for_text("#offline-status", "stopped")

    app.driver.get("about:blank")
    host.cut.clear()
    host.seen.clear()
    app.open(host.url).wait_until_kept()
    (again,) = [line for line in host.asked_for("extension/models/") if "Range" in line or ".npy" in line]
    assert file["url"] in again and "Range: bytes=" in again
    app.expect("මම ගෙදර ")


def test_a_damaged_file_is_not_kept(app, host, site, tmp_path):
    host.folder = shutil.copytree(site, tmp_path / "site")
    (host.folder / "extension" / TABLE).write_bytes((site / "extension" / TABLE).read_bytes().swapcase())
    app.open(host.url).phone.write("hari ")
    app.wait_for_text("#offline-status", "damaged")
    host.folder = site
    app.tap("#offline-action")
    app.expect("හරි ")


def test_a_copy_that_has_lost_a_file_mends_itself(app, host):
    app.open(host.url).wait_until_kept()
    script = """return caches.open(`liyanna ${arguments[0]}`)
        .then((cache) => cache.delete(arguments[1], { ignoreSearch: true }))"""
    assert app.run(script, host.url, f"{host.url}extension/{TABLE}")
    app.reload().wait_until_kept()
    host.stop()
    app.reload().phone.write("hari ")
    app.expect("හරි ")


@pytest.fixture
def next_site(site, tmp_path, monkeypatch):
    """A later release, in which one script and one table end in a comment."""
    files = extension_files()
    listed = json.loads(files["models/files.json"].read_bytes())
    changed = {CODE: files[CODE].read_bytes() + b"// next\n", TABLE: files[TABLE].read_bytes() + b"# next\n"}
    entry = next(entry for entry in listed if entry["path"] == TABLE)
    entry |= {"bytes": len(changed[TABLE]), "sha256": hashlib.sha256(changed[TABLE]).hexdigest()}
    for name, content in (changed | {"models/files.json": json.dumps(listed).encode()}).items():
        files[name] = tmp_path / name.replace("/", "-")
        files[name].write_bytes(content)
    monkeypatch.setattr(release, "extension_files", lambda: files)
    monkeypatch.setattr(release, "extension_zip", bytes)
    write_site(tmp_path / "next")
    return tmp_path / "next"


def test_an_update_never_mixes_old_models_with_new_code(app, host, next_site):
    def are_new():
        app.tap("#clear")
        app.paste("#box", "")
        app.phone.write("hari ")
        app.expect("හරි ")
        read = "return fetch(arguments[0]).then((reply) => reply.text())"
        return [app.run(read, f"extension/{path}").endswith("next\n") for path in (CODE, TABLE)]

    app.open(host.url).wait_until_kept()
    host.folder, host.cut[f"extension/{TABLE}"] = next_site, 100
    host.resume.set()
    host.seen.clear()
    app.reload().wait_for_text("#offline-status", "stopped")
    assert host.asked_for(f"extension/{CODE}?")
    app.driver.get("about:blank")
    app.open(host.url).wait_for_text("#offline-status", "stopped")
    assert are_new() == [False, False]

    host.cut.clear()
    app.reload().wait_for_text("#offline-status", "update starts when")
    assert are_new() == [False, False]
    assert not any(".npy" in line for line in host.seen)

    host.stop()
    version = json.loads((next_site / release.RELEASE).read_bytes())["version"]
    app.wait(lambda: app.open(host.url)["html"].get_attribute("data-version") == version, "the new release")
    assert are_new() == [True, True]
    kept = "return caches.open(`liyanna ${arguments[0]}`).then((cache) => cache.keys()).then((keys) => keys.length)"
    assert app.run(kept, host.url) == len(json.loads((next_site / release.RELEASE).read_bytes())["files"])


def test_on_plain_http_a_static_site_converts_without_a_copy(app, host):
    app.open(host.url.replace("127.0.0.1", "plain.test")).phone.write(SENTENCE)
    app.wait_for_text("#offline-status", "keeps no offline copy")
    app.suggestions("yanawa")
    app.tap("#copy-box")
    app.wait_for_text("#write-status", "Copied")
    assert app.value("#box") == SINHALA


def test_it_works_offline_in_firefox(host):
    with firefox() as driver:
        app = App(driver).open(f"{host.url}#write")
        app.wait_until_kept()
        host.stop()
        # Firefox's driver reloads as Shift does, past any service worker.
        app.open(f"{host.url}#write")["#box"].send_keys(f"{SENTENCE} ")
        app.expect(f"{SINHALA} ")
        app.run("location.hash = 'convert'")
        assert app.convert(SENTENCE) == SINHALA
