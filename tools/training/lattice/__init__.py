"""The parts of the lattice models that are counted rather than learned by gradient."""
