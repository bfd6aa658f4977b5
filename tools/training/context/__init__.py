"""The context network and its training data."""
