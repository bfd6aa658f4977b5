"""How English letters sound, and how those sounds are written in Sinhala."""

from collections.abc import Callable

from liyanna.conversion.english import rules


def write(sounds: str) -> str:
    """Write a run of sounds. A sound is a bare consonant letter, an independent vowel or ං."""
    for step in ("glides", "signs", "rakaransaya"):
        sounds = rules.substitute(step, sounds)
    return sounds


def windows(word: str, place: int) -> list[str]:
    """The keys of ever wider windows around one letter."""
    padded = f"^^^{word}$$$$"
    return [
        f"{level}{padded[place + 3 - int(reach[0]) : place + 4 + int(reach[1])]}"
        for level, reach in enumerate(rules.words("windows"))
    ]


def sound_out(word: str, look_up: Callable[[str], str | None]) -> str:
    """Spell a word by each letter's sound in the widest window that training stored. A silent letter's is empty."""
    sounds = (map(look_up, reversed(windows(word, place))) for place in range(len(word)))
    return write("".join(next((sound for sound in known if sound is not None), "") for known in sounds))
