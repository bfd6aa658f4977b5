"""Applies the `english` and `translate` options to the segments of the best path."""

from pathlib import Path

from liyanna.conversion.english.glossary import LONGEST_PHRASE, Glossary
from liyanna.conversion.english.loans import LoanFinder
from liyanna.conversion.english.normaliser import Normaliser
from liyanna.conversion.english.translator import Passage, Translator, WordModel
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import LONGEST_WORD, Word, WordReader
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.sinhala import WORD


class EnglishModes:
    def __init__(self, zoo: Path, language_model: WordModel) -> None:
        vocabulary = Vocabulary(zoo)
        self.card = vocabulary.card
        self.glossary = Glossary()
        normaliser = Normaliser(vocabulary, self.glossary)
        self.reader = WordReader(vocabulary, normaliser)
        self._loans = LoanFinder(vocabulary, self.glossary, normaliser.shorthand)
        self._translator = Translator(self.glossary, vocabulary, language_model)

    def apply(self, segments: list[Segment], options: Options) -> list[Segment]:
        """New segments with the same sources, in which English is spelt or translated."""
        words = self.reader.read_all(segments)
        names = options.named_english
        loans = self._loans.find_all(segments, names)
        words |= self._loans.complete_phrases(segments, words | loans)
        wanted = self._listed(Passage(segments, words | loans), names)
        words = {place: word for place, word in words.items() if not word.acronym}
        passage = Passage(segments, words | loans | wanted if options.english == "translate" else wanted)
        result: list[Segment] = []
        place = 0
        while place < len(segments):
            last = place
            texts: list[str] = []
            if place in passage.words:
                last, texts = self._translator.translate(passage, place, _words_before(result))
            elif place + 2 in passage.words and (count := self._translator.translate_count(passage, place)):
                last, texts = count
            elif place in words and options.english == "spell":
                texts = [words[place].spelling + words[place].ending]
            result.append(_merge(passage, place, last, texts, options.alternatives) if texts else segments[place])
            place = last + 1
        return result

    def _listed(self, passage: Passage, names: frozenset[str]) -> dict[int, Word]:
        """The words that the `translate` option names, alone or in a phrase, however they are typed or inflected."""
        listed: dict[int, Word] = {}
        for place in passage.words if names else ():
            run: dict[int, Word] = {}
            for last in range(place, place + 2 * LONGEST_PHRASE, 2):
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
    for word in reversed("".join(segment.text[-LONGEST_WORD:] for segment in result[-4:]).split(" ")[-3:]):
        if WORD.fullmatch(word):
            words.insert(0, word)
        elif word:
            break
    return words[-2:]


def _merge(passage: Passage, first: int, last: int, texts: list[str], count: int) -> Segment:
    covered = passage.segments[first : last + 1]
    source = "".join(segment.source for segment in covered)
    if not count:
        return Segment(source, texts[0], "english")
    spelt = "".join(
        word.spelling + word.ending if (word := passage.words.get(place)) else segment.text
        for place, segment in enumerate(covered, first)
    )
    rest = "".join(segment.text for segment in covered[1:])
    readings = [*texts, spelt, *(text + rest for text in [covered[0].text, *covered[0].alternatives])]
    return Segment(source, texts[0], "english", list(dict.fromkeys(readings))[1 : count + 1])
