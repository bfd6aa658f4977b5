"""Converts version 1 of the English model, whose tables were marisa tries."""

from pathlib import Path

import marisa_trie

from liyanna.conversion.english.saving import save_tables
from liyanna.conversion.english.vocabulary import FORMAT_VERSION
from liyanna.zoo import open_model, save_card


def upgrade_english(old_folder: Path, new_folder: Path) -> None:
    """Every word keeps its spelling. The skeletons follow from the words, so they are worked out again."""
    old = open_model(old_folder.parent, old_folder.name, 1)
    words, letters, slips = (
        [key.split("\t") for key in marisa_trie.Trie().load(str(old.path(f"{name}.marisa"))).iterkeys()]
        for name in ("words", "letters", "slips")
    )
    sizes = save_tables(
        new_folder,
        {word: (spelling, int(cost)) for word, spelling, cost in words},
        {row[0]: row[1] for row in letters},
        ((typed, word) for typed, word in slips),
    )
    changes = {"format_version": FORMAT_VERSION, "settings": old.card.settings | sizes}
    save_card(new_folder, old.card.model_copy(update=changes))
