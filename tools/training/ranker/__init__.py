"""Training the ranker, and fine-tuning the context network, on labelled words in context."""
