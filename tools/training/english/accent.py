"""Turns American phones into the sounds of Sri Lankan English, which follows British speech and the spelling."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from liyanna.conversion.english.sounds import write
from tools.training.english.alignment import Phones

FIXED = {
    **{"B": "බ", "CH": "ච", "D": "ඩ", "DH": "ද", "F": "ෆ", "G": "ග", "HH": "හ", "JH": "ජ", "K": "ක", "L": "ල"},
    **{"M": "ම", "N": "න", "P": "ප", "S": "ස", "SH": "ෂ", "T": "ට", "TH": "ත", "V": "ව", "W": "ව", "Z": "ස"},
    **{"ZH": "ෂ", "EY": "ඒ"},
}
MOST_SPELLINGS = 64


@dataclass(frozen=True)
class Place:
    """A phone, the letters from its own onwards, and the phones around it."""

    phone: str
    stress: str
    letters: str
    before: str
    after: str

    @property
    def last_syllable(self) -> bool:
        return not re.search(r"\d", self.after)

    @property
    def first_syllable(self) -> bool:
        return not re.search(r"\d", self.before)

    def precedes(self, pattern: str) -> bool:
        return bool(re.match(rf"(?:{pattern})(?: |$)", self.after))

    @property
    def before_vowel(self) -> bool:
        return self.precedes(r"\w+\d")

    @property
    def before_silent_r(self) -> bool:
        return self.precedes(r"R(?! \w+\d)")


def readings(word: str, groups: Sequence[Phones]) -> list[list[list[str]]]:
    """For each phone of each letter, the sounds it may have, the usual one first."""
    phones = [phone for group in groups for phone in group]
    result, index = [], 0
    for start, group in enumerate(groups):
        letter = []
        for phone in group:
            before, after = " ".join(phones[:index]), " ".join(phones[index + 1 :])
            letter.append(_sounds(Place(phone.rstrip("012"), phone[2:], word[start:], before, after)))
            index += 1
        result.append(letter)
    return result


def spellings(letters: Sequence[Sequence[Sequence[str]]]) -> dict[str, int]:
    """Each way to write the word, with its number of departures from the usual sounds."""
    partial = [(0, "")]
    for choices in (choices for letter in letters for choices in letter):
        grown = [(cost + (rank > 0), head + sound) for cost, head in partial for rank, sound in enumerate(choices)]
        partial = sorted(grown, key=lambda pair: pair[0])[:MOST_SPELLINGS]
    result: dict[str, int] = {}
    for cost, sounds in partial:
        spelling = write(sounds)
        result.setdefault(spelling, cost)
        result.setdefault(spelling.replace("්\u200dරූ", "ෲ"), cost + 1)  # `group` is ග්‍රූප් or ගෲප්
    return result


def _sounds(at: Place) -> list[str]:
    if at.phone == "G" and at.letters.startswith("x"):  # `exam` is එක්සෑම්
        return ["ක"]
    if at.phone in FIXED:
        return [FIXED[at.phone]]
    if at.phone == "AH" and at.stress == "0":
        return _schwa(at)
    return (_vowel(at) if at.stress else _consonant(at)).split("/")


def _consonant(at: Place) -> str:
    match at.phone:
        case "NG" if at.precedes("G"):
            return "ං/න"
        case "NG" if at.precedes("K|TH") or at.before.endswith(("IH0", "IH2")):
            return "න/ං"
        case "NG":
            return "ංග" if at.before_vowel else "නග/ං"
        case "Y":  # `music` is මියුසික්
            return "ඉය" if re.search(r"[A-Z]$", at.before) else "ය"
        case _ if at.before_vowel:
            return "ර"
        case _ if re.search(r"(AA|AO)\d$", at.before):  # `card` is කාඩ්
            return "/ර" if at.after else "ර/"
        case _:
            return "ර" if at.precedes("|Z") else "/ර"


def _schwa(at: Place) -> list[str]:
    letter = at.letters[0]
    if not at.after:
        return ["ආ"]
    if at.before.endswith("Y") and letter == "u":
        return ["උ"]
    if letter == "u" and at.before.endswith(("JH", "CH")):
        return ["උ", "අ"]
    if letter == "o" and at.before == "T":  # `today`
        return ["උ"]
    if letter == "i" and not re.match("i[aeou]", at.letters):
        return ["ඉ", "අ"]
    if letter == "e":
        return ["ඉ", "එ", "අ"] if at.first_syllable and not at.last_syllable else ["අ", "එ", "ඉ"]
    if letter == "o":
        return ["ඔ", "අ"] if not at.before else ["අ", "ඔ"]
    if letter == "a" and at.letters.startswith("age"):
        return ["ඒ"]
    if letter == "a" and not at.before:
        return ["ඇ", "අ", "එ"] if re.match(r"a(?:d|(.)\1)", at.letters) else ["අ", "ඇ", "එ"]
    return ["ඉ"] if letter == "y" else ["අ"]


def _vowel(at: Place) -> str:
    letter, weak = at.letters[0], at.stress == "0"
    match at.phone:
        case "AA" if at.before_silent_r:
            return "ආ"
        case "AA" | "AO" if re.match("a[uw]|ou", at.letters):
            return "ඕ/ඔ"
        case "AA":
            return "ඔ/ඕ" if letter == "o" or at.before.endswith("W") else "ආ/අ/ඇ"
        case "AE" if at.stress == "1" and at.precedes(r"(S [TKP]|F T|N S|N CH)|(S|F|TH)$"):
            return "ආ/ඇ/ඈ"  # `class`, `last`, `dance`
        case "AE":
            return "ඈ/ඇ" if at.last_syllable and at.precedes("N|M|NG|G|SH") else "ඇ/ඈ" if at.last_syllable else "ඇ/අ"
        case "AH":
            return "අ/ඔ" if letter == "o" else "අ"
        case "AO":
            return "ඔ/ඕ" if letter == "o" and not at.before_silent_r else "ඕ/ඔ"
        case "AW":
            return "අව" if at.precedes(r"ER\d|AH0") else "අවඋ"
        case "OY":
            return "ඔය" if at.precedes(r"ER\d|AH0") else "ඔයඉ"
        case "AY" if at.precedes("IH0"):
            return "අය"
        case "AY":
            return (
                "අයඅ" if at.before_silent_r else "අය" if at.precedes(r"ER\d|AH0") else "අයඉ" if at.after else "අයඉ/ආයඉ"
            )
        case "EH" if at.before_silent_r:
            return "එයආ/එයඅ"
        case "EH" if at.stress == "2" and at.letters == "ary":
            return "අ"
        case "EH":
            return "ඇ/එ/අ/ඒ" if letter == "a" and at.letters[:2] != "ai" and not weak else "එ"
        case "ER" if at.before_vowel:
            return "අර"
        case "ER":
            return "අර" if at.precedes("|Z") else "අර/අ/ඔ" if weak and letter != "e" else "අර/අ"
        case "IH" if at.before_silent_r:
            return "ඉයඅ"
        case "IH" if weak and letter == "a":
            return "ඒ" if at.letters.startswith("age") else "අ/ඒ/ඉ"
        case "IH" if at.letters.startswith("ex"):
            return "එ"
        case "IH" if weak and letter == "e":
            return "අ/එ/ඉ" if at.last_syllable else "ඉ/එ"
        case "IH" if letter == "e" and at.precedes("R"):  # `series`
            return "ඊ/ඉ"
        case "IH":
            return "ඉ"
        case "IY" if at.letters in ("ay", "ays"):  # `Friday`
            return "ඒ"
        case "IY" if at.before_silent_r:
            return "ඉයඅ"
        case "IY":
            return "ඉ/ඊ" if weak or at.before_vowel or (at.stress == "2" and not at.after) else "ඊ/ඉ"
        case "OW":
            return "ඕ/ඔ" if at.stress == "1" or at.last_syllable else "ඔ/ඕ"
        case "UH":
            return "උවඅ" if at.before_silent_r else "උ"
        case _:  # UW. British speech keeps the glide of `tube` and `news`.
            if re.search(r"\b[TDN]$", at.before) and re.match("u|ew|eu", at.letters):
                return "ඉයඋ/ඉයඌ/ඌ/ඉවඋ"
            return "උ/ඌ" if weak or at.before_vowel or re.search(r"[A-Z] Y$", at.before) else "ඌ/උ"
