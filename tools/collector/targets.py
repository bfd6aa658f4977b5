"""Understands the ways in which people name a video or a channel."""

import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

Kind = Literal["videoId", "id", "forHandle", "forUsername"]
"""The API parameter that takes the name. All but the first are for a channel."""

_SITE = re.compile(r"(?:https?://)?(?:(?:www|m|music)\.)?(?=youtube\.com/|youtu\.be/)", re.IGNORECASE)
_VIDEO, _CHANNEL, _HANDLE = r"([\w-]{11})", r"(UC[\w-]{22})", r"(@[^\s/]+)"
_FORMS: dict[Kind, str] = {
    "videoId": rf"{_VIDEO}|/(?:shorts/|live/|embed/)?{_VIDEO}/?",
    "id": rf"{_CHANNEL}|/channel/{_CHANNEL}(?:/.*)?",
    "forHandle": rf"{_HANDLE}|/{_HANDLE}(?:/.*)?",
    "forUsername": r"/user/(\w+)(?:/.*)?",
}


class Target(NamedTuple):
    kind: Kind
    name: str


def parse_target(given: str) -> Target | None:
    text = given.strip()
    if site := _SITE.match(text):
        url = urlsplit("//" + text[site.end() :])
        text = parse_qs(url.query).get("v", [unquote(url.path)])[0]
        if url.hostname != "youtu.be" and re.fullmatch(r"/[\w-]+/?", text):
            return None  # An old custom address. It can look like a video's ID, and the API cannot look it up.
    for kind, form in _FORMS.items():
        if match := re.fullmatch(form, text, re.ASCII):
            return Target(kind, next(filter(None, match.groups())))
    return None
