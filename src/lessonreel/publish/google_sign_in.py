"""Google credentials: signing in once through the browser, and access tokens after that."""

import json
import os
import time
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx
from google_auth_oauthlib.flow import Flow
from oauthlib.oauth2 import OAuth2Error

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
    """Gets a new access token, using the three YOUTUBE_ variables or else the last sign-in."""
    given = {name: os.environ.get(f"YOUTUBE_{name.upper()}", "").strip() for name in _FIELDS}
    if not any(given.values()):
        given = read_private(_credentials_file())
    elif missing := [f"YOUTUBE_{name.upper()}" for name in _FIELDS if not given[name]]:
        raise Problem(f"set {' and '.join(missing)} too, or none of the YOUTUBE_ variables")
    if not all(map(given.get, _FIELDS)):
        raise Problem(f"not signed in to YouTube: run {_SIGN_IN}, as docs/youtube.md describes")
    grant = {name: given[name] for name in _FIELDS}
    # This one request goes through `Service`, which outlasts a dropped connection in the middle of
    # a long upload, follows no redirect and keeps the secrets out of messages.
    with _Google(TOKEN_URL, report) as google:
        google.keep_secret(*grant.values())
        form = {"grant_type": "refresh_token", **grant}
        reply = google.call("POST", TOKEN_URL, signed=False, repeatable=True, data=form)
    return str(reply["access_token"])


def sign_in(client_file: Path, report: Report) -> None:
    """`client_file` is the JSON that Google Cloud gives for a "Desktop app" OAuth client."""
    try:
        # Its addresses are ignored, so that a file from elsewhere cannot say where the code goes.
        installed = json.loads(client_file.read_text(encoding="utf-8-sig"))["installed"]
        client = {name: str(installed[name]) for name in ("client_id", "client_secret")}
    except (ValueError, LookupError, TypeError):
        raise Problem(f"{client_file} is not the JSON of a 'Desktop app' OAuth client") from None
    config = {"installed": {**client, "auth_uri": CONSENT_URL, "token_uri": TOKEN_URL}}
    flow = Flow.from_client_config(config, [_SCOPE], autogenerate_code_verifier=True)
    flow.oauth2session.max_redirects = 0
    code = _ask_consent(flow, report)
    try:
        tokens = flow.fetch_token(code=code, include_client_id=True, timeout=60)
    except (OAuth2Error, OSError, Warning) as error:
        # Only the kind of error is told, since its text may quote the code or the secret.
        cause = getattr(error, "error", type(error).__name__)
        raise Problem(f"Google did not finish the sign-in ({cause}); try again") from None
    if "refresh_token" not in tokens:
        raise Problem("Google's reply has no 'refresh_token'")
    write_private(_credentials_file(), {**client, "refresh_token": tokens["refresh_token"]})
    report(f"Signed in. The credentials are in {_credentials_file()}")


def _ask_consent(flow: Flow, report: Report) -> str:
    """Opens Google's page in a browser, and returns the code that the browser brings back.

    The library's own `run_local_server` serves a single connection, so a stray request or a
    browser's spare connection would spoil the sign-in.
    """
    answer: dict[str, str] = {}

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
            """Logs nothing, because the request line holds the code."""

    with HTTPServer(("127.0.0.1", 0), Redirected) as server:
        flow.redirect_uri = f"http://127.0.0.1:{server.server_port}"
        url, state = flow.authorization_url(access_type="offline", prompt="consent")
        report(f"Allow access in a browser on this machine:\n{url}")
        webbrowser.open(url)
        server.timeout, deadline = 1, time.monotonic() + _PATIENCE
        while not answer and time.monotonic() < deadline:
            server.handle_request()
    if "code" not in answer:
        raise Problem(f"not signed in: {answer.get('error', 'no answer in ten minutes')}")
    return answer["code"]


def _credentials_file() -> Path:
    return config_folder() / "youtube.json"
