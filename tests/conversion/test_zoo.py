import json
import shutil

import pytest

from liyanna import Converter
from liyanna.zoo import SHIPPED_ZOO, ModelError, read_card

FILES = ["language/bigrams.npy", "spelling/seen.npy", "gru/network.pt", "context/vectors_parts.npy"]


@pytest.fixture
def zoo(tmp_path):
    return shutil.copytree(SHIPPED_ZOO, tmp_path / "zoo")


@pytest.mark.parametrize("name", [*FILES, "weights/card.json"])
def test_a_missing_file_is_named(zoo, name):
    (zoo / name).unlink()
    with pytest.raises(ModelError, match=name):
        Converter(zoo).load_networks()


@pytest.mark.parametrize("name", [*FILES, "weights/card.json"])
def test_a_damaged_file_is_named(zoo, name):
    (zoo / name).write_bytes((zoo / name).read_bytes()[:-9])
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        Converter(zoo).load_networks()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("language", {"format_version": 99}, "format version 99"),
        ("context", {"settings": {}}, "another vocabulary"),
        ("weights", {"settings": {}}, "weights/card.json has no `first`"),
        ("weights", {"settings": {"first": {"colour": 1}}}, "a feature that this release lacks: colour"),
    ],
)
def test_a_card_that_does_not_fit_is_refused(zoo, name, change, message):
    card = zoo / name / "card.json"
    card.write_text(json.dumps(json.loads(card.read_text("utf-8")) | change))
    with pytest.raises(ModelError, match=message):
        Converter(zoo)


def test_the_zoo_is_within_its_budget():
    assert sum(file.stat().st_size for file in SHIPPED_ZOO.glob("*/*")) < 60e6
    default = (
        file
        for name in ("language", "spelling", "context", "weights", "english", "detector")
        for file in SHIPPED_ZOO.glob(f"{name}/*")
    )
    assert sum(file.stat().st_size for file in default) < 24e6


def test_every_source_has_its_makers_and_terms():
    sources = [source for card in SHIPPED_ZOO.glob("*/card.json") for source in read_card(card.parent).data]
    assert sources
    assert [source.path for source in sources if source.terms == "unknown"] == []
