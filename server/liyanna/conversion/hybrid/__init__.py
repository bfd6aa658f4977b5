"""The default engine: sources propose readings of each word, and the ranker chooses among them in context."""
