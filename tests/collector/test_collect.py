import sqlite3
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner
from werkzeug.serving import make_server

from tests.collector.youtube_mock import AUTHOR, CHANNEL, HANDLE, KEY, MockYouTube
from tests.support.server import free_port
from tools.collector import api
from tools.collector.command import main
from tools.corpora import read_lines
from tools.training.lattice.self_training import real_comments
from tools.training.lattice.streams import read_streams

VIDEO, SECOND = "video-00001", "video-00002"


@pytest.fixture
def youtube(monkeypatch):
    monkeypatch.setattr(api, "RETRY_SECONDS", (0, 0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    mock = MockYouTube()
    server = make_server("127.0.0.1", 0, mock)
    mock.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield mock
    server.shutdown()


@pytest.fixture
def collect(youtube, tmp_path):
    """Runs the command, and holds every run to never showing or saving the key, an author or a comment's ID."""

    def collect(*arguments, key=KEY):
        arguments = ["--api", youtube.url, "--data", str(tmp_path), *arguments]
        result = CliRunner().invoke(main, arguments, env={"YOUTUBE_API_KEY": key}, catch_exceptions=False)
        saved = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
        for secret in KEY, AUTHOR[1:], "UCauthor", "thread-":
            assert secret not in result.output and secret.encode() not in saved
        assert not [call for call in youtube.calls if KEY in call.url]
        return result

    return collect


@pytest.fixture
def lines(tmp_path):
    return lambda folder="singlish": list(read_lines(tmp_path / folder / "collected.txt"))


def threads(label, count, replies=0):
    return {
        f"thread-{label}{number}": [f"{label} {number} {reply}" for reply in range(replies + 1)]
        for number in range(count)
    }


def texts(*videos):
    return sorted(text for video in videos for thread in video.values() for text in thread)


def test_comments_are_sorted_by_script_into_what_the_training_tools_read(youtube, collect, lines, tmp_path):
    youtube.videos[VIDEO] = {
        "thread-1": ["මම ගෙදර යනවා bro", f'\u200b{AUTHOR} oya "enawada"\r\n<3', f"@{AUTHOR}"],
        "thread-2": ["நன்றி", "😀"],
    }
    result = collect(f"https://www.youtube.com/watch?v={VIDEO}&t=5s")
    assert (result.exit_code, result.stderr) == (0, f"Video {VIDEO}: 4 new comments.\n")
    assert real_comments(tmp_path) == {"singlish/collected.txt": ['oya "enawada" <3']}
    [stream] = read_streams(tmp_path)
    assert (stream.path, stream.counts()["ගෙදර"]) == ("sinhala/chat/collected.txt", 1)
    assert lines("other") == ["நன்றி", "😀"]


def test_every_page_and_reply_is_read_with_no_needless_call(youtube, collect, lines):
    youtube.videos[VIDEO] = threads("a", 200, replies=5) | threads("b", 1, replies=150)
    assert collect(VIDEO).exit_code == 0
    assert sorted(lines()) == texts(youtube.videos[VIDEO])
    assert [call.path for call in youtube.calls] == ["/commentThreads"] * 3 + ["/comments"] * 2


@pytest.mark.parametrize("channel", [HANDLE, CHANNEL])
def test_a_channel_is_read_past_its_closed_videos(youtube, collect, lines, channel):
    videos = {f"video-1{number:04}": threads(f"v{number}x", 1) for number in range(51)}
    youtube.videos = {VIDEO: "commentsDisabled", SECOND: "videoNotFound", **videos}
    result = collect(channel)
    assert result.exit_code == 0
    assert f"Video {VIDEO}: its comments are turned off." in result.stderr
    assert sorted(lines()) == texts(*videos.values())


@pytest.mark.parametrize(
    ("target", "message"), [(VIDEO, "turned off"), ("video-99999", "no such video"), ("@nobody", "no such channel")]
)
def test_a_named_target_that_cannot_be_read_fails_and_the_next_is_still_read(youtube, collect, lines, target, message):
    youtube.videos = {VIDEO: "commentsDisabled", SECOND: threads("a", 1)}
    result = collect(target, SECOND)
    assert (result.exit_code, lines()) == (1, ["a 0 0"])
    assert message in result.stderr


def test_a_channel_without_videos_is_no_fault(collect):
    result = collect(HANDLE)
    assert (result.exit_code, result.stderr) == (0, "The channel has no public videos.\n")


def test_a_small_quota_gets_everything_once_over_several_days(youtube, collect, lines):
    youtube.videos = {VIDEO: threads("a", 2, replies=250) | threads("b", 150), SECOND: threads("c", 3, replies=6)}
    for day in range(20):  # noqa: B007
        youtube.quota = 4  # The channel, its uploads, the page of threads, and one more.
        result = collect(HANDLE)
        if result.exit_code == 0:
            break
        assert "quota is spent" in result.stderr
    assert (result.exit_code, day > 5) == (0, True)
    assert sorted(lines()) == texts(*youtube.videos.values())


def test_a_page_token_that_has_expired_restarts_its_list(youtube, collect, lines):
    youtube.videos[VIDEO], youtube.quota = threads("a", 150), 1
    assert collect(VIDEO).exit_code == 1
    youtube.token_prefix, youtube.quota = "new", 10
    assert collect(VIDEO).exit_code == 0
    assert sorted(lines()) == texts(youtube.videos[VIDEO])


def test_a_finished_video_costs_nothing_until_again_adds_what_is_new_and_keeps_edits(youtube, collect, lines, tmp_path):
    youtube.videos[VIDEO] = threads("a", 2)
    collect(VIDEO)
    (tmp_path / "singlish/collected.txt").write_text("edited")
    youtube.videos[VIDEO] = threads("b", 1) | threads("a", 2, replies=1)
    assert (collect(VIDEO).exit_code, len(youtube.calls)) == (0, 1)
    assert collect(VIDEO, "--again").exit_code == 0
    assert lines() == ["edited", "b 0 0", "a 0 1", "a 1 1"]


def test_faults_that_pass_are_tried_again(youtube, collect, lines):
    youtube.videos[VIDEO] = threads("a", 1)
    youtube.faults = [(503, "html"), (403, "rateLimitExceeded"), (400, "processingFailure")]
    assert (collect(VIDEO).exit_code, lines()) == (0, ["a 0 0"])


@pytest.mark.parametrize("reason", ["processingFailure", "forbidden"])
def test_a_video_that_keeps_failing_is_left_for_the_next_run(youtube, collect, lines, reason):
    youtube.videos = {VIDEO: reason, SECOND: threads("b", 1)}
    assert (collect(HANDLE).exit_code, lines()) == (1, ["b 0 0"])
    youtube.videos[VIDEO] = threads("a", 1)
    assert (collect(HANDLE).exit_code, lines()) == (0, ["b 0 0", "a 0 0"])


@pytest.mark.parametrize(("faults", "status"), [([(404, "commentNotFound")], 0), ([(400, "processingFailure")] * 4, 1)])
def test_replies_that_are_gone_or_keep_failing_are_passed_over(youtube, collect, lines, faults, status):
    youtube.videos[VIDEO], youtube.faults = threads("a", 2, replies=6), [None, *faults]
    assert collect(VIDEO).exit_code == status
    assert set(texts(youtube.videos[VIDEO])) - set(lines()) == {"a 0 1"}


@pytest.mark.parametrize(
    ("fault", "message"),
    [((403, "forbidden"), "Consumer api_key:[key] was refused (forbidden)"), ((302, "html"), "HTTP 302")],
)
def test_a_refusal_or_redirect_stops_the_run_at_once(youtube, collect, fault, message):
    youtube.faults = [fault]
    result = collect(VIDEO, SECOND)
    assert (result.exit_code, len(youtube.calls)) == (1, 1)
    assert message in result.stderr


def test_a_lost_connection_is_named(youtube, collect):
    youtube.url = f"http://127.0.0.1:{free_port()}"
    assert "the API did not answer" in collect(VIDEO).stderr


@pytest.mark.parametrize(("target", "key"), [(VIDEO, None), (VIDEO, f"{KEY}\nx"), (VIDEO, f"“{KEY}”"), (KEY, KEY)])
def test_a_missing_or_misplaced_key_is_refused_before_any_call(youtube, collect, target, key):
    assert (collect(target, key=key).exit_code, youtube.calls) == (2, [])


def test_progress_from_a_later_release_is_refused(collect, tmp_path):
    with closing(sqlite3.connect(tmp_path / "collector.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    assert "collector.sqlite: it has format version 2" in collect(VIDEO).stderr
