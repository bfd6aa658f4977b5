"""Splitting text, Sinhala orthography and transliteration units."""
