"""The names of the features by which a candidate is judged. The weights' card refers to them by these names."""

from collections import namedtuple
from typing import Any

import numpy as np

OWN = (
    "bias",
    # How the letters fit a Sinhala reading.
    "spelling",  # log P(typed | word)
    "slips",  # The part of that which is typing mistakes.
    "dropped",  # Sounds not typed at all,
    "dropped_consonants",  # and the consonants among them.
    "vanished",  # Typed consonants that spell no consonant.
    "joined",  # Two known words, or a word and an ending, typed as one.
    "joined_ending",  # How usual an ending the second part is.
    # Traits of a known word: see docs/models.md.
    "edited",
    "listed",
    "labelled",
    "rare",
    "orthodox",
    "obscene",
    "unigram",
    # English.
    "english",
    "english_word",  # log P(word | its token)
    "english_class",  # It has no token of its own.
    "english_unlisted",
    "english_letters",  # The log odds that its letters are English rather than Singlish.
    "unlisted_letters",  # The same again, where nothing else is known.
    "letters",  # log P(typed) by its letters alone, where nothing else is known.
    "english_short",
    "english_title",
    "english_upper",
    "english_stem",
    # Words outside the lexicon, and names.
    "new",
    "new_syllables",  # log P(sounds) as a word.
    "name_odds",  # How much likelier the sounds are as a name,
    "new_name_odds",  # in a new word,
    "capital_name_odds",  # and after a capital.
    # Labels.
    "endorsed",  # data/spellings.tsv lists this reading.
    "sightings",  # Its log count in the labelled comments,
    "seen",  # and how far that raises it above what the models expect.
    # The typed word, which is the same for all its candidates.
    "all_sightings",
    "rarity",  # The cost of this spelling in real comments.
    "length",
    "initial",  # A capital at the start of a sentence,
    "title",  # in the middle of one,
    "upper",  # or all through the word.
)

CAREFUL = (
    "spelling",
    "slips",
    "dropped",
    "edited",
    "labelled",
    "joined",
    "english_unlisted",
    "new",
    "letters",
    "endorsed",
    "seen",
)
"""These have a second weight, which counts as far as the passage is not in the register of comments."""

FIRST_PASS = (
    "style",  # Does this spelling fit the typist's other words?
    "register",  # Does this word fit the passage's register?
    "network",  # What do the words on both sides call for?
    "careful",
    *(f"careful_{name}" for name in CAREFUL),
)

SECOND_PASS = (
    "gap",  # How far the first score trails the best one.
    "share",  # The probability out of context.
    "bigram_before",  # The gain in log probability from the likeliest word before,
    "bigram_after",  # and that which it gives the likeliest word after.
    "english_before",  # The chance that the word before is English,
    "english_after",
    "english_around",  # and the share of the other words that are.
    "title_beside",
    "title_around",
    "cue_beside",  # A title or a kinship word stands next to it.
    "few_words",
    "open",  # It is still being typed.
    "word_pairs",  # The learned weights of this reading with its spelling and its neighbours,
    "sound_pairs",  # of its sounds with their keys,
    "company",  # and of it with the stems of the words nearby.
    "hidden",  # What a hidden layer makes of all the features above.
    "careful_word_pairs",
    "careful_company",
    "odds",  # The log odds of the winner among the final scores. Only `trust` weighs it.
)

FEATURES = OWN + FIRST_PASS + SECOND_PASS
F: Any = namedtuple("F", FEATURES)(*range(len(FEATURES)))
"""Name → column, in a form that kernels can read."""
CAREFUL_COLUMNS = np.array([[FEATURES.index(name), FEATURES.index(f"careful_{name}")] for name in CAREFUL])
"""[one of `CAREFUL`] → its column, and that of its second weight."""
