"""Translates one English phrase of a text, together with the Sinhala marker after it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from liyanna.conversion.english import nouns, verbs
from liyanna.conversion.english.forms import MISFIT, Inflector, Reading, Setting
from liyanna.conversion.english.glossary import LONGEST_PHRASE, NOUNS, VERBS, Entry, Glossary, Inflection, Part, Sense
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import Word
from liyanna.conversion.result import Segment
from liyanna.text.sinhala import WORD

MOST_GOVERNORS = 3
MOST_QUALIFIERS = 3
MOST_READINGS = 6
FREQUENCY_DISCOUNT = 0.7
"""How much of a sense's own probability is taken back, so that the fit to its context decides."""
UNKNOWN_WORD = 3.0

_SPACE = re.compile("[ \u00a0]{1,3}")
_GOING = re.compile("ය(?:න|මු|ද්දි|ද්දී)|ගි[යහ]")
_COUNT = re.compile("[0-9]{1,6}")
_GOVERNED: dict[str, dict[str, Any]] = {
    "definite": {"number": "definite"},
    "indefinite": {"number": "indefinite"},
    "direct": {},
    "dative": {"case": "dative", "verb": verbs.INFINITIVE, "predicate": True},
    "genitive": {"case": "genitive"},
    "ablative": {"case": "ablative"},
    "predicate": {"predicate": True, "verb": verbs.PRESENT},
    "present": {"verb": verbs.PRESENT},
    "past": {"verb": verbs.PAST},
    "infinitive": {"verb": verbs.INFINITIVE},
    "negative": {"verb": verbs.EMPHATIC, "predicate": True},
}
_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "they", "it", "really", "also"})


class WordModel(Protocol):
    """What the translator needs of the language model."""

    def log_prob(self, words: Sequence[str]) -> float: ...

    def word_id(self, word: str) -> int: ...


class Passage(NamedTuple):
    """A text's segments, and those of its English words that are to be translated."""

    segments: list[Segment]
    words: dict[int, Word]

    def after(self, place: int) -> Segment | None:
        """The next word, if only a space lies between and it may be merged."""
        if place + 2 >= len(self.segments) or not _SPACE.fullmatch(self.segments[place + 1].source):
            return None
        return None if self.segments[place + 1].pinned or self.segments[place + 2].pinned else self.segments[place + 2]

    def english_after(self, place: int) -> bool:
        return place + 2 in self.words and not self.words[place].ending and self.after(place) is not None

    def light_verb_after(self, place: int) -> bool:
        following = self.after(place)
        return following is not None and verbs.read_light_verb(following.text) is not None


class Term(NamedTuple):
    """A glossary entry found in the text."""

    entry: Entry
    last: int
    spelling: str

    def first(self, parts: frozenset[Part] | set[Part]) -> Sense | None:
        return next((sense for sense in self.entry.senses if sense.part in parts), None)


class Phrase(NamedTuple):
    """A term with the Sinhala that goes before and after it."""

    opening: str
    head: Term
    setting: Setting
    closing: str


class Translation(NamedTuple):
    last: int
    """The place of the last segment that it covers."""
    texts: list[str]
    """Best first."""


