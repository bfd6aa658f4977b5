"""Splits text into words, and all that must come back unchanged.

Each pattern is anchored or bounded, so that splitting takes linear time on any input.
"""

from enum import IntEnum, auto
from typing import NamedTuple

import regex

from liyanna.tables import read_table
from liyanna.text.latin import MAX_WORD_LETTERS, plain


class Role(IntEnum):
    """What a span is to the converter."""

    WORD = auto()
    """Latin letters, to be read as Sinhala or English."""
    ENDING = auto()
    """A Sinhala ending typed onto a number: the `ta` of `8.30ta`."""
    ENGLISH = auto()
    """A contraction such as `don't`."""
    SINHALA = auto()
    NUMBER = auto()
    CODE = auto()
    """Letters mixed with digits, or an abbreviation: `gr8`, `5kg`, `p.m.`"""
    LITERAL = auto()
    """A link, file name, address, mention or tag."""
    STOP = auto()
    """What ends a sentence: a full stop, a line break, an emoji."""
    GAP = auto()
    """White space, other punctuation and other scripts."""


class Span(NamedTuple):
    text: str
    role: Role


_LISTS = {name: "|".join(sorted(items.split(), key=len, reverse=True)) for name, items in read_table("protected")}
_LETTER = r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]"
_IN_WORD = r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f]"
_ALNUM = r"[0-9A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ\u0300-\u036f]"
_END = rf"(?!{_ALNUM})"
_NUMBER = r"[0-9]++(?:[.,:/][0-9]++){0,8}+"
_LABEL = r"[\p{Latin}0-9][\p{Latin}0-9-]{0,62}+"
_NAME = r"[\w\u200d]"
_PATH = r"""[^\s<>"\ufffc\p{Extended_Pictographic}]*+"""
_ENDING = rf"(?:{_LISTS['number endings']}){_END}"

_PATTERNS = {
    "literal": rf"""
        (?i: (?:[a-z][a-z0-9+]{{1,15}}+://|www\.|mailto:|tel:(?=[+0-9])){_PATH}
           | [a-z0-9][\w.%+-]{{0,63}}+@{_LABEL}(?:\.{_LABEL})*+
           | (?:{_LABEL}\.){{1,6}}(?:(?:{_LISTS["domains"]})(?:\.[a-z]{{2}})?{_END}|[a-z]{{2,3}}(?=/\w))
             (?::[0-9]{{2,5}})?(?:(?:/|[?\#](?=\w+=)){_PATH})?
           | (?:localhost|[0-9]{{1,3}}(?:\.[0-9]{{1,3}}){{3}})(?::[0-9]{{2,5}})?/{_PATH}
           | (?:\w[\w()-]{{0,127}}+[./]){{1,6}}(?<=\.)(?:{_LISTS["file types"]}){_END}
           | [a-z]:\\{_PATH} | (?<!\S)(?:~|\.\.?)?/[\w.-]++/{_PATH}
           | &[a-z]{{2,8}}; | </?(?:{_LISTS["markup"]})(?:\s[^<>=]{{1,20}}=[^<>]{{0,300}})?\s?/?>
        )
        | @{_NAME}++(?:[.-]{_NAME}++)*+ | \#{_NAME}++
        | {_ALNUM}++(?:_{_ALNUM}++)++
    """,
    "face": rf"(?: [:;=]['^-]?(?:D++|[Pp]++|[OoVvSsXxd3]) | [xX]D++ | [oO]\.[oO] | (?<!\S):[a-z_]{{2,30}}: ){_END}",
    "thousands": rf"(?i:{_NUMBER}k(?=\+?\ ?(?:{_LISTS['counted in thousands']}){_END}))",
    "measure": rf"""
        (?i: {_NUMBER} (?: \ ?[ap]\.m{_END} | \ (?:{_LISTS["units"]}){_END}
                         | (?:{_LISTS["units"]}|{_LISTS["attached units"]})(?:{_END}|(?={_ENDING})) ) )
    """,
    "number": rf"(?i:(?!{_LISTS['digit words']}){_NUMBER}(?:{_END}|(?={_ENDING})|(?=[a-z]{{5,}}+{_END})))",
    "code": rf"""
        (?i: (?:{_LISTS["currencies"]})(?=\.?\ ?[0-9]) | [ao]/l{_END} )
        | (?:[A-Za-z]\.){{2,8}}+(?:[A-Za-z]{_END})? | [A-Z]\.[A-Z]{_END}
        | {_IN_WORD}*+[0-9]{_ALNUM}*+
    """,
    "english": rf"[A-Za-z]++['’](?i:s|t|m|d|ll|re|ve){_END}",
    "word": rf"{_LETTER}{_IN_WORD}*+",
    "sinhala": r"[\u0d80-\u0dff][\u0d80-\u0dff\u200c\u200d]*+",
    "stop": r"[.!?…\r\n\p{Extended_Pictographic}][.!?…\s\p{Extended_Pictographic}\p{EMod}\u200d\ufe0f]*+",
    "gap": r"[^\S\r\n]++|(?:[^\p{Latin}\p{Sinhala}\P{L}]\p{M}*+)++|\p{RI}++|(?s:.)",
}
# Most spans are a lone space, or plain letters before one. Trying those first halves the time.
_SPAN = regex.compile(
    r"(?P<space>\ (?=\w))|(?P<letters>(?![xX]D)[A-Za-z]++(?=\ [^0-9]|\Z))|"
    + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()),
    regex.VERBOSE,
)
_IS_ENDING = regex.compile(_ENDING, regex.IGNORECASE)
_PILED_ACCENTS = regex.compile(r"[\u0300-\u036f]{4}")
_ROLES = {
    "space": Role.GAP,
    "letters": Role.WORD,
    "face": Role.STOP,
    "thousands": Role.CODE,
    "measure": Role.CODE,
    **{role.name.lower(): role for role in Role},
}


def split(text: str) -> list[Span]:
    """Spans whose texts join back to `text`."""
    spans: list[Span] = []
    for found in _SPAN.finditer(text):
        piece, role = found[0], _ROLES[found.lastgroup or ""]
        if role is Role.WORD:
            if not _is_readable(piece):
                role = Role.LITERAL
            elif spans and spans[-1].role in (Role.NUMBER, Role.CODE) and _IS_ENDING.match(piece):
                role = Role.ENDING
        spans.append(Span(piece, role))
    return spans


def _is_readable(word: str) -> bool:
    if word.isascii() and len(word) <= MAX_WORD_LETTERS:
        return True
    # Normalising takes quadratic time in a run of accents.
    if _PILED_ACCENTS.search(word):
        return False
    letters = plain(word)
    return letters.isascii() and len(letters) <= MAX_WORD_LETTERS
