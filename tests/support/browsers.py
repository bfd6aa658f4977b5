"""Starts real browsers for a test, exactly as the extension's benchmark does."""

import os

import pytest

from tools import browsers
from tools.browsers import EXTENSION, ROOT, chromium, in_overlay
from tools.programs import program

__all__ = ["EXTENSION", "ROOT", "chromium", "firefox", "in_overlay"]


def firefox(**options):
    """Firefox's driver cannot be fetched everywhere. Only CI insists on it."""
    try:
        program("geckodriver")
    except FileNotFoundError as error:
        if not os.environ.get("CI"):
            pytest.skip(str(error))
    return browsers.firefox(**options)
