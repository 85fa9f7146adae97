import json

import pytest

from lessonreel.base.findings import Problem
from lessonreel.publish import canvas as to_canvas
from lessonreel.publish import youtube as to_youtube


@pytest.mark.parametrize("platform", [to_canvas, to_youtube])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"format": 3, "anything": 1}', r"newer lessonreel \(format 3\)"),
        (b'<<<<<<< HEAD\n{"format": 1}', r"damaged \(Expecting value: line 1"),
        (b"", "damaged"),
        (b"\xff\xfe", "damaged"),
        (b"[]", r"damaged \(its top level"),
        (b'{"format": 1, "courses": {"a": {"youtube": {"videos": {"b": {}}}}}}', "videos.b.id"),
        (b'{"format": 1, "corses": {}}', "corses"),
    ],
)
def test_a_newer_or_damaged_record_is_refused_and_kept(
    platform, content, message, canvas, youtube, signed_in, make, state_file
):
    state_file.parent.mkdir()
    state_file.write_bytes(content)
    with pytest.raises(Problem, match=message):
        platform.publish(make(), state_file, dry_run=False, report=print)
    assert state_file.read_bytes() == content
    assert canvas.requests == youtube.requests == []


def test_both_platforms_share_one_file_as_git_may_check_it_out(
    canvas, youtube, signed_in, make, state_file
):
    to_canvas.publish(make(), state_file, dry_run=False, report=print)
    state_file.write_bytes(b"\xef\xbb\xbf" + state_file.read_bytes().replace(b"\n", b"\r\n"))
    to_youtube.publish(make(), state_file, dry_run=False, report=print)
    record = json.loads(state_file.read_bytes())
    assert (record["format"], set(record["courses"]["machines"])) == (2, {"canvas", "youtube"})
    assert list(state_file.parent.iterdir()) == [state_file]
