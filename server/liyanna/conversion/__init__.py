"""The converter, its candidate sources, language model and lattice search."""
