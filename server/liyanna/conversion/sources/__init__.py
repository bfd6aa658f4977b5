"""Each source proposes readings of typed words; the lattice chooses among them."""
