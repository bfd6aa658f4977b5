"""Converts text that is in several runs of formatting as one text, and shares the result out among them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from liyanna.files.markup import STAND_IN, between_stand_ins
from liyanna.text.spans import split


class Runs:
    """A stand-in marks each change of formatting. One that is inside a word or a link moves to the end of it."""

    def __init__(self, texts: Sequence[str]) -> None:
        whole = "".join(texts)
        changes = list(accumulate(map(len, texts)))[:-1]
        at_spaces = all(" " in whole[change - 1 : change + 1] for change in changes)
        edges = changes if at_spaces else [0, *accumulate(len(span.text) for span in split(whole))]
        self._moves: list[tuple[str, int]] = []
        """For each change, the end of the word that it is in, and how much of that belongs after the change."""
        cuts = []
        for before, change in pairwise([0, *changes]):
            index = bisect_left(edges, change)
            cuts.append(edges[index])
            self._moves.append((whole[max(before, edges[max(index - 1, 0)]) : cuts[-1]], cuts[-1] - change))
        parts = [whole[start:end] for start, end in pairwise([0, *cuts, len(whole)])]
        self._own_stand_ins = [part.count(STAND_IN) for part in parts]
        self.text = STAND_IN.join(parts)

    def shared_out(self, converted: str) -> list[str]:
        """A converted word has the formatting of its first letter. An unchanged one, such as m², keeps its own."""
        parts = iter(between_stand_ins(converted, self.text.count(STAND_IN)))
        texts = [STAND_IN.join([next(parts) for _ in range(own + 1)]) for own in self._own_stand_ins]
        for index, (word, moved) in enumerate(self._moves):
            if moved and texts[index].endswith(word):
                texts[index], texts[index + 1] = texts[index][:-moved], word[-moved:] + texts[index + 1]
        return texts
