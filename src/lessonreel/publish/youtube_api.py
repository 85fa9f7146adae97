"""The YouTube Data API, as far as publishing a course needs it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import httpx

from lessonreel.base.findings import Problem
from lessonreel.publish.google_sign_in import access_token
from lessonreel.publish.record import Report
from lessonreel.publish.service import Service
from lessonreel.store.keys import digest

API_URL = "https://www.googleapis.com"
UPLOADS = "/upload/youtube/v3"
RESOURCES = "/youtube/v3"
_FIRST_TRACK_NAME = "Captions"  # which version 0.1 used in every language
_USED_UP = ("quotaExceeded", "dailyLimitExceeded", "uploadLimitExceeded")
_NO_THUMBNAILS = {
    "forbidden": "YouTube takes thumbnails once the channel is verified (youtube.com/verify)",
    "uploadRateLimitExceeded": "YouTube takes no more thumbnails for now; a later run sends them",
}
_MOST_IDS = 50


class RefusedRequest(Problem):
    """YouTube's answer to a request that it did not take."""

    def __init__(self, message: str, response: httpx.Response) -> None:
        super().__init__(message)
        self.status, self.reason = response.status_code, _reason(response)


class YouTubeApi(Service):
    name = "YouTube"

    def __init__(self, report: Report) -> None:
        token = access_token(report)
        super().__init__(API_URL, report)
        self.use_token(token)

    def send(self, method: str, url: str, *, signed: bool = True, **options: Any) -> httpx.Response:
        response = super().send(method, url, signed=signed, **options)
        if response.status_code == 401:  # an access token lasts an hour, and an upload may not
            self.use_token(access_token(self.report))
            response = super().send(method, url, signed=signed, **options)
        return response

    def is_throttled(self, response: httpx.Response) -> bool:
        reason = _reason(response)
        if reason in _USED_UP or reason in _NO_THUMBNAILS:
            return False
        return reason.lower().endswith("ratelimitexceeded") or super().is_throttled(response)

    def cause(self, response: httpx.Response) -> str:
        if _reason(response) in _USED_UP:
            return "today's quota is used up; run the command again tomorrow, and it will resume"
        return str(response.json()["error"]["message"])

    def require_success(self, response: httpx.Response) -> None:
        try:
            super().require_success(response)
        except Problem as problem:
            raise RefusedRequest(str(problem), response) from None

    def items(self, kind: str, **query: str) -> Iterator[Any]:
        """Every page of a list."""
        while True:
            page = self.call("GET", f"{RESOURCES}/{kind}", params=query)
            yield from page.get("items", ())
            if not page.get("nextPageToken"):
                return
            query["pageToken"] = page["nextPageToken"]

    def write(self, method: str, kind: str, resource: dict[str, Any]) -> Any:
        parts = ",".join(part for part in resource if part != "id")
        return self.call(method, f"{RESOURCES}/{kind}", params={"part": parts}, json=resource)

    def change(self, kind: str, name: str, parts: dict[str, dict[str, str]]) -> None:
        """An update clears what it leaves out, such as the tags added in YouTube Studio."""
        if kind == "playlists":  # which lose their translations even if that part is not named
            parts = {**parts, "localizations": {}}
        found = next(self.items(kind, part=",".join(parts), id=name), None)
        if found is None:
            raise Problem(
                f"YouTube no longer has {name} among your {kind}; to send it anew, remove its"
                " entry from published.json"
            )
        merged = {part: found.get(part, {}) | fields for part, fields in parts.items()}
        if merged.get("status", {}).get("privacyStatus", "private") != "private":
            merged["status"].pop("publishAt", None)  # only a private video may be scheduled
        self.write("PUT", kind, {"id": name} | {part: to for part, to in merged.items() if to})

    def statuses(self, videos: Sequence[str]) -> dict[str, Any]:
        """The status of each of those videos that YouTube has."""
        batches = (videos[start : start + _MOST_IDS] for start in range(0, len(videos), _MOST_IDS))
        return {
            video["id"]: video["status"]
            for batch in batches
            for video in self.items("videos", part="status", id=",".join(batch))
        }

    def channel(self) -> str:
        mine = next(self.items("channels", part="id", mine="true"), None)
        if mine is None:
            raise Problem("this Google account has no YouTube channel; make one at youtube.com")
        return str(mine["id"])

    def set_captions(self, video: str, language: str, name: str, captions: bytes) -> None:
        snippet = {"videoId": video, "language": language, "name": name}
        ours = [
            track["id"]
            for track in self.items("captions", part="snippet", videoId=video)
            if track["snippet"]["language"] == language
            and track["snippet"]["name"] in (name, _FIRST_TRACK_NAME)
        ]
        about = {"id": ours[0]} if ours else {"snippet": snippet}
        boundary = digest(captions)[:40].encode()  # which the captions cannot contain
        sections = (
            (b"application/json; charset=UTF-8", json.dumps(about).encode()),
            (b"application/octet-stream", captions),
        )
        body = b"".join(
            b"--%b\r\nContent-Type: %b\r\n\r\n%b\r\n" % (boundary, *s) for s in sections
        )
        self.call(
            "PUT" if ours else "POST",
            f"{UPLOADS}/captions",
            params={"uploadType": "multipart", "part": ",".join(about)},
            headers={"Content-Type": f"multipart/related; boundary={boundary.decode()}"},
            content=body + b"--%b--\r\n" % boundary,
        )

    def set_thumbnail(self, video: str, jpeg: bytes) -> str:
        """Sets the thumbnail, or returns why the channel can have no more of them now."""
        response = self.request(
            "POST",
            f"{UPLOADS}/thumbnails/set",
            repeatable=True,
            params={"uploadType": "media", "videoId": video},
            headers={"Content-Type": "image/jpeg"},
            content=jpeg,
        )
        if refusal := _NO_THUMBNAILS.get(_reason(response)):
            return refusal
        self.require_success(response)
        return ""


def _reason(response: httpx.Response) -> str:
    try:
        return str(response.json()["error"]["errors"][0]["reason"])
    except (ValueError, LookupError, TypeError):
        return ""
