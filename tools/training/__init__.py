"""Trains and exports the models."""
