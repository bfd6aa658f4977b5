"""Describes each candidate by named features, and scores it in its passage."""
