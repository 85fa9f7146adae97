"""What YouTube does with a request that it has accepted, and what it refuses for a while."""

from dataclasses import replace

import pytest

from lessonreel.base.findings import Problem
from tests.package.sample import RULE, UPDATE
from tests.publish.fake_youtube import error

pytestmark = pytest.mark.usefixtures("signed_in")
TITLES = [UPDATE.title, RULE.title]
LOCKED = r"keeps the video of lesson1 private \(https://youtu.be/video\d+\).*unaudited"


def test_the_lock_is_warned_of_before_the_first_upload_only(to_youtube, make):
    assert "may lock its uploads" in to_youtube(dry_run=True).splitlines()[0]
    assert "may lock its uploads" in to_youtube(make(UPDATE)).splitlines()[0]
    assert "may lock" not in to_youtube()


def test_a_locked_video_stops_the_uploads_and_is_not_recorded_as_public(
    to_youtube, youtube, state_file
):
    youtube.is_audited = False
    for _ in range(2):
        with pytest.raises(Problem, match=LOCKED):
            to_youtube(privacy="public")
        assert len(youtube.videos) == 1
        assert '"public"' not in state_file.read_text()


def test_a_private_upload_that_cannot_be_made_public_is_named(to_youtube, youtube):
    youtube.is_audited = False
    to_youtube()
    with pytest.raises(Problem, match=LOCKED):
        to_youtube(privacy="unlisted")


def test_a_lock_that_comes_late_is_seen_at_the_end_or_by_the_next_run(to_youtube, youtube):
    def lock_the_last(request):
        youtube.lock(list(youtube.videos.values())[-1])
        return youtube.answer(request)

    youtube.fail("POST", "playlists", lock_the_last)
    with pytest.raises(Problem, match="keeps the video of lesson2 private"):
        to_youtube(privacy="public")
    youtube.lock(youtube.playlist()[0])
    with pytest.raises(Problem, match=LOCKED):
        to_youtube(privacy="public")


def test_privacy_is_applied_to_what_was_changed_in_studio(to_youtube, youtube):
    to_youtube()
    for each in (youtube.videos | youtube.playlists).values():
        each["status"]["privacyStatus"] = "public"
    del youtube.videos[youtube.playlist()[1]["id"]]
    assert "no longer has the video of a-rule" in to_youtube(privacy="private")
    assert youtube.privacy() == {"private"}


def test_a_video_that_is_slow_to_be_listed_is_waited_for(to_youtube, youtube, waits):
    youtube.fail("GET", "videos", (200, {}, {"items": []}))
    assert "Done" in to_youtube(privacy="public")
    assert waits == [1]


def test_a_rejected_upload_is_named_and_sent_again_by_the_next_run(to_youtube, youtube, make):
    def reject(request):
        (video,) = youtube.videos.values()
        video["status"] |= {"uploadStatus": "rejected", "rejectionReason": "length"}
        return youtube.answer(request)

    youtube.fail("GET", "videos", reject)
    with pytest.raises(Problem, match=r"rejected the video of lesson1 \(length\)"):
        to_youtube(make(UPDATE))
    to_youtube(make(UPDATE))
    assert ["uploadStatus" in video["status"] for video in youtube.playlist()] == [False]


def test_the_limit_on_thumbnails_holds_up_no_lesson(to_youtube, youtube, waits):
    youtube.thumbnails_left = 0
    assert to_youtube().count("no more thumbnails for now") == 1
    assert (youtube.titles(), youtube.writes().count("POST thumbnails/set")) == (TITLES, 1)
    assert waits == []
    youtube.thumbnails_left = 2
    to_youtube()
    assert all("thumbnail" in video for video in youtube.playlist())


def test_a_new_playlist_is_waited_for(to_youtube, youtube, waits):
    youtube.playlist_delay = 2
    youtube.fail("POST", "playlistItems", error(409, "SERVICE_UNAVAILABLE"))
    to_youtube()
    assert (youtube.titles(), waits) == (TITLES, [1, 2, 4])


def test_an_item_that_was_added_although_refused_is_not_added_twice(to_youtube, youtube):
    """As porjo/youtubeuploader, issue 88, reports."""
    refusal = error(404, "videoNotFound")
    youtube.fail("POST", "playlistItems", lambda request: youtube.answer(request) and refusal)
    to_youtube()
    assert youtube.titles() == TITLES


def test_a_playlist_that_never_answers_is_named(to_youtube, youtube):
    youtube.playlist_delay = 100
    with pytest.raises(Problem, match="If you deleted the playlist"):
        to_youtube()


def test_new_titles_clear_nothing_that_was_set_in_studio(to_youtube, youtube, make):
    to_youtube(privacy="public")
    video, (playlist,) = youtube.playlist()[0], youtube.playlists.values()
    video["status"]["containsSyntheticMedia"] = True
    playlist["localizations"] = {"fr": {"title": "Machines"}}
    to_youtube(make(replace(UPDATE, title="A step"), RULE, title="Learners"), privacy="public")
    assert (video["snippet"]["title"], playlist["snippet"]["title"]) == ("A step", "Learners")
    assert video["status"].get("containsSyntheticMedia")
    assert playlist.get("localizations") == {"fr": {"title": "Machines"}}
