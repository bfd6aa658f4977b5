import pytest

from tools.collector.comments import as_line, folder_of
from tools.collector.targets import parse_target

VIDEO, CHANNEL = "a-B_c012345", "UC" + "c" * 22


@pytest.mark.parametrize(
    ("given", "target"),
    [
        (f" {VIDEO}\n", ("videoId", VIDEO)),
        (f"https://m.youtube.com/watch?app=desktop&v={VIDEO}&list=PL1#t=3", ("videoId", VIDEO)),
        (f"youtu.be/{VIDEO}?si=x", ("videoId", VIDEO)),
        (f"https://youtube.com/shorts/{VIDEO}", ("videoId", VIDEO)),
        (f"https://www.youtube.com/channel/{CHANNEL}/videos", ("id", CHANNEL)),
        ("https://www.youtube.com/@%E0%B6%B8%E0%B6%B8/videos", ("forHandle", "@මම")),
        ("https://www.youtube.com/user/gedara", ("forUsername", "gedara")),
        ("https://www.youtube.com/c/gedara", None),
        ("https://www.youtube.com/elevenchars", None),
        ("https://www.youtube.com/playlist?list=PL1", None),
        (f"https://other.example/watch?v={VIDEO}", None),
    ],
)
def test_targets(given, target):
    assert parse_target(given) == target


@pytest.mark.parametrize(
    ("comment", "line"),
    [
        ("\u200b@@kasun.p-9x hari, @කසුන් enna", "hari, enna"),
        ("mail karanna kasun.p+1@mail.example", "mail karanna"),
        ("balanna https://www.youtube.com/channel/UCx hari", "balanna hari"),
        ("ශ්‍රී\u2028ලංකා\n\n@ 5", "ශ්‍රී ලංකා @ 5"),
    ],
)
def test_a_line_holds_no_handle_address_or_line_break(comment, line):
    assert as_line(comment) == line


@pytest.mark.parametrize(
    ("line", "folder"),
    [
        ("ශ්‍රී ලංකා subscriptions", "sinhala/chat"),
        ("mama gedara yanawā 😀 100", "singlish"),
        ("mama gedara යනවා", "other"),
        ("super நன்றி", "other"),
        ("100 ❤️", "other"),
    ],
)
def test_scripts(line, folder):
    assert folder_of(line) == folder
