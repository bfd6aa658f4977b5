import pytest

from liyanna.files import FileError, texts_in
from tests.support.files import source

CUES = """\
1
00:00:01,000 --> 00:00:02,500 X1:40 X2:600
{{\\an8}}<font color="red" face="arial">{}</font>&nbsp;<i>{}</i>
- {}

2
00:00:03.000-->00:00:04.000
{}
3
00:00:05,000 --> 00:00:06,000
{}
"""
TEXTS = ["mama", "gedara", "yanawa\ufffc", "a <3 b --> c", "{hari}"]


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("made by amal\n\n", "\n")])
def test_only_the_words_of_the_cues_change(rewrite, start, line_end):
    def subtitles(texts):
        return start + CUES.format(*texts).replace("\n", line_end)

    assert rewrite(subtitles(TEXTS), "srt") == subtitles(map(str.upper, TEXTS))


def test_a_cue_is_one_text_across_its_tags_and_lines():
    cue = b"1\n00:00:01,000 --> 00:00:02,000\nmama <b>gedara</b>\nyanawa"
    assert texts_in(source(cue, "srt")) == ["mama \ufffcgedara\ufffc\nyanawa"]


def test_a_new_text_cannot_end_the_cue_or_lose_a_tag(rewrite):
    timing = "1\n00:00:01,000 --> 00:00:02,000\n"
    assert rewrite(f"{timing}mama\n", "srt", change=lambda _: "a\n\nb") == f"{timing}a\nb\n"
    with pytest.raises(FileError, match="places for 0 tags, and the original has 2"):
        rewrite(f"{timing}<i>mama</i>\n", "srt", change=lambda _: "a")


def test_a_file_without_timings_is_refused(rewrite):
    with pytest.raises(FileError, match="not SRT subtitles"):
        rewrite("mama gedara yanawa\n", "srt")


WEB_CUES = """\
WEBVTT - mage nama
Kind: captions

STYLE
::cue(.kaha) {{ color: yellow }}

NOTE mehema
liyanna epa

palamu
00:01.000 --> 00:02.000 line:0
<v.loud Loku Mama>{}</v> &amp; <c.kaha>{}</c>
{}

00:00:03.000 --> 00:00:04.000
{space}
{}<00:00:03.500><c> {}</c>
{space}
dewana
00:00:05.000 --> 00:00:06.000
{}
{space}
NOTE iwarai
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_what_the_cues_of_webvtt_say_changes(rewrite, line_end):
    def subtitles(texts):
        return WEB_CUES.format(*texts, space=" ").replace("\n", line_end)

    texts = ["mama", "gedara", "a <3 & b", "api", "yamu", "hari"]
    assert rewrite(subtitles(texts), "vtt") == subtitles(map(str.upper, texts))


def test_a_new_text_cannot_become_webvtt_markup(rewrite):
    timing = "WEBVTT\n\n00:01.000 --> 00:02.000\n"
    assert rewrite(f"{timing}mama", "vtt", change=lambda _: "<b> --> &") == f"{timing}&lt;b> --&gt; &amp;"


def test_one_kind_of_subtitles_is_not_read_as_the_other(rewrite):
    with pytest.raises(FileError, match="not WebVTT"):
        rewrite(CUES, "vtt")
    with pytest.raises(FileError, match="these are WebVTT"):
        rewrite(WEB_CUES, "srt")
