"""The trained models: one folder each, described by its card.json."""
