"""Assembles /embed.js from the extension's own source files."""

import base64
import json
from importlib import import_module
from pathlib import Path

from liyanna import detection
from liyanna.zoo import open_model

# The extension's copy of the weights, and the parts that need its APIs.
EXTENSION_ONLY = ("detector/weights.js", "content/main.js", "background/")
SERVICE = [f"common/{name}.js" for name in ("records", "settings", "dictionary", "api", "service")]


def embed_script(zoo: Path) -> str:
    """One classic script, with the detector of this zoo. It adds no global to the page."""
    # A namespace package, as Chromium refuses a folder that holds `__init__.py`. `importlib.resources` cannot open
    # one in an editable install.
    folder = Path(next(iter(import_module("liyanna_extension").__path__)))
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    listed = [*manifest["content_scripts"][0]["js"], *SERVICE, "embed/main.js"]
    names = dict.fromkeys(name for name in listed if not name.startswith(EXTENSION_ONLY))
    sources = "\n".join((folder / name).read_text("utf-8") for name in names)
    # The detector adds itself to `globalThis`, so here that name is a private object.
    return (
        '((globalThis) => {\n"use strict";\n'
        f"const Liyanna = (globalThis.Liyanna = {{ detectorModel: {_detector_model(zoo)} }});\n"
        f"{sources}}})({{}});\n"
    )


def _detector_model(zoo: Path) -> str:
    model = open_model(zoo, detection.MODEL, detection.FORMAT_VERSION)
    scale, bias = model.array("calibration").tolist()
    weights = base64.b64encode(model.array("weights").tobytes()).decode()
    return json.dumps({"scale": scale, "bias": bias, "weights": weights})
