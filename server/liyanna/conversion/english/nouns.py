"""Reads the Sinhala marker after an English noun, and declines a Sinhala noun to match."""

import re
from typing import Literal, NamedTuple

Number = Literal["definite", "indefinite", "plural"]
Case = Literal["direct", "dative", "genitive", "ablative", "accusative"]


class Marker(NamedTuple):
    number: Number | None = None
    """None leaves the number to the English word: `friend ta`, `friends ta`."""
    case: Case = "direct"
    clitic: str = ""


_MARKER_FORMS: list[tuple[Number | None, Case, str]] = [
    ("definite", "direct", "එක කෙනා"),
    ("definite", "dative", "එකට කෙනාට"),
    ("definite", "genitive", "එකේ එකෙ කෙනාගේ"),
    ("definite", "ablative", "එකෙන් එකෙං කෙනාගෙන්"),
    ("indefinite", "direct", "එකක් එකකු කෙනෙක් කෙනෙකු කෙනෙක්ව එකෙක්"),
    ("indefinite", "dative", "එකකට කෙනෙකුට කෙනෙක්ට කෙනෙකට"),
    ("indefinite", "genitive", "එකක කෙනෙක්ගේ කෙනෙකුගේ කෙනෙක්ගෙ"),
    ("indefinite", "ablative", "එකකින් කෙනෙක්ගෙන් කෙනෙකුගෙන්"),
    ("plural", "direct", "ලා ල"),
    ("plural", "dative", "වලට ලාට ලට"),
    ("plural", "genitive", "වල ලාගේ ලගේ ලාගෙ ලගෙ"),
    ("plural", "ablative", "වලින් ලාගෙන් ලගෙන්"),
    ("plural", "accusative", "ලාව ලව"),
    (None, "dative", "ට"),
    (None, "genitive", "ගේ ගෙ"),
    (None, "ablative", "ගෙන්"),
    (None, "accusative", "ව"),
]
_MARKERS = {form: (number, case) for number, case, forms in _MARKER_FORMS for form in forms.split()}
_MARKER = re.compile(
    f"({'|'.join(sorted(_MARKERS, key=len, reverse=True))})((?:වත්|ත්|ම|ද[ීිෝ]?|නම්|නං|යි|න[ේෙ]|ලු|තමයි){{0,3}})"
)
_PRONOUNS = {
    "මම": {"dative": "මට", "genitive": "මගේ", "ablative": "මගෙන්", "accusative": "මාව"},
    "අපි": {"dative": "අපිට", "genitive": "අපේ", "ablative": "අපෙන්", "accusative": "අපිව"},
}
_PERSON_CASES = {"direct": "", "dative": "ට", "genitive": "ගේ", "ablative": "ගෙන්", "accusative": "ව"}
_DEFINITE_CASES = {"dative": "ට", "genitive": "ේ", "ablative": "ෙන්"}
_INDEFINITE_CASES = {"dative": "කට", "genitive": "ක", "ablative": "කින්"}
_PLURAL_CASES = {"dative": "වලට", "genitive": "වල", "ablative": "වලින්"}


def read_marker(text: str) -> Marker | None:
    """`එකටත්` is definite and dative, with the clitic ත්."""
    match = _MARKER.fullmatch(text)
    return Marker(*_MARKERS[match[1]], match[2]) if match and text != "වත්" else None


def is_bound(marker: str) -> bool:
    """ලා, ට and ගේ are written onto a loan word, while එක, වල and කෙනෙක් stand apart."""
    return not marker.startswith(("එ", "වල", "කෙ"))


def attach(word: str, clitic: str) -> str:
    """Add a clitic: සේවාවක් + ත් is සේවාවකුත්, and සේවාවේ + ත් is සේවාවෙත්."""
    if clitic.startswith(("ත්", "යි")) and word.endswith("්"):
        return f"{word[:-1]}ු{clitic}"
    if clitic.startswith(("ත්", "වත්")) and word.endswith("ේ"):
        return f"{word[:-1]}ෙ{clitic}"
    return word + clitic


def declines(thing: str) -> bool:
    """Whether a thing has a singular. සල්ලි and other such words have only a plural's forms."""
    return "ක" <= thing[-1] <= "ෆ" or (thing.endswith("ේ") and len(thing) > 2)  # ඉස්කෝලේ, but not තේ


def plural_of_thing(singular: str) -> str:
    """The plural, which is also the form that qualifies another noun."""
    if singular.endswith("ේ") or (singular.endswith(("ය", "ව")) and not singular.endswith("ාය")):
        return singular[:-1]
    return f"{singular}්" if singular[-1] in "ලනසමතපක" else singular


def plural_of_person(singular: str) -> str:
    return singular[:-1] + "ියෝ" if singular[-1] in "ිී" else singular.removesuffix("ා") + "ෝ"


def plural_of_title(singular: str) -> str:
    return singular.removesuffix("ා") + "ලා"


def decline_thing(singular: str, plural: str, number: Number, case: Case) -> str:
    if number == "plural" or not declines(singular):
        return plural + _PLURAL_CASES.get(case, "")
    base = singular[:-1] + "ය" if singular.endswith("ේ") else singular
    if number == "indefinite":
        return base + _INDEFINITE_CASES.get(case, "ක්")
    if singular.endswith("ේ"):  # the spoken ඉස්කෝලේ for ඉස්කෝලය
        return {"dative": f"{singular}ට", "ablative": f"{singular[:-1]}ෙන්"}.get(case, singular)
    return base + _DEFINITE_CASES.get(case, "")


def decline_person(singular: str, plural: str, number: Number, case: Case) -> str:
    if number == "indefinite":
        if singular.endswith(("ා", "ල්ල")):
            return singular.removesuffix("ා") + (
                "ෙක්" if case in ("direct", "accusative") else "ෙකු" + _PERSON_CASES[case]
            )
        base = singular[:-1] + "ිය" if singular[-1] in "ිී" else singular
        return base + ("ක්" if case in ("direct", "accusative") else "ක" + _PERSON_CASES[case])
    if number == "definite":
        return singular + _PERSON_CASES[case]
    if case != "direct" and plural[-1] in "ෝු":
        plural = plural.removesuffix("ෝ") + "න්"
    return plural + _PERSON_CASES[case]


def decline_title(singular: str, plural: str, number: Number, case: Case) -> str:
    """Kin, titles and pronouns, which keep කෙනෙක් and ලා."""
    if singular in _PRONOUNS:
        return _PRONOUNS[singular].get(case, singular)
    if number == "indefinite":
        return f"{singular} කෙනෙක්" if case == "direct" else f"{singular} කෙනෙකු{_PERSON_CASES[case]}"
    return (plural if number == "plural" else singular) + _PERSON_CASES[case]
