"""Beam search, on tiny seeded networks."""

from itertools import product

import pytest
import torch

from liyanna.conversion.neural.seq2seq import PAD, padded

SOURCES = [[3, 4, 5, 1], [2], [6, 2, 3, 3, 1, 4, 2], [5, 1], [1, 1, 1]]


def search(network, sources, beams, wanted):
    tokens, scores = network.search(padded(sources), beams, wanted)
    return [
        [([token for token in row if token != PAD], score) for row, score in zip(*each, strict=True) if score > -1e9]
        for each in zip(tokens.tolist(), scores.tolist(), strict=True)
    ]


def forced(network, source, targets):
    return network(padded([source] * len(targets)), padded(targets)).sum(1).tolist()


def assert_same(found, expected):
    assert [tokens for tokens, _ in found] == [tokens for tokens, _ in expected]
    assert [score for _, score in found] == pytest.approx([score for _, score in expected], abs=1e-4)


def test_a_wide_beam_finds_what_trying_every_output_finds(network):
    targets = [[*body, last] for length in range(8) for body in product([3, 4], repeat=length) for last in (1, 2)]
    best = sorted(zip(targets, forced(network, [2], targets), strict=True), key=lambda each: -each[1])
    assert_same(search(network, [[2]], 600, 10)[0], best[:10])


def test_outputs_have_the_slots_of_the_source_and_the_scores_of_teacher_forcing(network):
    for source, found in zip(SOURCES, search(network, SOURCES, 12, 4), strict=True):
        targets, scores = zip(*found, strict=True)
        assert list(scores) == sorted(scores, reverse=True)
        assert len(set(map(tuple, targets))) == len(targets)
        assert list(scores) == pytest.approx(forced(network, source, targets), abs=1e-4)
        assert {sum(token <= 2 for token in target) for target in targets} == {sum(token <= 2 for token in source)}


@pytest.mark.parametrize("beams", [1, 3, 9])
def test_results_do_not_depend_on_the_rest_of_the_batch(network, beams):
    for source, found in zip(SOURCES, search(network, SOURCES, beams, 3), strict=True):
        assert_same(found, search(network, [source], beams, 3)[0])


def test_the_best_does_not_depend_on_how_many_are_wanted(network):
    for few, many in zip(search(network, SOURCES, 4, 1), search(network, SOURCES, 4, 11), strict=True):
        assert_same(few, many[:1])


def test_outputs_beyond_the_margin_are_left_out(network):
    everything = search(network, [[5, 1]], 9, 9)[0]
    network.writer.margin = everything[0][1] - (everything[2][1] + everything[3][1]) / 2
    assert_same(search(network, [[5, 1]], 9, 9)[0], everything[:3])


def test_a_network_that_never_ends_a_slot_gives_nothing(network):
    network.writer.decoder.token_bias[1:3] = -torch.inf
    assert search(network, SOURCES, 2, 2) == [[]] * len(SOURCES)
