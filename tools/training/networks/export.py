"""Writes a network as TorchScript, and reads its weights back."""

import copy
import io
import warnings
import zipfile
from pathlib import Path

import torch
from torch import nn

from liyanna.conversion.neural.torchscript import load_network


def export_network(network: nn.Module, path: Path) -> None:
    """Save `forward` and the methods marked `torch.jit.export`. Weights are stored in half precision."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r".*torch\.jit\.(script|save).*")
        scripted = torch.jit.script(copy.deepcopy(network).eval().half())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_without_listings(scripted.save_to_buffer()))


def load_weights(network: nn.Module, path: Path) -> None:
    """Fill a network of the same shape from an export, to train it further."""
    network.load_state_dict(load_network(path).state_dict())


def _without_listings(archive: bytes) -> bytes:
    """TorchScript keeps the Python source for its tracebacks, with its paths on the training machine."""
    slim = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(slim, "w") as target:
        for entry in source.infolist():
            if not entry.filename.endswith(".debug_pkl"):
                target.writestr(zipfile.ZipInfo(entry.filename), source.read(entry))
    return slim.getvalue()
