import json
import logging
import random
from dataclasses import replace

import pytest

from lessonreel.base.findings import Problem
from lessonreel.publish import youtube_upload
from lessonreel.publish.google_sign_in import sign_in
from tests.package.sample import RULE, UNSAFE, UPDATE, timeline
from tests.publish.fake_youtube import error

TITLES = ["One update", "A model is a rule"]
PIECE = 256 * 1024


@pytest.fixture
def run(to_youtube):
    return to_youtube


@pytest.fixture
def large(make, monkeypatch):
    """A course whose one video takes four chunks, and that video."""
    monkeypatch.setattr(youtube_upload, "CHUNK", PIECE)
    course, data = make(UPDATE), random.Random(1).randbytes(3 * PIECE + 1000)
    (course.lessons[0].folder / "video.mp4").write_bytes(data)
    return course, data


def test_a_dry_run_needs_no_sign_in_and_changes_nothing(run, youtube, state_file):
    assert run(dry_run=True).count("Would send") == 8
    assert (youtube.requests, state_file.exists()) == ([], False)
    with pytest.raises(Problem, match="not signed in to YouTube"):
        run()


def test_signing_in_keeps_the_credentials_for_the_user_alone(run, youtube, tmp_path, capfd):
    client, lines = tmp_path / "client.json", []
    client.write_text(
        json.dumps({"installed": {"client_id": "app", "client_secret": "app-secret"}})
    )
    sign_in(client, lines.append)
    assert youtube.asked["scope"].endswith("youtube.force-ssl")
    assert (tmp_path / "config/youtube.json").stat().st_mode & 0o777 == 0o600
    assert "secret" not in "".join([*lines, *capfd.readouterr()])
    run()
    assert youtube.titles() == TITLES
    youtube.consent = {"error": "access_denied"}
    with pytest.raises(Problem, match="not signed in: access_denied"):
        sign_in(client, lines.append)
    client.write_text('{"web": {}}')
    with pytest.raises(Problem, match="'Desktop app'"):
        sign_in(client, lines.append)


@pytest.mark.parametrize(
    "reply",
    [
        None,
        (400, {}, {"error": "invalid_grant", "error_description": "4/code-secret app-secret"}),
        (200, {}, {"access_token": "ya29.secret"}),
        (200, {}, {"access_token": "ya29.secret", "refresh_token": "1//secret", "scope": "less"}),
        (307, {"Location": "/token"}, {}),
        (503, {}, b"<html>"),
    ],
)
def test_a_failed_sign_in_tells_no_secret_and_stores_nothing(youtube, tmp_path, reply):
    client = tmp_path / "client.json"
    client.write_text('{"installed": {"client_id": "app", "client_secret": "app-secret"}}')
    youtube.fail("POST", "/token", reply)
    with pytest.raises(Problem, match="Google") as problem:
        sign_in(client, print)
    assert "secret" not in str(problem.value)
    assert len(youtube.requests) == 1
    assert not (tmp_path / "config/youtube.json").exists()


def test_credentials_that_the_first_release_stored_still_work(run, youtube, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/youtube.json").write_text(
        '{"client_id": "app", "client_secret": "app-secret", "refresh_token": "1//secret"}'
    )
    run()
    assert youtube.titles() == TITLES


