"""`engine=gru`: the attention network spells each Sinhala word alone, and the bigram model chooses among its beams."""

import math
from pathlib import Path

from liyanna.conversion.english.translator import WordModel
from liyanna.conversion.hybrid.obscenity import may_replace
from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.conversion.options import MAX_ALTERNATIVES, Options
from liyanna.conversion.result import Segment, is_number_ending
from liyanna.text.latin import plain

_BEAMS = 5
"""The choice is among these however many alternatives are wanted, so that asking for them never changes the text."""
_NGRAM_WEIGHT = 0.5


class WordEngine:
    def __init__(self, zoo: Path, word_model: WordModel) -> None:
        self._network, self._log_prob = WordNetwork(zoo), word_model.log_prob

    def convert(self, texts: list[list[Segment]], options: Options) -> list[list[Segment]]:
        """Respell, in place, what the hybrid engine took for Sinhala words. Endings on numbers are not words."""
        words = [
            (segments, place)
            for segments in texts
            for place, segment in enumerate(segments)
            if segment.kind == "sinhala" and not segment.pinned and not is_number_ending(segments, place)
        ]
        typed = list(dict.fromkeys(plain(segments[place].source) for segments, place in words))
        spelt = dict(zip(typed, self._network.spell(typed, _BEAMS), strict=True))
        wider = self._network.spell(typed, MAX_ALTERNATIVES + 1) if options.alternatives >= _BEAMS else []
        spare = dict(zip(typed, wider, strict=False))
        for segments, place in words:
            segment, key = segments[place], plain(segments[place].source)
            before = [segments[place - 2].text] if place > 1 and segments[place - 1].text == " " else []
            scores = {
                text: log_prob + _NGRAM_WEIGHT * self._log_prob([*before, text])
                for text, log_prob in spelt[key]
                if may_replace(segment.text, text)
            }
            if scores:
                ranked = sorted(scores, key=scores.__getitem__, reverse=True)
                ranked += [text for text, _ in spare.get(key, ()) if text not in scores and may_replace("", text)]
                share = 1 / sum(math.exp(score - scores[ranked[0]]) for score in scores.values())
                segment.confidence = round(share * (1 if ranked[0] == segment.text else 1 - segment.confidence), 4)
                segment.text, segment.alternatives = ranked[0], ranked[1 : options.alternatives + 1]
        return texts
