"""Translates one English phrase of a text, together with the Sinhala marker after it."""

import math
from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple, Protocol

from liyanna.conversion.english import forms, grammar, rules
from liyanna.conversion.english.forms import Reading, Setting
from liyanna.conversion.english.glossary import NOUNS, VERBS, Entry, Glossary, Part, Sense
from liyanna.conversion.english.passage import Passage
from liyanna.conversion.english.senses import SensePicker
from liyanna.conversion.english.words import WordReader

_COMMON_NOUNS = NOUNS - {Part.TITLE}


class WordModel(Protocol):
    def log_prob(self, words: Sequence[str]) -> float:
        """The natural log probability of a run of Sinhala words."""


class Term(NamedTuple):
    """A glossary entry found in the text, with the senses that its context allows."""

    entry: Entry
    others: list[Sense]
    """The senses that are only offered."""
    last: int
    spelling: str

    def first(self, parts: Container[Part]) -> Sense | None:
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
    def __init__(self, glossary: Glossary, reader: WordReader, word_model: WordModel) -> None:
        self._glossary = glossary
        self._reader = reader
        self._word_model = word_model
        self._picker = SensePicker()

    def translate(self, passage: Passage, place: int, left: list[str]) -> Translation:
        """Translate the phrase that starts at a word. `left` holds the Sinhala words before it."""
        subject = place - 2 in passage.words and passage.words[place - 2].meant in rules.words("subjects")
        term = self._term(passage, place)
        if titled := _titled(passage, term):
            return titled
        plain = Setting(verb="present", predicate=not term.first(VERBS)) if subject else Setting()
        opening, head, setting, closing = self._govern(passage, term, subject) or Phrase("", term, plain, "")
        last, inflect = self._inflection(passage, head, setting)
        right = closing.split() or passage.sinhala_after(last)
        texts = self._rank(inflect(head.entry), [*left, *opening.split()][-2:], right)
        texts += [_cheapest(inflect(head.entry._replace(senses=[sense]))) for sense in head.others]
        return Translation(last, [opening + text + closing for text in texts])

    def translate_count(self, passage: Passage, place: int) -> Translation | None:
        """Sinhala puts a measure before its number: `10 days` is දවස් 10."""
        count = passage.segments[place]
        if count.pinned or not rules.match("count", count.source) or not passage.after(place):
            return None
        if place and not passage.segments[place - 1].source.endswith((" ", "\n")):
            return None
        term = self._term(passage, place + 2)
        measure = next((sense for sense in term.entry.senses + term.others if sense.part is Part.MEASURE), None)
        if not measure or passage.words[term.last].ending:
            return None
        return Translation(term.last, [f"{measure.plural} {count.text}"])

    def _term(self, passage: Passage, place: int) -> Term:
        """The longest glossary entry that starts at a word; failing that, the word as a loan."""
        phrase, spelling = passage.words[place].meant, passage.words[place].spelling
        entry, last = self._glossary.find(phrase) or self._borrow(phrase), place
        for end in range(place + 2, place + 2 * rules.limit("longest_phrase"), 2):
            if phrase not in self._glossary.openings or not passage.english_after(end - 2):
                break
            phrase = f"{phrase} {passage.words[end].meant}"
            if longer := self._glossary.find(phrase):
                entry, last = longer, end
        if last == place and passage.is_name(place):
            return Term(Entry(entry.lemma, "", [Sense(Part.SPELT)]), entry.senses, place, spelling)
        if last == place and self._opens_compound(passage, place, entry):
            entry, last = Entry("", "", [Sense(Part.SPELT)]), place + 2
        if entry.inflection in ("plural", "past"):  # A borrowed word loses its English inflection: `sims` is සිම්.
            spelling = self._reader.spell(entry.lemma, entry.lemma)
        elif last > place:
            spelling = " ".join(passage.words[each].spelling for each in range(place, last + 1, 2))
        marker = grammar.read_marker(passage.suffix(last)[1])
        person = marker is not None and marker.marks == "person"
        senses, others = self._picker.pick(entry.senses, passage.around(place, last), person)
        return Term(entry._replace(senses=senses), others, last, spelling)

    def _opens_compound(self, passage: Passage, place: int, entry: Entry) -> bool:
        """Whether a word and the next are one loan, which is spelt whole: `gas cooker eka`, `shut down karanna`."""
        if not passage.english_after(place) or entry.inflection not in ("", "progressive"):
            return False
        second, marker = passage.words[place + 2].meant, grammar.read_marker(passage.suffix(place + 2)[1])
        thing, parts = marker is not None and marker.marks == "thing", {sense.part for sense in entry.senses}
        if second in rules.words("particles"):
            return entry.senses[0].part in VERBS and (thing or passage.light_verb_after(place + 2))
        head = self._glossary.find(second)
        if entry.inflection == "progressive" and place - 2 not in passage.words:  # `opening batsman`
            return head is not None and head.senses[0].part in _COMMON_NOUNS
        borrowed = not head or head.senses[0].part is Part.SPELT
        return thing and (parts <= VERBS or (borrowed and entry.senses[0].part in _COMMON_NOUNS))

    def _borrow(self, english: str) -> Entry:
        owner = english.removesuffix("'s")
        if owner == english:
            return Entry(english, "", [Sense(Part.SPELT)])
        name = self._reader.spell(owner, owner)
        return Entry(owner, "possessive", [Sense(Part.TITLE, name, name)])

    def _govern(self, passage: Passage, term: Term, subject: bool) -> Phrase | None:
        """Articles, prepositions and auxiliaries become the form of the word they govern, and a word after it."""
        first, setting, opening, closing = term, Setting(), "", ""
        for _ in range(rules.limit("most_governors")):
            senses = [sense for sense in term.entry.senses if sense.part is Part.GOVERNOR]
            if not senses or not passage.english_after(term.last):
                break
            form, _space, word = senses[-1 if subject else 0].text.partition(" ")
            setting, closing = _governed(setting, form), f" {word}".rstrip() + closing
            term = self._term(passage, term.last + 2)
        if term is first:
            return None
        for _ in range(rules.limit("most_qualifiers")):
            if (setting.verb and term.first(VERBS)) or not (head := self._qualified(passage, term)):
                break
            opening += _cheapest(forms.alone(term.entry, Setting(qualifier=True), term.spelling)) + " "
            term = head
        # In `can help karanna` the Sinhala verb already has its form.
        if passage.light_verb_after(term.last) or not (term.first(setting.fitting) or closing):
            return None
        return Phrase(opening, term, setting, closing)

    def _qualified(self, passage: Passage, term: Term) -> Term | None:
        """The noun or adjective that a word qualifies, if one follows it."""
        lead = term.entry.senses[0].part
        qualifies = lead in _COMMON_NOUNS or term.first({Part.ADJECTIVE, Part.SPELT})
        if not qualifies or term.entry.inflection == "plural" or not passage.english_after(term.last):
            return None
        head = self._term(passage, term.last + 2)
        if passage.light_verb_after(head.last):
            return None
        if lead is Part.ADJECTIVE:
            return head if head.first(_COMMON_NOUNS | {Part.SPELT, Part.ADJECTIVE}) else None
        return head if head.entry.senses[0].part in _COMMON_NOUNS else None

    def _inflection(
        self, passage: Passage, term: Term, setting: Setting
    ) -> tuple[int, Callable[[Entry], Iterable[Reading]]]:
        """The last segment that a term's readings cover (the marker's, if there is one), and how to get them."""
        (last, suffix), ending = passage.suffix(term.last), passage.words[term.last].ending
        marker, free = grammar.read_marker(suffix), rules.match("free_marker", suffix)
        if marker and (ending or not free or term.first(NOUNS | {Part.SPELT}) or not term.first({Part.ADJECTIVE})):
            return last, lambda entry: forms.with_marker(entry, marker, f" {suffix}" if free else suffix, term.spelling)
        if light := grammar.read_light_verb(suffix):
            return last, lambda entry: forms.with_light_verb(entry, light, f" {suffix}", term.spelling)
        if marker or (not setting.verb and self._qualified(passage, term)):
            setting = setting._replace(qualifier=True)
        elif suffix:
            lone = term.last - 2 not in passage.words and not term.entry.inflection
            setting = setting._replace(in_sinhala=not ending, lone=lone, destination=bool(rules.match("going", suffix)))
        elif not passage.after(term.last) and not setting.verb:
            setting = setting._replace(predicate=True)
        return term.last, lambda entry: (
            Reading(grammar.attach(text, ending), cost) for text, cost in forms.alone(entry, setting, term.spelling)
        )

    def _rank(self, readings: Iterable[Reading], left: list[str], right: list[str]) -> list[str]:
        costs: dict[str, float] = {}
        for text, cost in sorted(readings, key=lambda reading: reading.cost):
            costs.setdefault(text, cost)
        most = min(costs.values()) + rules.number("misfit") / 2
        rivals = [text for text, cost in costs.items() if cost < most][: rules.limit("most_readings")]
        if len(rivals) > 1:  # In thousandths, so that the two runtimes round a tie alike.
            rivals.sort(key=lambda text: math.floor(1000 * (costs[text] - self._fit(text.split(), left, right)) + 0.4))
        return list(dict.fromkeys([*rivals, *costs]))

    def _fit(self, words: list[str], left: list[str], right: list[str]) -> float:
        log_prob = self._word_model.log_prob
        return log_prob([*left, *words, *right]) - rules.number("frequency_discount") * log_prob(words)


def _titled(passage: Passage, term: Term) -> Translation | None:
    """Sinhala puts some titles after the name: `Mr Perera` is පෙරේරා මහත්මයා."""
    name, word = passage.after(term.last), passage.words.get(term.last + 2)
    if term.entry.lemma not in rules.words("titles_after") or not name or not rules.match("capitalised", name.source):
        return None
    text = word.spelling + word.ending if word else name.text
    return Translation(term.last + 2, [f"{text} {term.entry.senses[0].text}"])


def _cheapest(readings: Iterable[Reading]) -> str:
    return min(readings, key=lambda reading: reading.cost).text


def _governed(setting: Setting, form: str) -> Setting:
    asked = next(fields for name, *fields in rules.rows("governor") if name == form)
    number, case, verb, predicate = (field.strip("-") for field in asked)
    return Setting(
        number or setting.number, case or setting.case, verb or setting.verb, bool(predicate) or setting.predicate
    )
