"""Converts a version 1 zoo to the present format."""