@pytest.mark.usefixtures("signed_in")
class TestSignedIn:
    def test_all_arrives_private_and_a_second_run_sends_nothing(
        self, run, youtube, make, state_file, caplog
    ):
        caplog.set_level(logging.INFO)
        output = run()
        assert (youtube.titles(), youtube.privacy()) == (TITLES, {"private"})
        first, folder = youtube.playlist()[0], make().lessons[0].folder
        assert first["data"] == (folder / "video.mp4").read_bytes()
        assert first["snippet"]["description"].endswith("0:00 Downhill\n0:14 The step\n0:28 Recap")
        assert "thumbnail" in first
        assert (
            next(iter(youtube.captions.values()))["text"] == (folder / "captions.srt").read_bytes()
        )
        assert "secret" not in output + state_file.read_text() + caplog.text
        assert "Nothing to send" in run()
        assert youtube.requests == []

    def test_after_an_edit_only_its_part_is_sent(self, run, youtube, make):
        run()
        youtube.playlist()[0]["snippet"]["tags"] = ["added in Studio"]
        course = make(replace(UPDATE, title="A single step"), RULE)
        run(course)
        assert youtube.writes() == ["PUT videos"]
        assert youtube.titles()[0] == "A single step"
        assert youtube.playlist()[0]["snippet"]["tags"] == ["added in Studio"]
        (course.lessons[1].folder / "captions.srt").write_bytes(b"mended")
        run(course)
        assert youtube.writes() == ["PUT captions"]
        assert [track["text"] == b"mended" for track in youtube.captions.values()] == [False, True]

    def test_a_changed_video_takes_the_old_ones_place_and_nothing_is_deleted(
        self, run, youtube, make
    ):
        course = make(UPDATE, RULE, timeline("third", "Third"))
        run(course)
        old = youtube.playlist()[0]
        (course.lessons[0].folder / "video.mp4").write_bytes(b"drawn again")
        assert f"youtu.be/{old['id']}, is still there" in run(course)
        assert youtube.writes().count("POST videos") == 1
        assert youtube.titles() == [*TITLES, "Third", "One update"]  # read over two pages
        assert (youtube.playlist()[0]["data"], youtube.playlist()[3]) == (b"drawn again", old)

    def test_the_playlist_follows_the_course_even_when_one_lesson_is_chosen(
        self, run, youtube, make
    ):
        third = timeline("third", "Third")
        for lessons, order in [
            ((UPDATE, RULE), TITLES),
            ((third,), [*TITLES, "Third"]),
            ((third, RULE, UPDATE), ["Third", *TITLES[::-1]]),
            ((RULE,), ["Third", *TITLES[::-1]]),
        ]:
            run(make(*lessons))
            assert youtube.titles() == order
        assert (len(youtube.videos), len(youtube.playlists)) == (3, 1)

    def test_privacy_changes_only_when_asked(self, run, youtube):
        run()
        run(privacy="unlisted")
        assert youtube.writes() == ["PUT videos", "PUT videos", "PUT playlists"]
        assert "Nothing to send" in run()
        assert youtube.privacy() == {"unlisted"}

    def test_hostile_text_is_accepted(self, run, youtube, make):
        assert "refuses < and >" in run(make(UNSAFE, title=UNSAFE.title))
        assert youtube.titles()[0].endswith("＜/script＞＜img src=x onerror=alert(1)＞ Ωж漢")

    def test_a_broken_upload_goes_on_from_the_last_byte_kept(self, run, youtube, large, waits):
        course, data = large
        ask = youtube.answer
        faults = [None, ask, youtube.cut_off(1000), ask, (503, {}, b""), ask, ask]
        youtube.fail("PUT", "/session", *faults, (429, {"Retry-After": 9}, b""))
        run(course)
        assert [video["data"] == data for video in youtube.sessions.values()] == [True]
        assert waits == [1, 2, 4, 9]

    @pytest.mark.parametrize("chunks", [2, 3])
    def test_a_stopped_upload_resumes_in_the_next_run(self, chunks, run, youtube, large, tmp_path):
        """After three whole chunks, the last arrives too, and only its reply is lost."""
        course, data = large
        youtube.fail("PUT", "/session", *[youtube.answer] * chunks, youtube.cut_off(), *[None] * 8)
        with pytest.raises(Problem, match="it will resume") as stopped:
            run(course)
        assert "secret" not in str(stopped.value)
        (session,) = (tmp_path / "state/uploads").iterdir()
        assert session.stat().st_mode & 0o777 == 0o600
        run(course)
        resent = sum(len(r.body) for r in youtube.requests if r.path.startswith("/session"))
        assert resent == (1000 if chunks == 2 else 0)
        assert [video["data"] == data for video in youtube.videos.values()] == [True]
        assert not session.exists()

    def test_an_expired_session_starts_afresh(self, run, youtube, large):
        course, data = large
        youtube.fail("PUT", "/session", youtube.answer, *[None] * 9)
        with pytest.raises(Problem):
            run(course)
        youtube.sessions.clear()
        run(course)
        assert youtube.playlist()[0]["data"] == data

    def test_throttling_and_an_expired_token_are_ridden_out(self, run, youtube, waits):
        youtube.fail("POST", "captions", error(403, "userRateLimitExceeded"), error(429, "slow"))
        youtube.fail("PUT", "/session", error(401, "authError"))
        run()
        assert (waits, len(youtube.captions), youtube.titles()) == ([1, 2], 2, TITLES)

    def test_a_spent_quota_stops_at_once_and_the_next_day_resumes(self, run, youtube, waits):
        youtube.fail("POST", "captions", youtube.answer, error(403, "quotaExceeded"))
        with pytest.raises(Problem, match="again tomorrow"):
            run()
        run()
        assert "POST videos" not in youtube.writes()
        assert (waits, len(youtube.captions), youtube.titles()) == ([], 2, TITLES)

    def test_a_lost_reply_makes_no_second_copy(self, run, youtube):
        youtube.fail("POST", "playlistItems", lambda request: youtube.answer(request) and None)
        with pytest.raises(Problem, match="connection to 127"):
            run()
        run()
        assert youtube.titles() == TITLES

    def test_a_channel_without_thumbnails_gets_them_once_it_may(self, run, youtube):
        youtube.fail("POST", "thumbnails", error(403, "forbidden"))
        assert "once the channel is verified" in run()
        run()
        assert youtube.writes() == ["POST thumbnails/set"] * 2

    def test_wrong_credentials_are_named_but_not_shown(self, run, youtube, make, monkeypatch):
        run(make(UPDATE))
        youtube.channel = "UC-private"
        with pytest.raises(Problem, match="UC-teacher, but you are signed in to UC-private"):
            run()
        monkeypatch.setenv("YOUTUBE_REFRESH_TOKEN", "1//revoked")
        with pytest.raises(Problem, match="sign in again") as refused:
            run()
        assert "revoked" not in str(refused.value)
        assert youtube.writes() == []
