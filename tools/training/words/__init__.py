"""Lists of typed words with their spellings, in any language, and how well a system spells them."""
