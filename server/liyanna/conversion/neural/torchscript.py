"""Loads the networks, which ship as TorchScript so that the server needs none of their code."""

import warnings
from pathlib import Path

import torch
from torch.jit import ScriptModule

from liyanna.zoo import ModelError


def load_network(path: Path) -> ScriptModule:
    """The network in single precision, ready to be called from any thread or forked worker."""
    # A thread pool does not survive a fork, and the server has a process for each core already.
    torch.set_num_threads(1)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r".*torch\.jit\.load.*")
            network: ScriptModule = torch.jit.load(path, map_location="cpu")
    except (RuntimeError, ValueError, OSError) as error:
        raise ModelError(f"cannot load the network {path}: {str(error).splitlines()[0]}") from error
    for parameter in network.parameters():
        parameter.requires_grad_(False)
    return network.float().eval()
