import re
from types import SimpleNamespace

import pytest

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.options import Options
from liyanna.zoo import SHIPPED_ZOO
from tools.training.english.labels import labelled_segments


@pytest.fixture(scope="session")
def modes():
    """With a word model that has no opinion. test_converter.py has the shipped one."""
    return EnglishModes(SHIPPED_ZOO, SimpleNamespace(log_prob=lambda words: 0.0))


@pytest.fixture(scope="session")
def segments_of():
    """The segments of a text as `keep` writes it, so that no test depends on the engine's weights."""

    def split(kept):
        typed = re.sub("[\u0d80-\u0dff\u200d]+", "zz", kept)
        return labelled_segments({"singlish": typed, "keep": kept})

    return split


@pytest.fixture(scope="session")
def run(modes, segments_of):
    def apply(kept, english="translate", **options):
        segments = modes.apply(segments_of(kept), Options(english=english, **options))
        return "".join(segment.text for segment in segments)

    return apply