class Translator:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary, language_model: WordModel) -> None:
        self._glossary = glossary
        self._vocabulary = vocabulary
        self._language_model = language_model
        self._inflector = Inflector()

    def translate(self, passage: Passage, place: int, left: list[str]) -> Translation:
        """Translate the phrase that starts at a word. `left` holds the Sinhala words before it."""
        subject = place - 2 in passage.words and passage.words[place - 2].meant in _SUBJECTS
        term = self._term(passage, place)
        plain = Setting(verb=verbs.PRESENT, predicate=not term.first(VERBS)) if subject else Setting()
        opening, head, setting, closing = self._govern(passage, term, subject) or Phrase("", term, plain, "")
        last, readings = self._readings(passage, head, setting)
        right = closing.split() or _words_after(passage.segments, last)
        texts = self._rank(readings, [*left, *opening.split()][-2:], right)
        return Translation(last, [opening + text + closing for text in texts])

    def translate_count(self, passage: Passage, place: int) -> Translation | None:
        """Sinhala puts a measure before its number: `10 days` is දවස් 10."""
        count = passage.segments[place]
        if count.pinned or not _COUNT.fullmatch(count.source) or not passage.after(place):
            return None
        if place and not passage.segments[place - 1].source[-1:].isspace():
            return None
        term = self._term(passage, place + 2)
        measure = term.first({Part.MEASURE})
        if not measure or passage.words[term.last].ending:
            return None
        return Translation(term.last, [f"{measure.plural} {count.text}"])

    def _term(self, passage: Passage, place: int) -> Term:
        """The longest glossary entry that starts at a word; failing that, the word as a loan."""
        word = passage.words[place]
        phrase, spelling = word.meant, word.spelling
        entry = self._glossary.find(phrase) or self._borrow(phrase)
        term = Term(entry, place, self._loan(entry, spelling))
        for last in range(place + 2, place + 2 * LONGEST_PHRASE, 2):
            if phrase not in self._glossary.openings or not passage.english_after(last - 2):
                break
            phrase, spelling = f"{phrase} {passage.words[last].meant}", f"{spelling} {passage.words[last].spelling}"
            if longer := self._glossary.find(phrase):
                term = Term(longer, last, spelling)
        return term

    def _borrow(self, english: str) -> Entry:
        owner = english.removesuffix("'s")
        if owner == english:
            return Entry(english, Inflection.NONE, [Sense(Part.SPELT, "", "")])
        name = self._vocabulary.spell(owner)
        return Entry(owner, Inflection.POSSESSIVE, [Sense(Part.TITLE, name, name)])

    def _loan(self, entry: Entry, spelling: str) -> str:
        """A borrowed word loses its English inflection: `sims` is සිම්."""
        inflected = entry.inflection in (Inflection.PLURAL, Inflection.PAST) and " " not in entry.lemma
        return self._vocabulary.spell(entry.lemma) if inflected else spelling

    def _govern(self, passage: Passage, term: Term, subject: bool) -> Phrase | None:
        """Articles, prepositions and auxiliaries become the form of the word they govern, and a word after it."""
        first, setting, opening, closing = term, Setting(), "", ""
        for _ in range(MOST_GOVERNORS):
            senses = [sense for sense in term.entry.senses if sense.part is Part.GOVERNOR]
            if not senses or not passage.english_after(term.last):
                break
            form, _space, word = senses[-1 if subject else 0].text.partition(" ")
            setting, closing = setting._replace(**_GOVERNED[form]), f" {word}".rstrip() + closing
            term = self._term(passage, term.last + 2)
        if term is first:
            return None
        for _ in range(MOST_QUALIFIERS):
            if (setting.verb and term.first(VERBS)) or not (head := self._qualified(passage, term)):
                break
            qualifiers = self._inflector.alone(term.entry, Setting(qualifier=True), term.spelling)
            opening, term = f"{opening}{min(qualifiers, key=lambda reading: reading.cost).text} ", head
        # In `can help karanna` the Sinhala verb already has its form.
        if passage.light_verb_after(term.last) or not (term.first(setting.fitting) or closing):
            return None
        return Phrase(opening, term, setting, closing)

    def _qualified(self, passage: Passage, term: Term) -> Term | None:
        """The noun or adjective that a word qualifies, if one follows it."""
        lead = term.entry.senses[0].part
        qualifies = lead in NOUNS - {Part.TITLE} or term.first({Part.ADJECTIVE, Part.SPELT})
        if not qualifies or term.entry.inflection is Inflection.PLURAL or not passage.english_after(term.last):
            return None
        head = self._term(passage, term.last + 2)
        if passage.light_verb_after(head.last):
            return None
        if lead is Part.ADJECTIVE:
            return head if head.first(NOUNS - {Part.TITLE} | {Part.SPELT, Part.ADJECTIVE}) else None
        return head if head.entry.senses[0].part in NOUNS - {Part.TITLE} else None

    def _readings(self, passage: Passage, term: Term, setting: Setting) -> tuple[int, Iterator[Reading]]:
        """A term's readings, and the last segment they cover: the marker's, when there is one."""
        entry, ending, following = term.entry, passage.words[term.last].ending, passage.after(term.last)
        if ending:
            last, suffix = term.last, ending
        elif following and following.kind == "sinhala":
            last, suffix = term.last + 2, following.text
        else:
            last, suffix = term.last, ""
        marker = nouns.read_marker(suffix)
        if marker and (ending or nouns.is_bound(suffix) or term.first(NOUNS)):
            unmerged = suffix if nouns.is_bound(suffix) else f" {suffix}"
            return last, self._inflector.with_marker(entry, marker, unmerged, term.spelling)
        if light := verbs.read_light_verb(suffix):
            return last, self._inflector.with_light_verb(entry, light, f" {suffix}", term.spelling)
        if marker or (not setting.verb and self._qualified(passage, term)):
            setting = setting._replace(qualifier=True)
        elif suffix:
            setting = setting._replace(in_sinhala=not ending, destination=bool(_GOING.match(suffix)))
        elif not following and not setting.verb:
            setting = setting._replace(predicate=True)
        readings = [*self._inflector.alone(entry, setting, term.spelling), Reading(term.spelling, 3 * MISFIT)]
        return term.last, (Reading(nouns.attach(text, ending), cost) for text, cost in readings)

    def _rank(self, readings: Iterator[Reading], left: list[str], right: list[str]) -> list[str]:
        costs: dict[str, float] = {}
        for text, cost in sorted(readings, key=lambda reading: reading.cost):
            costs.setdefault(text, cost)
        least = min(costs.values())
        rivals = [text for text, cost in costs.items() if cost < least + MISFIT / 2][:MOST_READINGS]
        if len(rivals) > 1:
            rivals.sort(key=lambda text: costs[text] - self._fit(text.split(), left, right))
        return list(dict.fromkeys([*rivals, *costs]))

    def _fit(self, words: list[str], left: list[str], right: list[str]) -> float:
        model = self._language_model
        unknown = UNKNOWN_WORD * any(model.word_id(word) < 0 for word in words)
        return model.log_prob([*left, *words, *right]) - FREQUENCY_DISCOUNT * model.log_prob(words) - unknown


def _words_after(segments: list[Segment], place: int) -> list[str]:
    """Up to two Sinhala words that follow with only spaces between."""
    words: list[str] = []
    for segment in segments[place + 1 : place + 5]:
        if WORD.fullmatch(segment.text):
            words.append(segment.text)
        elif not _SPACE.fullmatch(segment.text):
            break
    return words
