"""Reads the Sinhala marker or light verb after an English word, and puts a Sinhala word in the same form."""

import re
from functools import cache
from typing import NamedTuple

from liyanna.conversion.english import rules
from liyanna.tables import read_table


class Marker(NamedTuple):
    marks: str
    """`thing`, `person` or `any`."""
    number: str
    """`any` leaves the number to the English word: `friend ta`, `friends ta`."""
    case: str
    clitic: str


class Form(NamedTuple):
    """A verb's stem and what follows it: කරන්නකෝ is the present stem with න්නකෝ."""

    stem: str
    ending: str


class LightVerb(NamedTuple):
    kind: str
    """`t` for කරනවා and `i` for වෙනවා, as the glossary names the verbs that stand for them."""
    form: Form


@cache
def _markers() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    meanings = {form: meaning for *meaning, forms in rules.rows("marker") for form in forms.split()}
    longest_first = "|".join(sorted(meanings, key=len, reverse=True))
    return re.compile(f"({longest_first})({rules.rows('clitics')[0][0]})"), meanings


def read_marker(text: str) -> Marker | None:
    """`එකටත්` marks a thing, and is definite and dative, with the clitic ත්."""
    pattern, meanings = _markers()
    found = pattern.fullmatch(text)
    return Marker._make([*meanings[found[1]], found[2]]) if found and text != "වත්" else None


@cache
def _light_verbs() -> list[tuple[str, str, re.Pattern[str]]]:
    return [(kind, stem, re.compile(pattern)) for kind, stem, pattern in rules.rows("light_verb")]


def read_light_verb(text: str) -> LightVerb | None:
    for kind, stem, pattern in _light_verbs():
        if found := pattern.fullmatch(text):
            return LightVerb(kind, Form(stem, found[1]))
    return None


def attach(word: str, clitic: str) -> str:
    """Add a clitic: සේවාවක් + ත් is සේවාවකුත්, and සේවාවේ + ත් is සේවාවෙත්."""
    return rules.rewrite("attach", f"{word}+{clitic}") if clitic else word


def verb_form(name: str) -> Form:
    return Form(*rules.rows(f"verb {name}")[0])


@cache
def _principal_parts() -> dict[str, dict[str, str]]:
    return {row[0]: dict(zip(("present", "past", "perfect"), row, strict=True)) for row in read_table("english_verbs")}


def conjugate(verb: str, form: Form) -> str | None:
    """A verb given in its -නවා form, in another form; None if it has no such form."""
    # A compound conjugates its last part: හොයාගන්නවා like ගන්නවා.
    for start in range(len(verb)):
        if part := _principal_parts().get(verb[start:], {}).get(form.stem):
            text = rules.rewrite(f"conjugate {form.stem}", f"{verb[:start]}{part}+{form.ending}")
            return None if "+" in text else text
    return None
