"""Puts the senses of a glossary entry into the form that the words around it call for."""

from collections.abc import Iterator
from typing import NamedTuple

from liyanna.conversion.english import nouns, verbs
from liyanna.conversion.english.glossary import NOUNS, VERBS, Entry, Inflection, Part, Sense

# Costs in natural-log units, beside the language model's.
LATER_SENSE = 2.5  # for each place down the entry
UNUSUAL_FORM = 1.0
MISFIT = 20.0  # a sense of the wrong kind for the place: it is offered, and chosen only when nothing fits

_BEFORE_LIGHT_VERB = frozenset({Part.VERB_STEM, Part.SPELT, Part.ADJECTIVE})
_LOAN_CASES = {"dative": " වලට", "genitive": " වල", "ablative": " වලින්"}


class Reading(NamedTuple):
    text: str
    cost: float


class Setting(NamedTuple):
    """What the English words around a phrase ask of its last word."""

    number: nouns.Number | None = None
    case: nouns.Case = "direct"
    verb: verbs.Form | None = None
    predicate: bool = False
    qualifier: bool = False
    in_sinhala: bool = False
    """A Sinhala word follows. With no marker between, a noun is then general: `video danna`."""
    destination: bool = False
    """A form of යනවා follows. English goes unmarked there (`office yanawa`), where Sinhala may want the dative."""

    @property
    def fitting(self) -> frozenset[Part]:
        """The kinds of sense that can show what is asked."""
        if self.number == "indefinite" or self.case != "direct":
            return NOUNS | {Part.SPELT} | (VERBS if self.case == "dative" and not self.number else set())
        if self.verb and not self.predicate:
            return VERBS
        return frozenset(Part) - VERBS if self.qualifier or self.number else frozenset(Part)


class Inflector:
    def __init__(self) -> None:
        self._conjugator = verbs.Conjugator()

    def with_marker(self, entry: Entry, marker: nouns.Marker, unmerged: str, spelling: str) -> Iterator[Reading]:
        """`hospital` + එකට. `unmerged` is the marker as it stands, for the senses that cannot take it in."""
        for cost, sense in _ranked(entry, NOUNS | {Part.SPELT}):
            number = marker.number or ("plural" if entry.inflection is Inflection.PLURAL else "definite")
            if sense.part in NOUNS and _takes(sense, number, marker.case):
                yield Reading(nouns.attach(_decline(sense, number, marker.case), marker.clitic), cost)
            elif sense.part in NOUNS | {Part.SPELT, Part.ADJECTIVE, Part.FIXED}:
                yield Reading((sense.text or spelling) + unmerged, cost)
        yield Reading(spelling + unmerged, 3 * MISFIT)

    def with_light_verb(self, entry: Entry, light: verbs.LightVerb, unmerged: str, spelling: str) -> Iterator[Reading]:
        """`use` + කරන්න keeps its light verb. In `press` + කරන්න a verb of its own takes over the ending."""
        is_verb = any(sense.part in VERBS for sense in entry.senses)
        own, other = (Part.TRANSITIVE, Part.INTRANSITIVE)[:: 1 if light.transitive else -1]
        for cost, sense in _ranked(entry, frozenset({Part.VERB_STEM, own})):
            if sense.part in (own, other):
                if light.form and (verb := self._conjugator.conjugate(sense.text, light.form)):
                    yield Reading(verb, cost)
            elif sense.part is not Part.GOVERNOR:
                # `video karanna` is වීඩියෝ කරන්න, but `press karanna` has nothing to do with මාධ්‍ය.
                last_resort = MISFIT * (3 if is_verb else 1) * (sense.part not in _BEFORE_LIGHT_VERB)
                stem = _stem(sense) if sense.part in NOUNS else sense.text or spelling
                yield Reading(stem + unmerged, cost + last_resort)
        yield Reading(spelling + unmerged, 3 * MISFIT)

    def alone(self, entry: Entry, setting: Setting, spelling: str) -> Iterator[Reading]:
        """A word with no Sinhala marker after it."""
        for cost, sense in _ranked(entry, setting.fitting):
            if sense.part in NOUNS:
                forms = _noun_forms(sense, entry.inflection, setting)
            elif sense.part in VERBS:
                forms = self._verb_forms(sense, entry.inflection, setting)
            elif sense.part is Part.ADJECTIVE:
                forms = _adjective_forms(sense.text, entry.inflection, setting)
            elif sense.part is Part.GOVERNOR:
                continue
            elif entry.inflection is Inflection.PAST:  # `subscribed`
                forms = self._verb_forms(Sense(Part.VERB_STEM, spelling, ""), entry.inflection, setting)
            else:
                forms = [sense.text or spelling + _LOAN_CASES.get(setting.case, "")]
            yield from (Reading(form, cost + UNUSUAL_FORM * place) for place, form in enumerate(forms))

    def _verb_forms(self, sense: Sense, inflection: Inflection, setting: Setting) -> list[str]:
        verb = f"{sense.text} කරනවා" if sense.part is Part.VERB_STEM else sense.text
        if inflection is Inflection.PAST and setting.verb is not verbs.EMPHATIC:
            forms = [verbs.PAST]
        elif setting.verb:
            forms = [setting.verb]
        else:
            forms = [verbs.INFINITIVE, verbs.PRESENT] if inflection is Inflection.NONE else [verbs.PRESENT]
        texts = [text for form in forms if (text := self._conjugator.conjugate(verb, form))]
        return [sense.text, *texts] if sense.part is Part.VERB_STEM and setting.qualifier else texts


