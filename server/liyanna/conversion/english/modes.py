"""Applies the `english` and `translate` options to the segments of the best path."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from liyanna.conversion.english import rules
from liyanna.conversion.english.glossary import Glossary, Part
from liyanna.conversion.english.loans import LoanFinder
from liyanna.conversion.english.normaliser import Normaliser
from liyanna.conversion.english.passage import Passage
from liyanna.conversion.english.translator import Translator, WordModel
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import Word, WordReader, is_obscene
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment

_LATIN = re.compile("[A-Za-z]")


class EnglishModes:
    """The tables are read on first use, so that a converter that keeps English pays nothing for them."""

    def __init__(self, zoo: Path, word_model: WordModel) -> None:
        self._vocabulary = Vocabulary(zoo)
        self._word_model = word_model
        self.card = self._vocabulary.card

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary()

    @cached_property
    def _normaliser(self) -> Normaliser:
        return Normaliser(self._vocabulary, self.glossary)

    @cached_property
    def reader(self) -> WordReader:
        return WordReader(self._vocabulary, self._normaliser)

    @cached_property
    def _loans(self) -> LoanFinder:
        return LoanFinder(self._vocabulary, self.glossary, self._normaliser.shorthand)

    @cached_property
    def _translator(self) -> Translator:
        return Translator(self.glossary, self.reader, self._word_model)

    def apply(self, segments: list[Segment], options: Options) -> list[Segment]:
        """New segments with the same sources, in which English is spelt or translated."""
        words, names = self.reader.read_all(segments), options.named_english
        loans = self._loans.find_all(segments, names) if names or options.english == "translate" else {}
        wanted = self._listed(Passage(segments, words | loans), names)
        words = {place: word for place, word in words.items() if not word.acronym}
        passage = Passage(segments, words | loans | wanted if options.english == "translate" else wanted)
        result: list[Segment] = []
        place = 0
        while place < len(segments):
            last = place
            if place in passage.words:
                last, texts = self._translator.translate(passage, place, _words_before(result))
            elif place + 2 in passage.words and (count := self._translator.translate_count(passage, place)):
                last, texts = count
            elif options.english == "translate" and (counted := self._count_with_word(segments[place])):
                texts = [counted]
            elif place in words and options.english == "spell":
                texts = [words[place].spelling + words[place].ending]
            else:
                texts = self._within(segments[place], options)
            result.append(_merge(passage, place, last, texts, options.alternatives) if texts else segments[place])
            place = last + 1
        return result

    def _count_with_word(self, segment: Segment) -> str | None:
        """`30mins` is විනාඩි 30."""
        match = not segment.pinned and rules.match("count_with_word", segment.text)
        entry = match and self.glossary.find(self._normaliser.shorthand.get(match[2].lower(), match[2].lower()))
        measure = next((sense for sense in entry.senses if sense.part is Part.MEASURE), None) if entry else None
        return f"{measure.plural} {match[1]}" if match and measure else None

    def _within(self, segment: Segment, options: Options) -> list[str]:
        """The new text, if there is one, of a segment that holds several words: `apiofficeyanawa`."""
        if segment.kind == "other" or segment.pinned or " " not in segment.text or not _LATIN.search(segment.text):
            return []
        parts = [
            Segment(part, part, "other" if part == " " else "english" if _LATIN.match(part) else "sinhala")
            for part in re.findall(" |[^ ]+", segment.text)
        ]
        text = "".join(part.text for part in self.apply(parts, options))
        return [text] if text != segment.text else []

    def _listed(self, passage: Passage, names: frozenset[str]) -> dict[int, Word]:
        """The words that the `translate` option names, alone or in a phrase, however they are typed or inflected."""
        listed: dict[int, Word] = {}
        for place in passage.words if names else ():
            run: dict[int, Word] = {}
            for last in range(place, place + 2 * rules.limit("longest_phrase"), 2):
                run[last] = passage.words[last]
                meant = " ".join(word.meant for word in run.values())
                entry = self.glossary.find(meant)
                forms = {meant, " ".join(word.typed for word in run.values()), entry.lemma if entry else meant}
                if forms & names and (entry or not run[last].acronym):
                    listed |= run
                if not passage.english_after(last):
                    break
        return listed


def _words_before(result: list[Segment]) -> list[str]:
    """Up to two Sinhala words that end the output so far, with nothing but spaces after them."""
    words: list[str] = []
    tail = "".join(segment.text[-rules.limit("longest_word") :] for segment in result[-4:])
    for word in reversed(tail.split(" ")[-3:]):
        if rules.match("sinhala_word", word):
            words.insert(0, word)
        elif word:
            break
    return words[-2:]


def _merge(passage: Passage, first: int, last: int, texts: list[str], count: int) -> Segment:
    """One segment for a phrase. Its other readings are the other senses, its spelling, and what `keep` gives."""
    covered = passage.segments[first : last + 1]
    spelt = "".join(
        word.spelling + word.ending if (word := passage.words.get(place)) else segment.text
        for place, segment in enumerate(covered, first)
    )
    kept = [
        text + "".join(segment.text for segment in covered[1:]) for text in [covered[0].text, *covered[0].alternatives]
    ]
    words = [passage.words[place] for place in range(first, last + 1) if place in passage.words]
    innocent = words and not is_obscene(kept[0]) and not any(rules.match("swearing", word.meant) for word in words)
    decent = [text for text in [*texts, spelt] if not (innocent and is_obscene(text))]
    text, *others = dict.fromkeys([*decent, *kept])
    least_sure = min(covered, key=lambda segment: segment.confidence)
    source = "".join(segment.source for segment in covered)
    return replace(least_sure, source=source, text=text, kind="english", alternatives=others[:count])
