"""Google credentials: signing in once through the browser, and access tokens after that."""

import base64
import hashlib
import json
import os
import secrets
import time
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import httpx

from lessonreel.base.findings import Problem
from lessonreel.publish.private import config_folder, read_private, write_private
from lessonreel.publish.record import Report
from lessonreel.publish.service import Service

CONSENT_URL = "https://accounts.google.com/o/oauth2/v2/auth"
TOKEN_URL = "https://oauth2.googleapis.com/token"
_SCOPE = "https://www.googleapis.com/auth/youtube.force-ssl"  # captions need more than .upload
_FIELDS = ("client_id", "client_secret", "refresh_token")
_SIGN_IN = "`lessonreel publish youtube --sign-in CLIENT.json`"
_PATIENCE = 600


class _Google(Service):
    name = "Google"

    def cause(self, response: httpx.Response) -> str:
        reply = response.json()
        return f"{reply.get('error_description') or reply['error']}; sign in again with {_SIGN_IN}"


def access_token(report: Report) -> str:
    """From the environment's three YOUTUBE_ variables, or else from the last sign-in."""
    given = {name: os.environ.get(f"YOUTUBE_{name.upper()}", "").strip() for name in _FIELDS}
    if not any(given.values()):
        given = read_private(_credentials_file())
    elif missing := [f"YOUTUBE_{name.upper()}" for name in _FIELDS if not given[name]]:
        raise Problem(f"set {' and '.join(missing)} too, or none of the YOUTUBE_ variables")
    if not all(map(given.get, _FIELDS)):
        raise Problem(f"not signed in to YouTube: run {_SIGN_IN}, as docs/publishing.md describes")
    grant = {name: given[name] for name in _FIELDS}
    return str(_exchange("refresh_token", grant, report)["access_token"])


def sign_in(client_file: Path, report: Report) -> None:
    """`client_file` is the JSON that Google Cloud gives for a "Desktop app" OAuth client."""
    try:
        # Not its addresses: a file from elsewhere must not decide where the code is sent.
        installed = json.loads(client_file.read_text(encoding="utf-8-sig"))["installed"]
        client = {name: str(installed[name]) for name in ("client_id", "client_secret")}
    except (ValueError, LookupError, TypeError):
        raise Problem(f"{client_file} is not the JSON of a 'Desktop app' OAuth client") from None
    verifier = secrets.token_urlsafe(64)
    grant = _consent(client["client_id"], verifier, report)
    tokens = _exchange("authorization_code", {**client, **grant, "code_verifier": verifier}, report)
    write_private(_credentials_file(), {**client, "refresh_token": tokens["refresh_token"]})
    report(f"Signed in. The credentials are in {_credentials_file()}")


def _consent(client_id: str, verifier: str, report: Report) -> dict[str, str]:
    state, answer = secrets.token_urlsafe(24), dict[str, str]()

    class Redirected(BaseHTTPRequestHandler):
        timeout = 2  # browsers open spare connections and leave them silent

        def do_GET(self) -> None:
            query = httpx.QueryParams(self.path.partition("?")[2])
            if query.get("state") != state:
                return self.send_error(404)
            answer.update(query)
            self.send_response(200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            self.wfile.write(b"You can close this tab and go back to lessonreel.")
            return None

        def log_message(self, format: str, *args: object) -> None:
            """The request line holds the code."""

    with HTTPServer(("127.0.0.1", 0), Redirected) as server:
        redirect = f"http://127.0.0.1:{server.server_port}"
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        query = {
            "client_id": client_id,
            "redirect_uri": redirect,
            "response_type": "code",
            "scope": _SCOPE,
            "access_type": "offline",
            "prompt": "consent",
            "state": state,
            "code_challenge": challenge.decode().rstrip("="),
            "code_challenge_method": "S256",
        }
        url = str(httpx.URL(CONSENT_URL, params=query))
        report(f"Allow access in a browser on this machine:\n{url}")
        webbrowser.open(url)
        server.timeout, deadline = 1, time.monotonic() + _PATIENCE
        while not answer and time.monotonic() < deadline:
            server.handle_request()
    if "code" not in answer:
        raise Problem(f"not signed in: {answer.get('error', 'no answer in ten minutes')}")
    return {"code": answer["code"], "redirect_uri": redirect}


def _exchange(kind: str, grant: dict[str, str], report: Report) -> Any:
    with _Google(TOKEN_URL, report) as google:
        google.keep_secret(*grant.values())
        form = {"grant_type": kind, **grant}
        return google.call("POST", TOKEN_URL, signed=False, repeatable=True, data=form)


def _credentials_file() -> Path:
    return config_folder() / "youtube.json"
