"""The steps of `python -m tools train detector`."""
