"""Putting a course's videos in order in its playlist, while removing nothing from it."""

from collections.abc import Collection, Sequence

from lessonreel.base.findings import Problem
from lessonreel.publish.youtube_api import RefusedRequest, YouTubeApi

_NOT_READY = (404, 409)
_RETRIES = 5


def arrange(
    youtube: YouTubeApi, playlist: str, videos: Sequence[str], old: Collection[str]
) -> None:
    """`old` videos have been replaced, and go behind the course. Other videos are left alone.

    A new playlist or video may be refused at first. A refused item may have been added all the
    same, so each try starts from the list.
    """
    for failures in range(_RETRIES + 1):
        try:
            _arrange_once(youtube, playlist, videos, old)
            return
        except RefusedRequest as refusal:
            if refusal.status not in _NOT_READY:
                raise
            if failures == _RETRIES:
                raise Problem(
                    f"{refusal}; run the command again later. If you deleted the playlist or one"
                    " of its videos, remove its entry from published.json"
                ) from None
            youtube.back_off(failures, "the playlist is not ready")


def _arrange_once(
    youtube: YouTubeApi, playlist: str, videos: Sequence[str], old: Collection[str]
) -> None:
    items = list(
        youtube.items("playlistItems", part="snippet", playlistId=playlist, maxResults="50")
    )
    listed = [item["snippet"]["resourceId"]["videoId"] for item in items]
    item_ids = {video: item["id"] for video, item in zip(listed, items, strict=True)}

    def place(video: str, position: int) -> None:
        resource = {"kind": "youtube#video", "videoId": video}
        snippet = {"playlistId": playlist, "resourceId": resource, "position": position}
        if video in item_ids:
            youtube.write("PUT", "playlistItems", {"id": item_ids[video], "snippet": snippet})
            listed.remove(video)
        else:
            youtube.write("POST", "playlistItems", {"snippet": snippet})
        listed.insert(position, video)

    previous = -1
    for video in videos:
        if video not in listed:
            place(video, previous + 1)
        elif listed.index(video) < previous:
            place(video, previous)
        previous = listed.index(video)
    for video in [each for each in listed[:previous] if each in old]:
        place(video, len(listed) - 1)