def _ranked(entry: Entry, fitting: frozenset[Part]) -> Iterator[tuple[float, Sense]]:
    ordered = sorted(entry.senses, key=lambda sense: sense.part not in fitting)
    return ((LATER_SENSE * place + MISFIT * (sense.part not in fitting), sense) for place, sense in enumerate(ordered))


def _stem(sense: Sense) -> str:
    """The form of a noun that stands before another word: the plural of a thing, unless that is one like රටවල්."""
    if sense.part in (Part.PERSON, Part.TITLE) or sense.plural == f"{sense.text}වල්":
        return sense.text
    return sense.plural


def _takes(sense: Sense, number: nouns.Number, case: nouns.Case) -> bool:
    """ඩේටා has no singular, so `data ekak` must keep its එකක්."""
    return sense.part in (Part.PERSON, Part.TITLE) or nouns.declines(sense.text) or number != "indefinite"


def _decline(sense: Sense, number: nouns.Number, case: nouns.Case) -> str:
    if sense.part is Part.PERSON:
        return nouns.decline_person(sense.text, sense.plural, number, case)
    if sense.part is Part.TITLE:
        return nouns.decline_title(sense.text, sense.plural, number, case)
    if sense.part is Part.MASS and number == "plural":  # `Europe wala` is යුරෝපයේ
        number = "definite"
    return nouns.decline_thing(sense.text, sense.plural, number, case)


def _noun_forms(sense: Sense, inflection: Inflection, setting: Setting) -> list[str]:
    case = "genitive" if inflection is Inflection.POSSESSIVE else setting.case
    if inflection is Inflection.PLURAL:
        return [_decline(sense, "plural", case)]
    if sense.part is Part.PERSON and setting.qualifier and case == "direct" and sense.text.endswith("යා"):
        return [sense.text.removesuffix("යා"), sense.text]  # පාරිභෝගික සේවාව
    if setting.number or case != "direct" or sense.part in (Part.PERSON, Part.TITLE):
        return [_decline(sense, setting.number or "definite", case)]
    if setting.destination and sense.part is Part.PLACE:
        return [_decline(sense, "definite", "dative"), sense.text, _stem(sense)]
    general = setting.qualifier or (setting.in_sinhala and sense.part is not Part.MASS)
    return [_stem(sense), sense.text] if general else [sense.text, _stem(sense)]


def _adjective_forms(text: str, inflection: Inflection, setting: Setting) -> list[str]:
    if inflection is Inflection.SUPERLATIVE:
        return [f"{text}ම"]
    if inflection is Inflection.ADVERB:
        return [f"{text}ට", f"{text}ව", f"{text} විදිහට"]
    if inflection is Inflection.COMPARATIVE:
        text = f"වඩා {text}"
    if setting.qualifier or setting.verb is verbs.EMPHATIC:
        return [text]
    forms = [text, nouns.attach(text, "යි")]
    return forms[::-1] if setting.predicate else forms
