"""The n-gram estimators and the compiled network, against their definitions."""

import numpy as np
import pytest
import torch

from liyanna.building.context import quantise_vectors
from liyanna.building.syllables import estimate_syllables
from liyanna.conversion.hybrid.models.sounds import sounds_of, write
from liyanna.conversion.hybrid.models.strings import Strings, pack
from liyanna.conversion.hybrid.models.syllables import syllables_of, word_cost
from liyanna.conversion.hybrid.ranking.lattice import Lattice, Layout
from liyanna.conversion.hybrid.ranking.network import score
from tools.training.context.export import export, reader_of
from tools.training.context.network import Reader
from tools.training.lattice.ngrams import estimate

WORDS = 12


def test_bigram_probabilities_sum_to_one():
    random = np.random.default_rng(1)
    tokens = random.zipf(1.6, 3000) % WORDS
    model = estimate(tokens, random.uniform(0.5, 3, len(tokens)), np.full(WORDS, 1 / WORDS), 0.1, 40)
    costs = model.backoff[:, None] + model.unigram_cost.astype(int)
    costs[model.first, model.second] = model.cost
    assert len(model.cost) == 40
    assert np.exp(-0.1 * costs).sum(axis=1) == pytest.approx(1, abs=0.11)  # Costs are rounded to a tenth of a nat.


def test_a_sequence_seen_once_is_not_stored():
    model = estimate(np.array([0, 0, 1, 2, 0, 1, 2, 0, 3, 4, 0]), np.full(11, 50.0), np.full(5, 0.2), 0.1, 99)
    assert set(zip(model.first, model.second, strict=True)) == {(0, 1), (1, 2), (2, 0)}


def test_syllables_favour_what_they_have_seen_and_stay_within_their_size():
    words = dict.fromkeys(["මහගම", "කුඩාගම", "උඩගම", "මහවත්ත", "ගමගේ", "මගම"], 1.0)
    model = syllables_of(estimate_syllables(words, 5, 1000))

    def cost(word):
        sounds = sounds_of([word])[0]
        return word_cost(model, sounds, len(sounds))

    assert cost("මහගම") < cost("උඩවත්ත") < cost("ෆූ")
    assert estimate_syllables(words, 5, 10).shape[1] <= estimate_syllables(words, 5, 0).shape[1] + 10


@pytest.mark.parametrize("word", ["අම්මා", "කෝප්පයක්", "සිංහල", "වෛද්ය", "ඖෂධ", "ක්"])
def test_a_word_is_written_back_from_its_sounds(word):
    assert write(sounds_of([word])[0]) == word


def test_a_list_is_searched_in_the_order_of_its_letters():
    words = sorted(["book", "ප්ර", "ප්‍ර", "ප්ස", "ප", "<stop>"])
    strings = Strings(pack(words).codes)
    assert [strings.find(word) for word in [*words, "පා", "ක😀"]] == [*range(6), -1, -1]
    assert bytes(strings.packed.codes).split() == sorted(bytes(strings.packed.codes).split())


@pytest.mark.parametrize("is_open", [0, 1])
@torch.no_grad()
def test_the_compiled_network_agrees_with_the_one_that_is_trained(is_open):
    torch.manual_seed(1)
    random, reader = np.random.default_rng(1), Reader(16, 24, 32)
    for parameter in reader.parameters():
        parameter.normal_(std=0.3)
    parts, table = random.integers(50, size=(3, 11)), (random.integers(16, size=(50, 16)) - 7.5) / 16
    table[:, 0] = 7.5 / 16
    network = export(quantise_vectors(parts, table), reader)

    *candidates, stop = torch.tensor(table[parts].sum(axis=0), dtype=torch.float32)
    candidates = torch.stack(candidates).view(5, 2, -1)
    words = torch.cat([stop[None], 0.7 * candidates[:, 0] + 0.3 * candidates[:, 1], stop[None] * (1 - is_open)])

    def by(reader):
        want = reader.want(reader.around(words[None], torch.tensor([7]))[0], words[1:-1])
        return (candidates * want[:, None]).sum(dim=2).flatten().numpy()

    edges = np.arange(10)
    layout = Layout(np.array([0, 5]), np.array([0]), np.array([is_open]), np.arange(5))
    lattice = Lattice(np.arange(0, 11, 2), edges, edges, np.full(10, -1), np.zeros(10), np.tile([0.7, 0.3], 5))
    assert by(reader).std() > 1
    assert score(network, layout, lattice, 10)[0] == pytest.approx(by(reader), abs=0.15)
    assert by(reader_of(network)) == pytest.approx(by(reader), abs=0.15)
