import multiprocessing
import zipfile
from pathlib import Path

import pytest
import torch

from liyanna.conversion.neural.seq2seq import Searcher, padded
from liyanna.conversion.neural.torchscript import load_network
from liyanna.zoo import ModelError
from tools.training.networks.export import export_network, load_weights
from tools.training.networks.letters import share_letters, summed
from tools.training.networks.network import Network

SOURCE, TARGET = padded([[3, 4, 2, 5, 1], [6, 1]]), padded([[3, 1, 4, 4, 2], [2]])


@pytest.fixture
def exported(network, tmp_path):
    network.half().float()
    export_network(network, tmp_path / "network.pt")
    return tmp_path / "network.pt"


def test_the_export_searches_as_the_network_does(network, exported):
    torch.testing.assert_close(load_network(exported).search(SOURCE, 4, 2), network.search(SOURCE, 4, 2))


def test_weights_load_back_into_a_network(network, shape, exported):
    fresh = Network(shape).eval()
    load_weights(fresh, exported)
    torch.testing.assert_close(fresh(SOURCE, TARGET), network(SOURCE, TARGET))


def test_the_export_names_no_path_on_this_machine(exported):
    with zipfile.ZipFile(exported) as archive:
        contents = b"".join(map(archive.read, archive.namelist()))
    assert str(Path(__file__).parents[2] / "tools").encode() not in contents


def test_a_forked_worker_searches_too(exported):
    searcher, context = Searcher(load_network(exported)), multiprocessing.get_context("fork")
    expected, queue = searcher.search([[3, 4, 1]], 4, 2), context.Queue()
    worker = context.Process(target=lambda: queue.put(searcher.search([[3, 4, 1]], 4, 2)), daemon=True)
    worker.start()
    assert queue.get(timeout=120) == expected != [[]]
    worker.join()


@pytest.mark.parametrize("contents", [None, b"", b"not a network"])
def test_a_bad_file_is_named(tmp_path, contents):
    if contents is not None:
        (tmp_path / "broken.pt").write_bytes(contents)
    with pytest.raises(ModelError, match=r"broken\.pt"):
        load_network(tmp_path / "broken.pt")


def test_summing_the_letters_changes_no_score(network, shape):
    before = network(SOURCE, TARGET)
    share_letters(network, ["<pad>", "<end>", "a", "ka", "ki", "k", "i"], ["<pad>", "<end>", "x", "xy", "y"])
    assert not torch.allclose(network(SOURCE, TARGET), before)
    torch.testing.assert_close(summed(network, shape)(SOURCE, TARGET), network(SOURCE, TARGET))
