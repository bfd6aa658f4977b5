"""Joins the extension's content scripts into /embed.js, and into the module with which the app writes."""

from typing import Literal

from liyanna.packing import EXTENSION, manifest

_EXTENSION_ONLY = {"content/main.js", "content/modes/passages.js", "content/modes/reading.js"}


def embed_script(engine: Literal["server", "device"] = "server") -> str:
    """One script that adds no global, and runs as a classic script or as a module.

    It loads the rest from `extension/`, beside it. With no server behind it, the engine is always the device's.
    """
    scripts = f"{_content()}\n{_joined('embed/converter.js', 'embed/main.js')}"
    return f'(() => {{\n"use strict";\n{scripts}\nstartEmbed("{engine}");\n}})();\n'


def writing_module() -> str:
    """An ES module that exports `attachWriting` and `isDoubtful`."""
    return f"{_content()}\n{_joined('embed/attach.js')}\nexport {{ attachWriting, isDoubtful }};\n"


def _content() -> str:
    return _joined(*(name for name in manifest()["content_scripts"][0]["js"] if name not in _EXTENSION_ONLY))


def _joined(*names: str) -> str:
    return "\n".join((EXTENSION / name).read_text("utf-8") for name in names)
