"""The lexicon search, each source and the shortlist, on the tiny zoo."""

from copy import copy

import numpy as np
import pytest

from liyanna.conversion.hybrid.candidates.english import EnglishSource
from liyanna.conversion.hybrid.candidates.finder import Finder
from liyanna.conversion.hybrid.candidates.labels import LabelSource
from liyanna.conversion.hybrid.candidates.lexicon import LexiconSource
from liyanna.conversion.hybrid.candidates.new_words import NewWordSource
from liyanna.conversion.hybrid.candidates.query import ENDORSED, ENTRY, FIRST, SECOND, SIGHTINGS, STEM, TEXT, Query
from liyanna.conversion.hybrid.candidates.settled import SettledSource
from liyanna.conversion.hybrid.models.weights import by_position
from liyanna.conversion.hybrid.passages import TITLE, Word
from liyanna.conversion.hybrid.ranking.decoder import Decoder
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.ranking.shortlist import MARGIN


def spelt(models, query, rows):
    """Each row's text, with + between its parts."""
    words, typed = models.language.vocabulary, query.words[0].text

    def head(row):
        return typed[: row[STEM]] if row[STEM] else query.texts[row[TEXT]] if row[TEXT] >= 0 else words[row[FIRST]]

    return [head(row) + (f"+{words[row[SECOND]]}" if row[SECOND] >= 0 else "") for row in rows]


def proposed(source, models, typed, **details):
    query = Query.of([Word(typed, **details)], models.spelling)
    return spelt(models, query, source(models).propose(query))


@pytest.mark.parametrize(
    ("typed", "best"),
    [("potha", "පොත"), ("gdr", "ගෙදර"), ("kathaaa", "කතා"), ("prema", "ප්‍රේම"), ("pothata", "පොත+ට")],
)
def test_the_search_finds_a_word_however_it_is_typed(tiny, typed, best):
    assert proposed(LexiconSource, tiny, typed)[0] == best


def test_the_search_puts_the_commoner_of_two_words_first(tiny):
    assert proposed(LexiconSource, tiny, "mama")[:2] == ["මම", "මාමා"]


def test_a_precomputed_spelling_gets_what_the_search_finds(tiny):
    query, source = Query.of([Word("gedara"), Word("yanawa")], tiny.spelling), LexiconSource(tiny)
    stored = source.propose(query)
    assert not query.typed.best.any()
    query.typed.seen[:] = -1
    assert source.propose(query).tolist() == stored.tolist()


@pytest.mark.parametrize(
    ("typed", "readings"), [("boss", ["boss"]), ("bossta", ["bossta", "boss+ට"]), ("xyzta", ["xyzta"])]
)
def test_english_is_the_whole_word_or_a_listed_stem(tiny, typed, readings):
    assert proposed(EnglishSource, tiny, typed) == readings


def test_stretched_english_is_its_likeliest_word(tiny):
    (row,) = EnglishSource(tiny).propose(Query.of([Word("goood")], tiny.spelling))
    assert tiny.spelling.english_words[row[ENTRY]] == "good"


def test_a_label_proposes_what_no_search_could(tiny):
    assert proposed(LabelSource, tiny, "xq") == ["පොත"]
    assert proposed(LabelSource, tiny, "gedara") == []


def test_a_label_is_merged_with_the_same_reading(tiny):
    query = Query.of([Word("bn")], tiny.spelling)
    rows, _ = Finder(tiny).find(query)
    (row,) = rows[np.array(spelt(tiny, query, rows)) == "බං"]
    assert (row[SIGHTINGS], row[ENDORSED]) == (3, 1)


@pytest.mark.parametrize(("typed", "word"), [("kamala", "කමල"), ("nuzra", "නුස්‍රා"), ("saman", "සමන්")])
def test_a_new_word_is_spelt_from_its_syllables(tiny, typed, word):
    assert word in proposed(NewWordSource, tiny, typed, case=TITLE)


def test_no_new_word_is_sought_where_a_known_one_fits(tiny):
    query = Query.of([Word("gedara")], tiny.spelling)
    assert not (Finder(tiny).find(query)[0][:, TEXT] >= 0).any()


def test_a_settled_word_has_its_token_or_its_class(tiny):
    assert proposed(SettledSource, tiny, "පොත", settled=True) == ["පොත"]
    assert proposed(SettledSource, tiny, "අලියා", settled=True) == ["<unknown>"]
    assert proposed(SettledSource, tiny, "potha") == []


def shortlisted(models, typed, **details):
    query, rows, description, kept = Decoder(models).candidates([Word(typed, **details)])
    size = kept.start[1]
    return spelt(models, query, rows[kept.row[:size]]), kept.score[:size], kept.share[:size], description


def test_the_shortlist_is_ranked_and_cut(tiny):
    texts, scores, shares, description = shortlisted(tiny, "mama")
    assert texts[:2] == ["මම", "මාමා"]
    assert list(scores) == sorted(scores, reverse=True)
    assert scores[-1] >= scores[0] - MARGIN
    assert "mama" not in texts
    assert len(description.features) > len(texts)
    assert shares.sum() == pytest.approx(1)


def test_a_reading_that_only_careful_text_makes_likely_is_shortlisted(tiny):
    def readings(**weights):
        models = tiny._replace(weights=copy(tiny.weights))
        models.weights.ranker = tiny.weights.ranker._replace(first=by_position({"unigram": 1, **weights}))
        return shortlisted(models, "bn")[0]

    assert readings(endorsed=50) == ["බං"]
    assert set(readings(endorsed=50, careful_endorsed=-50)) == {"බං", *readings()} != {"බං"}


def test_a_typed_consonant_cannot_vanish_to_reach_a_known_word(tiny):
    texts, _, _, description = shortlisted(tiny, "pozthak")
    assert description.features[:, F.vanished].any()
    assert "පොත" not in texts


def test_a_lean_keeps_a_word_as_typed(tiny):
    assert shortlisted(tiny, "mama", lean=30)[0][0] == "mama"


def test_bigrams_back_off_to_frequency(tiny):
    assert tiny.language.log_prob(["ගෙදර", "යනවා"]) == pytest.approx(-5.7)
    assert tiny.language.log_prob(["යනවා", "ගෙදර"]) == pytest.approx(-10.5)
