import numpy as np
import pytest
import torch

from liyanna.conversion import context_network
from liyanna.conversion.context_network import VOCABULARY_SETTING, ContextNetwork, vocabulary_checksum
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.lattice import Lattice
from tools.training.cards import write_card
from tools.training.context import export
from tools.training.context.network import Scorer


@torch.no_grad()
def test_the_compiled_network_agrees_with_the_one_that_is_trained(tmp_path, monkeypatch):
    torch.manual_seed(1)
    language, scorer = LanguageModel(), Scorer(50)
    for parameter in scorer.parameters():
        parameter.normal_(std=0.15)
    parts = np.random.default_rng(1).integers(50, size=(len(language.vocabulary), 3)).astype(np.uint16)
    monkeypatch.setattr(export, "find_parts", lambda words, rows: parts)
    folder = tmp_path / context_network.NAME
    export.export(scorer, [], language, folder)
    settings = {VOCABULARY_SETTING: vocabulary_checksum(language)}
    write_card(folder, description="", format_version=1, command="", data=[], settings=settings)

    tokens, shares = np.arange(10, dtype=np.int32), np.tile(np.float32([0.7, 0.3]), 5)
    lattice = Lattice(np.array([0, 5]), np.arange(0, 11, 2), np.arange(10), tokens, np.full(10, -1, np.int32), shares)
    stop, *candidates = scorer.vectors(torch.tensor(parts[[language.stop, *tokens]].astype(int)))
    candidates = torch.stack(candidates).view(5, 2, -1)
    words = torch.cat([stop[None], 0.7 * candidates[:, 0] + 0.3 * candidates[:, 1], stop[None]])
    expected = (candidates * scorer.reader(words[None], torch.tensor([7]))[0, :, None]).sum(dim=2).flatten().numpy()

    assert expected.std() > 0.5
    assert ContextNetwork(tmp_path, language).score(lattice) == pytest.approx(expected, abs=0.1)
