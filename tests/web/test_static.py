"""Large static content is cacheable, compressed and resumable."""

import gzip
import hashlib
import shutil

import pytest
from flask import Flask

from liyanna.web import static

CONTENT = b"".join(b"%d\tword\n" % number for number in range(20_000))
GZIP = {"Accept-Encoding": "br, gzip"}


@pytest.fixture
def builds():
    return []


@pytest.fixture
def get(tmp_path, builds):
    (tmp_path / "open").mkdir()
    (tmp_path / "open/words.tsv").write_bytes(CONTENT)
    (tmp_path / "secret.txt").write_text("secret")

    def build():
        builds.append(1)
        return CONTENT

    app = Flask(__name__)
    app.add_url_rule("/built.zip", "zip", lambda: static.send("built.zip", build))
    app.add_url_rule("/<path:name>", "file", lambda name: static.send(name, tmp_path / "open"))
    return lambda path, **headers: app.test_client().get(path, headers=headers, buffered=True)


def test_it_is_compressed_only_for_those_who_ask(get):
    plain, packed = get("/words.tsv"), get("/words.tsv", **GZIP)
    assert (plain.data, plain.content_encoding, packed.content_encoding) == (CONTENT, None, "gzip")
    assert gzip.decompress(packed.data) == CONTENT and len(packed.data) < len(CONTENT) / 3
    assert plain.headers["ETag"] != packed.headers["ETag"] and "Accept-Encoding" in packed.vary
    assert get("/words.tsv", **{"Accept-Encoding": "gzip;q=0"}).data == CONTENT
    assert get("/built.zip", **GZIP).data == CONTENT


@pytest.mark.parametrize("path", ["/words.tsv", "/built.zip"])
def test_a_download_resumes_where_its_content_was_cut_off(get, path):
    rest = get(path, Range="bytes=1000-", **{"If-Range": get(path).headers["ETag"]}, **GZIP)
    assert (rest.status_code, rest.content_encoding, rest.data) == (206, None, CONTENT[1000:])
    assert get(path, Range="bytes=1000-", **{"If-Range": '"older"'}).data == CONTENT
    assert get(path, Range=f"bytes={len(CONTENT)}-").status_code == 416


def test_a_browser_keeps_it_until_it_changes(get, tmp_path):
    first = get("/words.tsv", **GZIP)
    again = {"If-None-Match": first.headers["ETag"], **GZIP}
    assert first.cache_control.no_cache and get("/words.tsv", **again).status_code == 304
    (tmp_path / "open/words.tsv").write_bytes(b"new")
    assert gzip.decompress(get("/words.tsv", **again).data) == b"new"


def test_only_the_right_version_is_kept_for_ever(get):
    version = hashlib.sha256(CONTENT).hexdigest()[:12]
    kept = [get(f"/words.tsv?v={given}").cache_control.immutable for given in (version, "0" * 12, "")]
    assert kept == [True, False, False]


def test_content_is_built_once_or_again_if_the_temporary_folder_was_cleaned(get, builds):
    assert get("/built.zip").data == get("/built.zip").data and len(builds) == 1
    shutil.rmtree(static.folder())
    assert get("/built.zip").data == CONTENT


@pytest.mark.parametrize("path", ["/missing.js", "/..%2Fsecret.txt", "/.", "/a%00.js", "/" + "a" * 300])
def test_nothing_else_is_sent(get, path):
    assert get(path).status_code == 404
