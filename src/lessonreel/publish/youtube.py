"""Publishing to YouTube: each video with its captions, thumbnail and chapters, in a playlist."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.package.labels import labels_of
from lessonreel.package.youtube import listing, notes, thumbnail, video_listing
from lessonreel.publish.record import (
    PublishingRecord,
    Report,
    YouTubePlaylist,
    YouTubeVideo,
    merged_order,
    open_record,
)
from lessonreel.publish.youtube_api import RefusedRequest, YouTubeApi
from lessonreel.publish.youtube_playlist import arrange
from lessonreel.publish.youtube_status import AUDIT_WARNING, confirm, locked, read_back
from lessonreel.publish.youtube_upload import Upload
from lessonreel.store.keys import digest, file_digest
from lessonreel.timeline.built import BuiltCourse, BuiltLesson

_EDUCATION = "27"
_Step = tuple[str, Callable[[], None]]


def publish(
    course: BuiltCourse,
    state_file: Path,
    *,
    dry_run: bool,
    report: Report,
    privacy: str | None = None,
) -> None:
    """Sends what `state_file` does not show as sent. A dry run needs no sign-in and no network.

    Without `privacy` ("private", "unlisted" or "public"), uploads are private and what is
    already there stays as it is.
    """
    with open_record(course, state_file, report) as record, ExitStack() as connection:
        run = _Publisher(record, connection, report, privacy)
        if privacy and not dry_run and run.there.videos:
            run.correct_privacy()
        steps = list(run.steps())
        if not run.there.videos:
            report(f"note: {AUDIT_WARNING}")
        for label, action in steps:
            report(f"{'Would send' if dry_run else 'Sending'} {label}")
            if not dry_run:
                action()
                record.save()
        if run.touched:  # YouTube may lock or reject a video a while after it arrived
            confirm(run.youtube, run.touched, privacy, record.save)
        if not steps:
            report("Nothing to send: YouTube is up to date")
        elif run.there.playlist and not dry_run:
            report(f"Done: https://www.youtube.com/playlist?list={run.there.playlist.id}")
        for note in notes(course) if steps else ():
            report(f"note: {note}")


class _Publisher:
    """One run of publishing. It plans its steps from the record, and updates that after each."""

    def __init__(
        self, record: PublishingRecord, connection: ExitStack, report: Report, privacy: str | None
    ) -> None:
        self.record, self.course, self.there = record, record.course, record.published.youtube
        self.connection, self.report, self.privacy = connection, report, privacy
        self.there.order = merged_order(self.there.order, self.course)
        self.touched: dict[str, YouTubeVideo] = {}
        self.takes_thumbnails = True

    @cached_property
    def youtube(self) -> YouTubeApi:
        youtube = self.connection.enter_context(YouTubeApi(self.report))
        channel = youtube.channel()
        if self.there.channel not in ("", channel):
            raise Problem(
                f"this course was published to the channel {self.there.channel}, but you are"
                f" signed in to {channel}; sign in again"
            )
        self.there.channel = channel
        return youtube

    def correct_privacy(self) -> None:
        """YouTube or the teacher may have changed it since it was recorded."""
        statuses = read_back(self.youtube, self._videos())
        for name, video in self.there.videos.items():
            if video.id not in statuses:
                self.report(f"note: YouTube no longer has the video of {name}")
        if playlist := self.there.playlist:
            for found in self.youtube.items("playlists", part="status", id=playlist.id):
                playlist.privacy = found["status"]["privacyStatus"]
        self.record.save()

    def steps(self) -> Iterator[_Step]:
        any_upload = False
        for lesson in self.course.lessons:
            name, label = lesson.timeline.id, lesson.folder.name
            text, video = video_listing(lesson.timeline), file_digest(lesson.folder / "video.mp4")
            language = self.course.language_of(lesson)
            snippet = {"title": text.title, "description": text.description}
            snippet |= {"defaultLanguage": language, "defaultAudioLanguage": language}
            sent = self.there.videos.get(name)
            if sent is None or sent.video != video:
                again = " (changed, so under a new address)" if sent else ""
                upload = partial(self._upload, lesson, video, snippet)
                yield f"the video of {label}, as {self.privacy or 'private'}{again}", upload
                sent, any_upload = None, True
            captions, picture = (lesson.folder / "captions.srt").read_bytes(), thumbnail(lesson)
            if captions and (sent is None or sent.captions != digest(captions, language)):
                yield f"the captions of {label}", partial(self._caption, lesson, captions)
            if sent is None or sent.thumbnail != digest(picture):
                yield f"the thumbnail of {label}", partial(self._illustrate, name, picture)
            if sent and self._differs(sent, snippet):
                yield f"the details of {label}", partial(self._revise, label, sent, snippet)
        yield from self._playlist_steps(any_upload)

    def _playlist_steps(self, any_upload: bool) -> Iterator[_Step]:
        text, sent = listing(self.course.title, self.course.description), self.there.playlist
        snippet = {"title": text.title, "description": text.description}
        if sent is None:
            yield f"the playlist, as {self.privacy or 'private'}", partial(self._start, snippet)
        elif self._differs(sent, snippet):
            yield "the playlist's details", partial(self._describe, "playlists", sent, snippet)
        if any_upload or sent is None or sent.videos != [each.id for each in self._videos()]:
            yield "the playlist's order", self._arrange

    def _differs(self, sent: YouTubeVideo | YouTubePlaylist, snippet: dict[str, str]) -> bool:
        return sent.details != digest(snippet) or self.privacy not in (None, sent.privacy)

    def _videos(self) -> list[YouTubeVideo]:
        return [self.there.videos[name] for name in self.there.order if name in self.there.videos]

    def _upload(self, lesson: BuiltLesson, video: str, snippet: dict[str, str]) -> None:
        name, privacy = lesson.timeline.id, self.privacy or "private"
        resource = {
            "snippet": {**snippet, "categoryId": _EDUCATION},
            "status": {"privacyStatus": privacy},
        }
        file = lesson.folder / "video.mp4"
        upload = Upload(self.youtube, file, resource, self.there.channel, name, video)
        old = self.there.videos.get(name)
        self.there.videos[name] = YouTubeVideo(
            id=upload.run(),
            replaces=[*old.replaces, old.id] if old else [],
            privacy=privacy,
            video=video,
            details=digest(snippet),
        )
        self.record.save()
        upload.forget()
        if old:
            self.report(
                f"note: the old video, https://youtu.be/{old.id}, is still there; hide or delete"
                " it in YouTube Studio"
            )
        self._confirm(lesson.folder.name, self.there.videos[name])

    def _revise(self, label: str, sent: YouTubeVideo, snippet: dict[str, str]) -> None:
        try:
            self._describe("videos", sent, snippet)
        except RefusedRequest as refusal:
            if refusal.reason != "forbiddenPrivacySetting":
                raise
            raise locked(label, sent) from None
        self._confirm(label, sent)

    def _confirm(self, label: str, sent: YouTubeVideo) -> None:
        """Checks each video at once, so that one which is locked stops the uploads after it."""
        self.touched[label] = sent
        confirm(self.youtube, {label: sent}, self.privacy, self.record.save)

    def _caption(self, lesson: BuiltLesson, captions: bytes) -> None:
        sent, language = self.there.videos[lesson.timeline.id], self.course.language_of(lesson)
        track = labels_of(self.course, lesson).captions
        self.youtube.set_captions(sent.id, language, track, captions)
        sent.captions = digest(captions, language)

    def _illustrate(self, name: str, picture: bytes) -> None:
        if not self.takes_thumbnails:
            return
        sent = self.there.videos[name]
        if refusal := self.youtube.set_thumbnail(sent.id, picture):
            self.report(f"note: {refusal}")
            self.takes_thumbnails = False
        else:
            sent.thumbnail = digest(picture)

    def _describe(
        self, kind: str, sent: YouTubeVideo | YouTubePlaylist, snippet: dict[str, str]
    ) -> None:
        parts = {"snippet": snippet}
        # Not every part of a status can be read and sent back, so it is left alone if it can be.
        if self.privacy and self.privacy != sent.privacy:
            parts["status"] = {"privacyStatus": self.privacy}
        self.youtube.change(kind, sent.id, parts)
        sent.details, sent.privacy = digest(snippet), self.privacy or sent.privacy

    def _start(self, snippet: dict[str, str]) -> None:
        privacy = self.privacy or "private"
        resource = {"snippet": snippet, "status": {"privacyStatus": privacy}}
        name = self.youtube.write("POST", "playlists", resource)["id"]
        self.there.playlist = YouTubePlaylist(id=name, privacy=privacy, details=digest(snippet))

    def _arrange(self) -> None:
        playlist, videos = self.there.playlist, self._videos()
        assert playlist is not None
        current = [video.id for video in videos]
        arrange(self.youtube, playlist.id, current, {old for v in videos for old in v.replaces})
        playlist.videos = current
