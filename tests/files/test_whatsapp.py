import pytest

from liyanna.files import FileError, format_of

STAMPS = [
    "03/01/2026, 8:15 pm - ",
    "1/3/26, 8:15\u202fPM - ",
    "2026-01-03, 20:15 - ",
    "03.01.26, 20:15 - ",
    "3/1/26 8:15 p. m. - ",
    "2026-01-03, ප.ව. 8.15 - ",
    "[03/01/2026, 20:15:07] ",
    "\u200e[2026-01-03, 8:15:07\u202fPM] ",
    "[8:15 pm, 03/01/2026] ",
]
CHAT = """\
@Messages and calls are end-to-end encrypted. Tap to learn more.
@Loku Akka: {0}
{0}: {0}

@+94 77 000 0000: {0} \0\u2068Podi Malli\u2069 <This message was edited>
@Loku Akka changed the group name from "ape: gedara" to "ape
pawula"
@Malli: <Media omitted>
@Malli: This message was deleted
@Malli: mage lipiya.pdf (file attached)
{0}
@Malli: \u200eimage omitted
@Malli: {0} \u200e<attached: 01-gedara.jpg>
@Malli: POLL:
OPTION: {0} (2 votes)
@Malli:
{0}"""


@pytest.mark.parametrize("stamp", STAMPS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_messages_change(rewrite, stamp, line_end):
    chat = CHAT.replace("@", stamp).replace("\0", "@").replace("\n", line_end)
    assert format_of("chat.txt", chat.encode("utf-16")) == "whatsapp"
    assert rewrite(chat.format("mama"), "whatsapp") == chat.format("MAMA")


@pytest.mark.parametrize("text", ["03/01/2026, 8:15 pm - gedara giya\n", "mama\n03/01/2026, 8:15 pm - Amma: enna", ""])
def test_a_diary_or_a_quoted_message_is_plain_text(text):
    assert format_of("notes.txt", text.encode()) == "text"


def test_a_text_without_dates_is_refused_as_a_chat(rewrite):
    with pytest.raises(FileError, match="not a WhatsApp export"):
        rewrite("mama gedara yanawa", "whatsapp")
