import os
import socket

import pytest

from lessonreel.publish import canvas_api, google_sign_in, service, youtube_api
from lessonreel.publish.canvas import publish as publish_to_canvas
from lessonreel.publish.youtube import publish as publish_to_youtube
from tests.package.loopback import serving
from tests.package.sample import built
from tests.publish.fake_canvas import FakeCanvas
from tests.publish.fake_youtube import FakeYouTube


@pytest.fixture(autouse=True)
def youtube(monkeypatch, tmp_path):
    """Every default address leads to the fake, and none of the user's credentials can be found."""
    for name in list(os.environ):
        if name.startswith(("CANVAS_", "YOUTUBE_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr("platformdirs.user_config_path", lambda _: tmp_path / "config")
    monkeypatch.setattr("platformdirs.user_state_path", lambda _: tmp_path / "state")
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # The fake has no certificate.
    look_up = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    fake = FakeYouTube()
    monkeypatch.setattr("webbrowser.open", fake.browse)
    with serving(fake.respond) as fake.origin:
        monkeypatch.setattr(youtube_api, "API_URL", fake.origin)
        monkeypatch.setattr(google_sign_in, "TOKEN_URL", f"{fake.origin}/token")
        monkeypatch.setattr(google_sign_in, "CONSENT_URL", f"{fake.origin}/consent")
        yield fake


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that the client backed off for."""
    waited = []
    monkeypatch.setattr(service, "sleep", waited.append)
    monkeypatch.setattr(canvas_api, "sleep", lambda _: None)
    return waited


@pytest.fixture
def canvas(monkeypatch):
    fake = FakeCanvas()
    with serving(fake.respond) as fake.origin, serving(fake.store) as fake.storage:
        monkeypatch.setenv("CANVAS_TOKEN", fake.token)
        monkeypatch.setenv("CANVAS_COURSE", f"{fake.origin}/courses/7")
        yield fake


@pytest.fixture
def signed_in(youtube, monkeypatch):
    for name, value in youtube.credentials.items():
        monkeypatch.setenv(f"YOUTUBE_{name.upper()}", value)


@pytest.fixture
def state_file(tmp_path):
    return tmp_path / "course" / "published.json"


@pytest.fixture
def make(tmp_path):
    return lambda *timelines, **options: built(tmp_path / "renders", *timelines, **options)


@pytest.fixture
def to_canvas(canvas, make, state_file):
    return command(publish_to_canvas, make, state_file, canvas.requests, canvas.imports)


@pytest.fixture
def to_youtube(youtube, make, state_file):
    return command(publish_to_youtube, make, state_file, youtube.requests)


def command(publish, make, state_file, *logs):
    """Publishes a course and gives what was printed. The logs then hold only that run."""

    def run(course=None, dry_run=False, **options):
        for log in logs:
            log.clear()
        lines = []
        publish(course or make(), state_file, dry_run=dry_run, report=lines.append, **options)
        return "\n".join(lines)

    return run
