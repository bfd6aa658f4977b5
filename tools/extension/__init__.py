"""Builds the browser extension's models and zips."""
