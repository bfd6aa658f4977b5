"""Makes a comment into one line without names, and says which folder its script belongs in."""

import regex

SINHALA, SINGLISH, OTHER = FOLDERS = "sinhala/chat", "singlish", "other"

# A reply to a reply opens with its author's handle, and YouTube puts a zero-width space before that.
_MENTION_OR_EMAIL = regex.compile(r"\u200b|(?<![\w.+-])[\w.+-]*@+[\w.·-]*\w")
_LINK = regex.compile(r"(?:https?://|www\.)\S+", regex.IGNORECASE)
_WORD = regex.compile(r"(\p{Sinhala}[\p{Sinhala}\u200c\u200d]*)|(\p{Latin}[\p{Latin}\p{M}'’]*)|\p{L}[\p{L}\p{M}]*")


def as_line(comment: str) -> str:
    """Links go too: many lead to a person's own page, and the training tools skip them."""
    return " ".join(_MENTION_OR_EMAIL.sub(" ", _LINK.sub(" ", comment)).split())


def folder_of(line: str) -> str:
    """Sinhala text may have some English in it. Singlish is Latin alone, as the training tools take it for typed."""
    words = _WORD.findall(line)
    if 2 * sum(bool(sinhala) for sinhala, _ in words) > len(words):
        return SINHALA
    return SINGLISH if words and all(latin for _, latin in words) else OTHER
