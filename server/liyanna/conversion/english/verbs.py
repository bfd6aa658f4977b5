"""Reads the form of කරනවා or වෙනවා after an English verb, and puts a Sinhala verb in the same form."""

import re
from typing import Literal, NamedTuple

from liyanna.tables import read_table

Stem = Literal["present", "past", "perfect"]


class Form(NamedTuple):
    """A stem and what follows it: කරන්නකෝ is the present stem with න්නකෝ."""

    stem: Stem
    ending: str


class LightVerb(NamedTuple):
    transitive: bool
    form: Form | None
    """None for a form that only කරනවා and වෙනවා themselves can take here, such as නොකර."""


PRESENT, PAST = Form("present", "නවා"), Form("past", "ා")
INFINITIVE, EMPHATIC = Form("present", "න්න"), Form("present", "න්නේ")

_PRESENT = r"(?:න(?!්$)|මු|ද්දි|ද්දී|යි|තැකි).*"
_PAST = r"(?:[ාේෙ]|[ොෝ]ත්|ත්|ම$|ද$|ට$|නම්).*"
_PERFECT = r"(?:ල|ප[ුනංිල]|හ[නං]|ග[නතමෙ]|දෙ|දී|දුන).*"
_LIGHT_VERBS: list[tuple[re.Pattern[str], bool, Stem]] = [
    (re.compile(f"(?:කළ|කල|කෙරුව|කර(?!නම්))({_PAST})"), True, "past"),
    (re.compile(f"(?:කර|කොර)({_PRESENT})"), True, "present"),
    (re.compile(f"(?:කර|කොර)({_PERFECT})"), True, "perfect"),
    (re.compile(f"(?:උන|උණ|වුණ|වුන)({_PAST})"), False, "past"),
    (re.compile(f"වෙ(?!න(?:ස|ත$|ත්|ම$|ුව|දා))({_PRESENT})"), False, "present"),
    (re.compile("වෙ((?:ලා|ල$|ච්ච).*)"), False, "perfect"),
]
_OTHER_FORMS = re.compile("(?:නො)?(?:(කර|කළ|කල|කරන්|කරං|කරන|කරලා|කිරීම.*)|වී|වූ|වෙන|වීම.*|වෙය.*|වේවි|වෙවී)")


def read_light_verb(text: str) -> LightVerb | None:
    for pattern, transitive, stem in _LIGHT_VERBS:
        if match := pattern.fullmatch(text):
            return LightVerb(transitive, Form(stem, match[1]))
    other = _OTHER_FORMS.fullmatch(text)
    return LightVerb(bool(other[1]), None) if other else None


class Conjugator:
    def __init__(self) -> None:
        self._parts = {present: (past, perfect) for present, past, perfect in read_table("english_verbs")}

    def conjugate(self, verb: str, form: Form) -> str | None:
        """A verb given in its -නවා form, in another form; None if it has no such form."""
        # A compound conjugates its last part: හොයාගන්නවා like ගන්නවා.
        start = next((start for start in range(len(verb)) if verb[start:] in self._parts), None)
        if start is None:
            return None
        past, perfect = (verb[:start] + part for part in self._parts[verb[start:]])
        if form.stem == "past":
            return past.removesuffix("ා") + form.ending
        if form.stem == "present":
            return _present(verb.removesuffix("නවා"), form.ending)
        if form.ending.startswith("ල"):
            return perfect + form.ending.removeprefix("ල").removeprefix("ා")
        if not perfect.endswith("ලා"):
            return None
        stem = perfect.removesuffix("ලා")
        # The participle is කරපු for what one does, and වෙච්ච for what happens.
        return stem + re.sub("^(?:පු|ච්ච)", "ච්ච" if _happens(verb, perfect) else "පු", form.ending)


def _happens(verb: str, perfect: str) -> bool:
    return verb.endswith("ෙනවා") and perfect.endswith(("ිලා", "වෙලා"))


def _present(stem: str, ending: str) -> str | None:
    if not stem.endswith("න්"):
        return stem + ending
    # ගන්නවා and ඉන්නවා already hold the න් of ගන්න.
    if ending.startswith("න්"):
        return stem + ending.removeprefix("න්")
    return stem + ending if ending.startswith("න") else None
