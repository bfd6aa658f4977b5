"""Collects YouTube comments as training text."""
