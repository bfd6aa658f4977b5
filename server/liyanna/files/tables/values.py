"""Tells text from the other things that a cell can hold."""

import re

_FORMULA = re.compile(r"=[\s(+-]*(?:[A-Za-z][\w.]*\(|\$?[A-Z]{1,3}\$?\d|'[^']+'!|\w+!\$?[A-Z])")
# What Excel, pandas, R, databases and JavaScript write for an error, a truth value or none. Case matters: `na` is නෑ.
_NOT_WORDS = re.compile(
    r"#[A-Z/0]+[!?]?|N/?A|n/a|<NA>|-?(?:NaN|nan)|NaT|None|NULL|null|\\N|undefined|TRUE|FALSE|[Tt]rue|[Ff]alse"
)
_ADDRESS = re.compile(r"https?://\S+|[^\s@]+@[^\s@]+")


def is_formula(value: str) -> bool:
    return bool(_FORMULA.match(value))


def is_text(value: str) -> bool:
    """Whether to convert it."""
    return bool(value.strip()) and not is_formula(value) and not _NOT_WORDS.fullmatch(value.strip())


def is_datum(value: str) -> bool:
    """Whether it is a number, a date, an address or the like, as the name of a column seldom is."""
    mostly_digits = sum(map(str.isdigit, value[:100])) > sum(map(str.isalpha, value[:100]))
    return bool(value) and (mostly_digits or not is_text(value) or bool(_ADDRESS.fullmatch(value)))
