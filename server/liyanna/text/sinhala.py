"""Sinhala orthography: what a well-formed word is, and how to mend the usual encoding faults."""

import re
import unicodedata

JOINER = "\u200d"
VIRAMA = "්"
CONSONANTS = "කඛගඝඞඟචඡජඣඤඥඦටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ"
VOWELS = "අආඇඈඉඊඋඌඍඎඑඒඓඔඕඖ"
VOWEL_SIGNS = "ාැෑිීුූෘෲෙේෛොෝෞ"
MARKS = "ංඃ"

WORD = re.compile("[\u0d81-\u0ddf\u0df2\u0df3][\u0d81-\u0ddf\u0df2\u0df3\u200d]*")
_WELL_FORMED = re.compile(
    f"(?:[{CONSONANTS}]{VIRAMA}(?:{JOINER}(?=[{CONSONANTS}]))?|(?:[{CONSONANTS}][{VOWEL_SIGNS}]?|[{VOWELS}])[{MARKS}]?)+"
)

# Sequences that draw like one letter, as typed on keyboards that follow the pen.
_LOOK_ALIKES = {
    "අා": "ආ",
    "අැ": "ඇ",
    "අෑ": "ඈ",
    "එ්": "ඒ",
    "ඔ්": "ඕ",
    "උෟ": "ඌ",
    "ඔෟ": "ඖ",
    "ඍෘ": "ඎ",
    "එෙ": "ඓ",
    "ෙඑ": "ඓ",
    "ෙෙ": "ෛ",
    "ෘෘ": "ෲ",
    "ේා": "ෝ",
}
_LOOK_ALIKE = re.compile("|".join(_LOOK_ALIKES))
_INVISIBLE = re.compile(f"[\u200b\u200c\ufeff\u00ad]|{JOINER}(?![රය])|(?<!{VIRAMA}){JOINER}|(?<=ර{VIRAMA}){JOINER}")
_REPEATED_SIGN = re.compile(f"([{VOWEL_SIGNS}{VIRAMA}{MARKS}])\\1+")
# No word is a lone ප්, so the space in "ප් රති" stands where a joiner was lost.
_SPACE_FOR_JOINER = re.compile(f"(?<!\\S)([පශදව]{VIRAMA}) (?=[රය])")
# ම්ර, ල්ර, න්ර, ර්ය and ය්ය are written apart: දුම්රිය, කාර්යය.
_CONJUNCT = re.compile(f"(?<=[^මලළනණයර]{VIRAMA})(?=ර)|(?<=[^රය]{VIRAMA})(?=ය)")


def clean(text: str) -> str:
    """Give NFC with one code point for each vowel, and joiners only in ්‍ර and ්‍ය.

    This is for corpora and model output. It would break the joiners inside a user's emoji.
    """
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = _LOOK_ALIKE.sub(lambda found: _LOOK_ALIKES[found[0]], text)
    return _SPACE_FOR_JOINER.sub(f"\\1{JOINER}", _REPEATED_SIGN.sub(r"\1", text))


def join_conjuncts(word: str) -> str:
    """Put a joiner wherever standard spelling usually has one."""
    return _CONJUNCT.sub(JOINER, word)


def is_well_formed(word: str) -> bool:
    """Whether every sign in the word has a letter to sit on."""
    return _WELL_FORMED.fullmatch(word) is not None
