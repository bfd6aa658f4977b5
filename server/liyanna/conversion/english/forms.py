"""Puts the senses of a glossary entry into the form that the words around it call for."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from liyanna.conversion.english import grammar, rules
from liyanna.conversion.english.glossary import NOUNS, PEOPLE, VERBS, Entry, Part, Sense

_ALL = frozenset(Part)


class Reading(NamedTuple):
    text: str
    cost: float


class Setting(NamedTuple):
    """What the English words around a phrase ask of its last word."""

    number: str = ""
    case: str = "direct"
    verb: str = ""
    predicate: bool = False
    qualifier: bool = False
    in_sinhala: bool = False
    """A Sinhala word follows. With no marker between, a noun is then general: `video danna`."""
    lone: bool = False
    """It stands by itself in a Sinhala clause, where an English verb would need කරනවා: `lift gahuwa`."""
    destination: bool = False
    """A form of යනවා follows. English goes unmarked there (`office yanawa`), where Sinhala may want the dative."""

    @property
    def fitting(self) -> frozenset[Part]:
        """The kinds of sense that can show what is asked."""
        if self.number == "indefinite" or self.case != "direct":
            return NOUNS | {Part.SPELT} | (VERBS if self.case == "dative" and not self.number else set())
        if self.verb and not self.predicate:
            return VERBS
        return _ALL - VERBS if self.qualifier or self.number or self.lone else _ALL


def with_marker(entry: Entry, marker: grammar.Marker, unmerged: str, spelling: str) -> Iterator[Reading]:
    """`hospital` + එකට. `unmerged` is the marker as it stands, for the senses that cannot take it in."""
    fitting = {"thing": NOUNS - PEOPLE, "person": PEOPLE}.get(marker.marks, NOUNS)
    number = marker.number if marker.number != "any" else "plural" if entry.inflection == "plural" else "definite"
    for cost, sense in _ranked(entry, fitting | {Part.SPELT}):
        # ඩේටා has no singular, so `data ekak` must keep its එකක්.
        if sense.part in fitting and (number != "indefinite" or _has_singular(sense)):
            yield Reading(grammar.attach(_decline(sense, number, marker.case), marker.clitic), cost)
        elif sense.part in PEOPLE:  # `driver eka` is no රියදුරා
            yield Reading(sense.text + unmerged, cost + rules.number("misfit"))
        elif sense.part not in VERBS | {Part.GOVERNOR}:
            yield Reading((_stem(sense) or spelling) + unmerged, cost)
    yield Reading(spelling + unmerged, 1.5 * rules.number("misfit"))


def with_light_verb(entry: Entry, light: grammar.LightVerb, unmerged: str, spelling: str) -> Iterator[Reading]:
    """`use` + කරන්න keeps its light verb. In `press` + කරන්න a verb of its own takes over the ending."""
    misfit, is_verb = rules.number("misfit"), any(sense.part in VERBS for sense in entry.senses)
    for cost, sense in _ranked(entry, {Part.VERB_STEM, Part(light.kind)}):
        if sense.part in (Part.TRANSITIVE, Part.INTRANSITIVE):
            if verb := grammar.conjugate(sense.text, light.form):
                yield Reading(verb, cost)
        elif sense.part in (Part.VERB_STEM, Part.SPELT, Part.ADJECTIVE):
            yield Reading((sense.text or spelling) + unmerged, cost)
        elif sense.part is not Part.GOVERNOR:
            # `video karanna` is වීඩියෝ කරන්න, but `press karanna` has nothing to do with මාධ්‍ය.
            yield Reading(_stem(sense) + unmerged, cost + misfit * (3 if is_verb else 1))
    yield Reading(spelling + unmerged, 3 * misfit)


def alone(entry: Entry, setting: Setting, spelling: str) -> Iterator[Reading]:
    """A word with no Sinhala marker after it."""
    for cost, sense in _ranked(entry, setting.fitting):
        if sense.part in NOUNS:
            forms = _noun_forms(sense, entry.inflection, setting)
        elif sense.part in VERBS:
            forms = _verb_forms(sense, entry.inflection, setting)
        elif sense.part is Part.ADJECTIVE:
            forms = _adjective_forms(sense.text, entry.inflection, setting)
        elif sense.part is Part.GOVERNOR:
            continue
        elif entry.inflection == "past":  # `subscribed`
            forms = _verb_forms(Sense(Part.VERB_STEM, spelling), entry.inflection, setting)
        else:
            forms = [sense.text or rules.rewrite(f"loan {setting.case}", spelling)]
        yield from (Reading(form, cost + rules.number("unusual_form") * place) for place, form in enumerate(forms))
    yield Reading(spelling, (0.5 if setting.lone else 3) * rules.number("misfit"))


def _ranked(entry: Entry, fitting: Set[Part]) -> Iterator[tuple[float, Sense]]:
    for place, sense in enumerate(sorted(entry.senses, key=lambda sense: sense.part not in fitting)):
        yield rules.number("later_sense") * place + rules.number("misfit") * (sense.part not in fitting), sense


def _stem(sense: Sense) -> str:
    """The form that stands before another word: the plural of a thing, unless that is one like රටවල්."""
    return sense.text if sense.part in PEOPLE or sense.plural == f"{sense.text}වල්" else sense.plural


def _has_singular(sense: Sense) -> bool:
    return sense.part in PEOPLE or rules.match("declines", sense.text) is not None


def _decline(sense: Sense, number: str, case: str) -> str:
    if not _has_singular(sense):
        number = "plural"
    elif sense.part is Part.MASS and number == "plural":  # `Europe wala` is යුරෝපයේ
        number = "definite"
    return rules.rewrite(f"{sense.declension} {number} {case}", sense.plural if number == "plural" else sense.text)


def _noun_forms(sense: Sense, inflection: str, setting: Setting) -> list[str]:
    case = "genitive" if inflection == "possessive" else setting.case
    if inflection == "plural":
        return [_decline(sense, "plural", case)]
    if sense.part is Part.PERSON and setting.qualifier and case == "direct":
        return [rules.rewrite("qualifying person", sense.text), sense.text]
    if setting.number or case != "direct" or sense.part in PEOPLE:
        return [_decline(sense, setting.number or "definite", case)]
    if setting.destination and sense.part is Part.PLACE:
        return [_decline(sense, "definite", "dative"), sense.text, _stem(sense)]
    general = setting.qualifier or (setting.in_sinhala and sense.part is not Part.MASS)
    return [_stem(sense), sense.text] if general else [sense.text, _stem(sense)]


def _verb_forms(sense: Sense, inflection: str, setting: Setting) -> list[str]:
    verb = f"{sense.text} කරනවා" if sense.part is Part.VERB_STEM else sense.text
    if inflection == "past" and setting.verb != "emphatic":
        forms = ["past"]
    elif setting.verb:
        forms = [setting.verb]
    else:
        forms = ["present"] if inflection else ["infinitive", "present"]
    texts = [text for form in forms if (text := grammar.conjugate(verb, grammar.verb_form(form)))]
    return [sense.text, *texts] if sense.part is Part.VERB_STEM and setting.qualifier else texts


def _adjective_forms(text: str, inflection: str, setting: Setting) -> list[str]:
    if inflection == "superlative":
        return [f"{text}ම"]
    if inflection == "adverb":
        return [f"{text}ට", f"{text}ව", f"{text} විදිහට"]
    if inflection == "comparative":
        text = f"වඩා {text}"
    if setting.qualifier or setting.verb == "emphatic":
        return [text]
    forms = [text, grammar.attach(text, "යි")]
    return forms[::-1] if setting.predicate else forms
