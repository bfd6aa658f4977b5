"""Measures a converter on the evaluation sets."""
