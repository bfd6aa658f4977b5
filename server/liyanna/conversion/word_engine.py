"""`engine=gru`: the attention network spells each Sinhala word alone, with no lexicon and no context."""

from liyanna.conversion.obscenity import may_offer
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment, is_number_ending
from liyanna.conversion.word_network import WordNetwork
from liyanna.text.latin import plain

_MIN_BEAMS = 4


class WordEngine:
    def __init__(self, network: WordNetwork) -> None:
        self._network = network

    def convert(self, texts: list[list[Segment]], options: Options) -> list[list[Segment]]:
        """Respell, in place, what the hybrid engine took for Sinhala words. Endings on numbers are not words."""
        words = [
            segment
            for segments in texts
            for place, segment in enumerate(segments)
            if segment.kind == "sinhala" and not segment.pinned and not is_number_ending(segments, place)
        ]
        typed = list(dict.fromkeys(plain(segment.source) for segment in words))
        spelt = dict(zip(typed, self._network.spell(typed, max(_MIN_BEAMS, options.alternatives + 1)), strict=True))
        for segment in words:
            if readings := [text for text, _ in spelt[plain(segment.source)] if may_offer(text, segment.source)]:
                segment.text, segment.alternatives = readings[0], readings[1 : options.alternatives + 1]
        return texts
