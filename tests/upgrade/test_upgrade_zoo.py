"""zoo-1.tar.xz is what release 0.1.0's own training commands made of a dozen sentences."""

import shutil
from pathlib import Path

import marisa_trie
import pytest
from click.testing import CliRunner

from liyanna import Converter
from liyanna.cli import main
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.zoo import SHIPPED_ZOO, ModelError, checksum

# As release 0.1.0 converts them with that zoo. They need its context network, a label and its English list.
CONVERSIONS = {
    "mama gedara yanawa": "මම ගෙදර යනවා",
    "loku mama awa": "ලොකු මාමා ආවා",
    "mm gdr ynwa": "මම ගෙදර යනවා",
    "mama book eka genawa": "මම book එක ගෙනාවා",
    "prashnaya hondai": "ප්‍රශ්නය හොඳයි",
}


def upgrade(old, new):
    return CliRunner().invoke(main, ["upgrade-zoo", str(old), str(new)], catch_exceptions=False)


def contents(folder):
    return {file.relative_to(folder): checksum(file) for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    zoo = tmp_path_factory.mktemp("zoos") / "old"
    shutil.unpack_archive(Path(__file__).with_name("zoo-1.tar.xz"), zoo, filter="data")
    for name in ("detector", "english", "gru", "lstm", "words-hi"):
        shutil.copytree(SHIPPED_ZOO / name, zoo / name)
    (zoo / "notes.txt").write_text("mine")
    return zoo


@pytest.fixture(scope="module")
def new(old):
    before = contents(old)
    assert upgrade(old, old.with_name("new")).exit_code == 0
    assert contents(old) == before
    return old.with_name("new")


def test_opening_an_old_zoo_names_the_command(old):
    with pytest.raises(ModelError, match="liyanna upgrade-zoo"):
        Converter(old)


def test_the_upgraded_zoo_converts_as_the_old_one_did(new):
    assert [result.text for result in Converter(new).convert_many(CONVERSIONS)] == list(CONVERSIONS.values())


def test_nothing_is_lost(old, new):
    words = marisa_trie.Trie().load(str(old / "language/vocabulary.marisa"))
    assert list(LanguageModel(new).vocabulary) == sorted(words)
    assert contents(new / "words-hi") == contents(old / "words-hi")
    assert (new / "notes.txt").read_text() == "mine"


def test_what_cannot_be_upgraded_is_refused_and_nothing_is_written(old, new, tmp_path):
    assert "already exists" in upgrade(old, new).output
    assert "needs no upgrade" in upgrade(new, tmp_path / "again").output
    damaged = shutil.copytree(old, tmp_path / "damaged")
    (damaged / "spelling/labels.marisa").write_bytes(b"cut")
    assert "labels.marisa is damaged" in upgrade(damaged, tmp_path / "out").output
    assert [entry.name for entry in tmp_path.iterdir()] == ["damaged"]
