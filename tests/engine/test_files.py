"""The engine's copy of the models, and how it refuses a bad one."""

import json

import pytest

from liyanna.packing import EXTENSION
from liyanna.zoo import SHIPPED_ZOO, checksum, read_card
from tools.extension.models import LIST, MODELS, copy_models, listing

OPEN_DAMAGED = """
const { openConverter } = await load("index.js");
const encode = (text) => new TextEncoder().encode(text).buffer;
const edit = (buffer, from, to) => encode(new TextDecoder().decode(buffer).replace(from, to));
const damages = {
  missing: () => Promise.reject(new TypeError("Failed to fetch")),
  cut: (buffer) => buffer.slice(0, -1),
  later: (buffer) => edit(buffer, /("format_version": ?)\\d/, "$19"),
  blank: (buffer) => new ArrayBuffer(buffer.byteLength),
  renumbered: (buffer) => edit(buffer, /("vocabulary_sha256": ?")./, "$1x"),
};
const messages = [];
for (const [damage, file] of input) {
  const damaged = async (path) => (path === file ? damages[damage](await read(path)) : read(path));
  messages.push(await openConverter(damaged).then(() => "opened", (error) => `${error.name}: ${error.message}`));
}
return messages;
"""


def test_the_extension_holds_the_zoo_s_models():
    advice = "run `python -m tools extension models`"
    listed = json.loads((EXTENSION / LIST).read_bytes())
    assert listed == listing(SHIPPED_ZOO), advice
    files = (file for file in (EXTENSION / "models").rglob("*") if file.is_file() and file != EXTENSION / LIST)
    found = {file.relative_to(EXTENSION).as_posix(): checksum(file) for file in files}
    assert found == {file["path"]: file["sha256"] for file in listed}, advice
    for model in MODELS:
        for file, expected in read_card(SHIPPED_ZOO / model).sha256.items():
            assert found[f"models/{model}/{file}"] == expected


def test_copying_removes_what_is_no_longer_read(tmp_path):
    (stale := tmp_path / "models/language/trigrams.npy").parent.mkdir(parents=True)
    stale.touch()
    copy_models(SHIPPED_ZOO, tmp_path)
    assert not stale.exists()
    assert (tmp_path / "models/language/card.json").exists()


@pytest.mark.parametrize(
    ("damage", "files"),
    [
        ("missing", ["files.json", "language/trie.npy", "data/spans.tsv"]),
        ("cut", ["spelling/cost.npy", "data/glossary.tsv"]),
        ("later", [f"{model}/card.json" for model in MODELS]),
        ("blank", ["files.json", "context/card.json", "language/trie.npy"]),
        ("renumbered", ["spelling/card.json", "context/card.json"]),
    ],
)
def test_a_bad_file_is_refused_by_name(node, damage, files):
    messages = node(OPEN_DAMAGED, [(damage, f"models/{file}") for file in files])
    for file, message in zip(files, messages, strict=True):
        assert message.startswith("ModelError") and f"models/{file}" in message
