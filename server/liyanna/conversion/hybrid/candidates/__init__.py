"""Each source, one to a file, proposes readings of typed words. `finder.SOURCES` lists them."""
