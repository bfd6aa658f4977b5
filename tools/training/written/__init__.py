"""Model-written Sinhala sentences, for what the corpora have little of."""
