"""Writes a run of sounds in Sinhala letters. A sound is a bare consonant letter, an independent vowel or ං."""

import re

VOWELS = "අආඇඈඉඊඋඌඑඒඔඕ"
SIGNS = dict(zip(VOWELS, ["", *"ාැෑිීුූෙේොෝ"], strict=True))
VIRAMA = "්"

# Sinhala has no hiatus: a glide separates two vowels.
_NEEDS_W = re.compile(f"(?<=[උඌඔඕ])(?=[{VOWELS}])|(?<=[{VOWELS}])(?=[උඌ])")
_NEEDS_Y = re.compile(f"(?<=[{VOWELS}])(?=[{VOWELS}])")
_SYLLABLE = re.compile(f"([ක-ෆ])([{VOWELS}]?)")
_RAKARANSAYA = re.compile("(?<=[කගටඩතදපබෆ]්)(?=ර(?!්))")


def write(sounds: str) -> str:
    glided = _NEEDS_Y.sub("ය", _NEEDS_W.sub("ව", sounds))
    letters = _SYLLABLE.sub(lambda match: match[1] + SIGNS.get(match[2], VIRAMA), glided)
    return _RAKARANSAYA.sub("\u200d", letters)
