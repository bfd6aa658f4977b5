"""Transliteration as sequence labelling (Sasidharan, Loganathan and Soman): segment, align, then label each unit."""
