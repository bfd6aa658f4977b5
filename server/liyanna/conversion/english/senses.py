"""Picks among a word's meanings by the words around it. With nothing to go by, the word is spelt."""

from collections.abc import Iterable

from liyanna.conversion.english.glossary import PEOPLE, Part, Sense
from liyanna.tables import read_table


class SensePicker:
    def __init__(self) -> None:
        self._topics = {topic: frozenset(cues.split()) for topic, cues in read_table("english_topics")}

    def pick(self, senses: list[Sense], around: Iterable[list[str]], person: bool) -> tuple[list[Sense], list[Sense]]:
        """The senses that may be chosen, and those that are only offered.

        `around` gives the words at each distance, nearest first. `person` says that a marker such as කෙනෙක් follows.
        """
        cued = [sense for sense in senses if sense.cues is not None]
        if not cued:
            return senses, []
        picked = [sense for sense in cued if person and sense.part in PEOPLE]
        if len(picked) != 1:
            heard = (set().union(*map(_cues_in, words)) for words in around)
            picked = next(filter(None, ([sense for sense in cued if self._fits(sense, cues)] for cues in heard)), [])
        # The picked meaning displaces its own kind and the spelling. A picked spelling displaces everything.
        kinds = {sense.part for sense in picked}
        taken = set(Part) if Part.SPELT in kinds else kinds and kinds | {Part.SPELT}
        chosen = picked + [sense for sense in senses if sense.cues is None and sense.part not in taken]
        if not picked and all(sense.part is not Part.SPELT for sense in chosen):
            chosen.append(Sense(Part.SPELT))
        return chosen, [sense for sense in senses if sense not in chosen]

    def _fits(self, sense: Sense, heard: set[str]) -> bool:
        return any(cue in heard or not heard.isdisjoint(self._topics.get(cue, ())) for cue in sense.cues or ())


def _cues_in(word: str) -> set[str]:
    """A cue is a whole word, an English one without its -s, or the start of a word and a hyphen."""
    return {word, word.removesuffix("s"), *(f"{word[:end]}-" for end in range(2, len(word) + 1))}
