"""Reading back what became of a video, since YouTube accepts a request that it will not honour."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.publish.record import YouTubeVideo
from lessonreel.publish.youtube_api import YouTubeApi

AUDIT_WARNING = (
    "until Google has audited your Cloud project, YouTube may lock its uploads as private for good;"
    " try one lesson with --privacy unlisted first, or upload by hand from `package --to youtube`"
)
_FAILED = ("failed", "rejected")
_RETRIES = 3


def read_back(youtube: YouTubeApi, videos: Iterable[YouTubeVideo]) -> dict[str, Any]:
    """Corrects the record by YouTube's own account, and returns each status by the video's id."""
    by_id = {video.id: video for video in videos}
    statuses = youtube.statuses(list(by_id))
    for name, status in statuses.items():
        by_id[name].privacy = status["privacyStatus"]
    return statuses


def confirm(
    youtube: YouTubeApi,
    videos: Mapping[str, YouTubeVideo],
    privacy: str | None,
    save: Callable[[], None],
) -> None:
    """Raises `Problem` unless each lesson's video is there, with `privacy` if that is given."""
    save()
    for failures in range(_RETRIES + 1):
        statuses = read_back(youtube, videos.values())
        save()
        for label, video in videos.items():
            status = statuses.get(video.id, {})
            if status.get("uploadStatus") in _FAILED:
                video.video = ""
                save()
                cause = status.get("rejectionReason") or status.get("failureReason", "no reason")
                raise Problem(
                    f"YouTube rejected the video of {label} ({cause}); the next run sends it again"
                )
        unconfirmed = [
            (label, video)
            for label, video in videos.items()
            if video.id not in statuses or privacy not in (None, video.privacy)
        ]
        if not unconfirmed:
            return
        label, video = unconfirmed[0]
        if failures < _RETRIES:
            youtube.back_off(failures, f"YouTube does not yet show {label} as it was sent")
    if video.id not in statuses:
        raise Problem(f"YouTube does not list the video of {label}; look in YouTube Studio")
    raise locked(label, video)


def locked(label: str, video: YouTubeVideo) -> Problem:
    return Problem(
        f"YouTube keeps the video of {label} {video.privacy} (https://youtu.be/{video.id}), as it"
        " may when the Cloud project is unaudited. Upload by hand from `package --to youtube`; or,"
        " after an audit, remove the video's entry from published.json and run this again"
    )
