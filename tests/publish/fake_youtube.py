"""Google's sign-in and YouTube, after their documents.

"The reference" is googleapiclient/discovery_cache/documents/youtube.v3.json, revision 20261204, in
googleapis/google-api-python-client. Where accounts differ, this takes the harsher one.
"""

import base64
import hashlib
import json
import re
from copy import deepcopy
from itertools import count
from threading import Thread

import httpx

from tests.publish.fake import Fake, parts

PAGE_SIZE = 2
PRIVATE = (None, "private")


def error(status, reason):
    return status, {}, {"error": {"message": reason, "errors": [{"reason": reason}]}}


class FakeYouTube(Fake):
    credentials = {"client_id": "app", "client_secret": "app-secret", "refresh_token": "1//secret"}

    def __init__(self):
        super().__init__()
        self.numbers = count(1)
        self.token, self.channel = None, "UC-teacher"
        self.videos, self.playlists, self.captions, self.sessions = {}, {}, {}, {}
        self.items = []
        self.consent = {"code": "4/code-secret"}
        # Help article 7300965 and older editions of videos.insert: an unaudited project's uploads
        # are locked as private. The reference now says that they are not (privacyStatus).
        self.is_audited = True
        self.thumbnails_left = 100
        self.playlist_delay = 0

    def browse(self, url):
        """The teacher's browser, after a stray request that knows no `state`."""
        self.asked = httpx.URL(url).params

        def come_back():
            for query in ({"code": "forged"}, {**self.consent, "state": self.asked["state"]}):
                httpx.get(self.asked["redirect_uri"], params=query)

        Thread(target=come_back).start()

    def grant(self, form):
        expected = dict(self.credentials)
        if form["grant_type"] == "authorization_code":
            challenge = hashlib.sha256(form["code_verifier"].encode()).digest()
            assert (
                base64.urlsafe_b64encode(challenge).decode() == self.asked["code_challenge"] + "="
            )
            del expected["refresh_token"]
            expected |= {"code": self.consent["code"], "redirect_uri": self.asked["redirect_uri"]}
        if not expected.items() <= form.items():
            return 400, {}, {"error": "invalid_grant", "error_description": f"Bad: {form}"}
        self.token = f"ya29.secret{next(self.numbers)}"
        return 200, {}, {"access_token": self.token, "refresh_token": "1//secret"}

    def answer(self, request):
        if request.path == "/token":
            return self.grant(request.form)
        if request.headers["Authorization"] != f"Bearer {self.token}":
            return error(401, "authError")
        if request.path.startswith("/session"):
            return self.receive(request)
        kind = request.path.partition("/youtube/v3/")[2]
        if kind == "playlistItems" and self.playlist_delay:
            # The reference is silent on this; other clients retry a playlist's 404 and 409.
            self.playlist_delay -= 1
            is_read = request.method == "GET"
            return error(404, "playlistNotFound") if is_read else error(409, "SERVICE_UNAVAILABLE")
        if request.method == "GET":
            return 200, {}, self.page(kind, request.query)
        if request.path.startswith("/upload"):
            return self.upload(kind, request)
        body = json.loads(request.body)
        assert set(request.query["part"].split(",")) == set(body) - {"id"}
        assert not set("<>") & set(json.dumps(body))
        if kind == "playlistItems":
            position = body["snippet"]["position"]
            self.items = [item for item in self.items if item["id"] != body.get("id")]
            assert 0 <= position <= len(self.items)
            self.items.insert(position, {"id": f"item{next(self.numbers)}", **body})
            return 200, {}, self.items[position]
        if kind == "videos":
            return self.update_video(self.videos[body["id"]], body)
        body.setdefault("id", f"PL{next(self.numbers)}")
        playlist = self.playlists.setdefault(body["id"], {})
        playlist.pop("localizations", None)  # the reference, playlists.update: even if not named
        playlist.update(body)
        return 200, {}, body

    def update_video(self, video, body):
        """The reference, videos.update: each named part is replaced whole.

        It excepts containsSyntheticMedia, which daiki-beppu/youtube-automation, pull request 607,
        does not.
        """
        assert {"title", "categoryId"} <= set(body["snippet"])
        if video.get("locked") and body.get("status", {}).get("privacyStatus") not in PRIVATE:
            return error(403, "forbiddenPrivacySetting")
        video.update(body)
        return 200, {}, body

    def page(self, kind, query):
        found = {
            "channels": [{"id": self.channel}],
            "playlistItems": self.items,
            "captions": [
                c for c in self.captions.values() if c["snippet"]["videoId"] == query.get("videoId")
            ],
            "videos": [
                v for v in self.videos.values() if v["id"] in query.get("id", "").split(",")
            ],
            "playlists": [p for p in self.playlists.values() if p["id"] == query.get("id")],
        }[kind]
        start, wanted = int(query.get("pageToken", 0)), ["id", *query["part"].split(",")]
        items = [
            {part: deepcopy(each[part]) for part in wanted if part in each}
            for each in found[start : start + PAGE_SIZE]
        ]
        for item in items:  # the reference, VideoStatus: videos.list does not return it
            item.get("status", {}).pop("containsSyntheticMedia", None)
        more = {"nextPageToken": str(start + PAGE_SIZE)} if found[start + PAGE_SIZE :] else {}
        return {"items": items, **more}

    def upload(self, kind, request):
        if kind == "videos":
            assert (request.query["uploadType"], request.query["notifySubscribers"]) == (
                "resumable",
                "false",
            )
            assert not set(b"<>") & set(request.body)
            path = f"/session-secret{next(self.numbers)}"
            size = int(request.headers["X-Upload-Content-Length"])
            self.sessions[path] = {"size": size, "data": b"", **json.loads(request.body)}
            return 200, {"Location": self.origin + path}, b""
        if kind == "thumbnails/set":
            assert request.body.startswith(b"\xff\xd8")
            if not self.thumbnails_left:  # Google's list of errors, thumbnails.set
                return error(429, "uploadRateLimitExceeded")
            self.thumbnails_left -= 1
            self.videos[request.query["videoId"]]["thumbnail"] = request.body
            return 200, {}, {}
        about, text = (part.get_payload(decode=True) for part in parts(request))
        about = json.loads(about)
        if request.method == "POST":
            if any(about["snippet"] == each["snippet"] for each in self.captions.values()):
                return error(409, "captionExists")
            about["id"] = f"track{next(self.numbers)}"
            self.captions[about["id"]] = about
        self.captions[about["id"]]["text"] = text
        return 200, {}, {"id": about["id"]}

    def receive(self, request, keep=None):
        session = self.sessions.get(request.path)
        if session is None:
            return error(404, "notFound")
        if span := re.fullmatch(r"bytes (\d+)-(\d+)/\d+", request.headers["Content-Range"]):
            start, end = map(int, span.groups())
            assert (start, end + 1) == (len(session["data"]), start + len(request.body))
            assert end + 1 == session["size"] or len(request.body) % (256 * 1024) == 0
            session["data"] += request.body[:keep]
        if len(session["data"]) < session["size"]:
            return (
                308,
                {"Range": f"bytes=0-{len(session['data']) - 1}"} if session["data"] else {},
                b"",
            )
        name = session.setdefault("id", f"video{next(self.numbers)}")
        self.videos[name] = session
        asked = dict(session["status"])
        if not self.is_audited:
            self.lock(session)
        return 201, {}, {"id": name, "status": asked}

    def lock(self, video):
        video["locked"], video["status"]["privacyStatus"] = True, "private"

    def cut_off(self, keep=None):
        """A fault that keeps that many bytes of a chunk, and then hangs up."""

        def reply(request):
            self.receive(request, keep)

        return reply

    def playlist(self):
        return [self.videos[item["snippet"]["resourceId"]["videoId"]] for item in self.items]

    def titles(self):
        return [video["snippet"]["title"] for video in self.playlist()]

    def privacy(self):
        return {each["status"]["privacyStatus"] for each in (self.videos | self.playlists).values()}

    def writes(self):
        sent = (r for r in self.requests if r.method != "GET" and r.path != "/token")
        return [f"{r.method} {r.path.rpartition('v3/')[2]}" for r in sent]
