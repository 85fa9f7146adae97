"""YouTube's resumable upload, which survives a broken connection and a stopped command."""

from pathlib import Path
from typing import Any

import httpx

from lessonreel.base.findings import Problem
from lessonreel.publish.private import read_private, state_folder, write_private
from lessonreel.publish.service import UncertainFailure
from lessonreel.publish.youtube_api import UPLOADS, YouTubeApi
from lessonreel.store.keys import digest

CHUNK = 32 * 256 * 1024  # a multiple of 256 KiB
_GO_ON = 308
_EXPIRED = (404, 410)


class Upload:
    """An upload that can be resumed.

    Anyone with its address can write to it, so the address is kept in the user's folder and not in
    the course.
    """

    def __init__(
        self, youtube: YouTubeApi, file: Path, resource: dict[str, Any], *key: str
    ) -> None:
        self.youtube, self.file, self.resource = youtube, file, resource
        self.size = file.stat().st_size
        self._session = state_folder() / "uploads" / f"{digest(resource, *key)[:32]}.json"

    def run(self) -> str:
        """Gives the video's id."""
        url = read_private(self._session).get("url")
        response = self._ask(url) if url else None
        if url is None or response is None or response.status_code in _EXPIRED:
            url, response = self._begin(), None
        failures = 0
        while response is None or response.status_code == _GO_ON:
            start = _received(response)
            try:
                response = self._send_chunk(url, start)
                if response.status_code == _GO_ON and _received(response) <= start:
                    raise UncertainFailure("YouTube kept none of the last part")
                failures = 0
            except UncertainFailure as failure:
                self.youtube.back_off(failures, str(failure), failure.response)
                failures += 1
                response = self._ask(url)
        if response.status_code in _EXPIRED:
            raise Problem("YouTube dropped the upload; run the command again to start it afresh")
        if response.status_code == 400:
            self.forget()  # refused for good, so there is nothing to resume
        return str(self.youtube.reply(response)["id"])

    def forget(self) -> None:
        """Deletes the upload's address.

        Call this only once the video's id is recorded, because until then the address is the one
        way to learn the id.
        """
        self._session.unlink(missing_ok=True)

    def _begin(self) -> str:
        response = self.youtube.request(
            "POST",
            f"{UPLOADS}/videos",
            repeatable=True,
            params={
                "uploadType": "resumable",
                "part": "snippet,status",
                "notifySubscribers": False,
            },
            headers={
                "X-Upload-Content-Length": str(self.size),
                "X-Upload-Content-Type": "video/mp4",
            },
            json=self.resource,
        )
        self.youtube.require_success(response)
        url: str | None = response.headers.get("Location")
        if not url:
            raise Problem("YouTube gave no address to upload to")
        self.youtube.keep_secret(url)
        write_private(self._session, {"url": url})
        return url

    def _ask(self, url: str) -> httpx.Response:
        self.youtube.keep_secret(url)
        return self.youtube.request("PUT", url, headers={"Content-Range": f"bytes */{self.size}"})

    def _send_chunk(self, url: str, start: int) -> httpx.Response:
        with self.file.open("rb") as file:
            file.seek(start)
            chunk = file.read(CHUNK)
        span = f"bytes {start}-{start + len(chunk) - 1}/{self.size}"
        headers = {"Content-Range": span, "Content-Type": "video/mp4"}
        response = self.youtube.send("PUT", url, headers=headers, content=chunk)
        if self.youtube.is_throttled(response):
            raise UncertainFailure("YouTube is throttling requests", response)
        return response


def _received(response: httpx.Response | None) -> int:
    last = response.headers.get("Range", "").rpartition("-")[2] if response else ""
    return int(last) + 1 if last.isdecimal() else 0
