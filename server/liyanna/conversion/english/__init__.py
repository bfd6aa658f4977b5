"""Spells or translates the English words on the best path."""

from liyanna.conversion.english.modes import EnglishModes

__all__ = ["EnglishModes"]
