from dataclasses import replace
from functools import partial
from itertools import product

import pytest
import torch

from liyanna.pieces import Pieces
from liyanna.seq2seq import END, Vocabulary, padded
from tools.networks import training
from tools.networks.examples import batches, count_vocabulary, cross_entropy
from tools.networks.network import Network
from tools.networks.pieces import learn_pieces
from tools.networks.training import Plan, train

# The task: swap tokens 3 and 4.
EXAMPLES = [([*body, END], [*(7 - token for token in body), END]) for body in product([3, 4], repeat=3)]


def trained(shape, plan, checkpoint, report=None):
    torch.manual_seed(plan.seed)
    network = Network(shape)
    loss = partial(cross_entropy, network)
    return network, train(network, lambda random, _: batches(EXAMPLES, 16, random), loss, plan, checkpoint, report)


def test_a_network_learns_a_small_task(shape, tmp_path):
    network, _ = trained(replace(shape, encoder_layers=1), Plan(1, steps=120, learning_rate=0.03), tmp_path / "run.pt")
    tokens, _ = network.search(padded([source for source, _ in EXAMPLES]), 2, 1)
    assert tokens[:, 0, :4].tolist() == [target for _, target in EXAMPLES]


def test_an_interrupted_run_ends_with_the_weights_of_an_unbroken_one(shape, tmp_path, monkeypatch):
    shape, plan, chances = replace(shape, dropout=0.2), Plan(1, steps=7), iter([""] * 2)
    unbroken, _ = trained(shape, plan, tmp_path / "unbroken.pt")
    monkeypatch.setattr(training, "_SAVE_EVERY_SECONDS", -1)
    with pytest.raises(StopIteration):
        trained(shape, plan, tmp_path / "broken.pt", lambda: next(chances))
    assert torch.load(tmp_path / "broken.pt")["progress"]["steps"] == 3
    resumed, progress = trained(shape, plan, tmp_path / "broken.pt")
    assert progress.steps == 7
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_a_run_by_the_clock_uses_its_time(shape, tmp_path):
    _, progress = trained(shape, Plan(minutes=0.002), tmp_path / "run.pt")
    assert progress.seconds >= 0.12
    assert (tmp_path / "run.pt").exists()


def test_no_examples_is_an_error_and_not_an_endless_run(shape, tmp_path):
    with pytest.raises(SystemExit, match="nothing to train on"):
        train(Network(shape), lambda random, _: batches([], 16, random), sum, Plan(1), tmp_path / "run.pt")


def test_a_rare_unit_is_spelt_out(tmp_path):
    count_vocabulary(["ka", "ka", "mi"], at_least=2).save(tmp_path / "units.txt")
    vocabulary = Vocabulary.load(tmp_path / "units.txt")
    assert [vocabulary.tokens[number] for number in vocabulary.encode(["ka", "mi", "z"])] == ["ka", "m", "i", "<end>"]
    assert vocabulary.decode(vocabulary.encode(["ka", "mi"])) == "kami"


def test_pieces_keep_joiners_spaces_and_empty_slots():
    slots = ["ශ්‍රී ලංකාව", "", "ලංකා", "කාව", "", ""]
    pieces = Pieces(learn_pieces(slots * 5, 30).model)
    encoded = [pieces.encode(slot) for slot in slots]
    assert all(
        [token <= pieces.last_closer for token in each] == [False] * (len(each) - 1) + [True] for each in encoded
    )
    assert pieces.decode(token for each in encoded for token in each) == slots
