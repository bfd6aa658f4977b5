import os
from io import BytesIO
from itertools import count, islice

import pytest

from liyanna.files import Layout, Source
from liyanna.files.output import whole_file
from liyanna.files.pieces import Slot
from liyanna.files.streaming import BATCH_TEXT, convert_pieces


def endless_lines(read):
    for number in count():
        read.append(number)
        yield Slot(f"line {number:95}", "")
        yield "\n"


def capitals(texts):
    return [text.upper() for text in texts]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_input_is_converted_in_order_and_read_only_a_little_ahead(jobs):
    read = []
    parts = convert_pieces(endless_lines(read), capitals, jobs)
    lines = "".join(islice(parts, 20)).splitlines()
    parts.close()
    assert lines == [f"LINE {number:95}" for number in range(20 * BATCH_TEXT // 100)]
    assert len(read) < 1.5 * len(lines)


@pytest.mark.parametrize(
    ("layout", "start", "record"),
    [
        (Layout("text"), "", "mama gedara "),
        (Layout("text"), "", "mama,gedara,"),
        (Layout("vtt"), "WEBVTT\n\n", "00:01.000 --> 00:02.000\nmama\n\n"),
        (Layout("whatsapp"), "", "1/2/26, 8:15 - a: mama\n"),
        (Layout("srt"), "", "1\n00:00:01,000 --> 00:00:02,000\nmama\n\n"),
        (Layout("csv", ("b",)), "a,b\n", "1,mama\n"),
        (Layout("jsonl", ("b",)), "", '{"b": "mama"}\n'),
    ],
)
def test_every_format_gives_output_before_it_has_read_the_file(layout, start, record):
    file = BytesIO((start + record * 100_000).encode())
    assert "MAMA" in next(convert_pieces(Source(file, layout).pieces(), capitals))
    assert file.tell() < len(file.getvalue()) / 10


def test_the_output_appears_only_when_whole(tmp_path):
    path = tmp_path / "out.txt"
    with whole_file(path) as file:
        file.write(b"new")
        assert not path.exists()
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("out.txt", b"new")]


def test_a_failure_leaves_the_old_output_and_no_draft(tmp_path):
    path = tmp_path / "out.txt"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("out.txt", b"old")]


def test_replacing_keeps_links_and_permissions(tmp_path):
    path, link = tmp_path / "private.txt", tmp_path / "link.txt"
    path.touch(0o600)
    link.symlink_to(path)
    with whole_file(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with whole_file(path) as file:
            file.write(b"new")
        assert (path.is_fifo(), reader.read()) == (True, b"new")
