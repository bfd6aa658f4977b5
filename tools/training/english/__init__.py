"""Builds the English model: pronunciations, Sinhala spellings and word frequencies."""
