"""Writes the default engine's models, for training and for the upgrade of an old zoo."""
