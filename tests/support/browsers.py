"""Starts real browsers for a test, exactly as the extension's benchmark does."""

from tools.browsers import EXTENSION, ROOT, chromium, firefox, in_overlay

__all__ = ["EXTENSION", "ROOT", "chromium", "firefox", "in_overlay"]
