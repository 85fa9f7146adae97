"""A video that fails to come, or comes slowly."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.package.learner import Learner
from tests.package.loopback import file_reply, serving
from tests.package.reading import unpacked


class Host:
    def __init__(self, files):
        self.files, self.is_down, self.is_quick = files, False, Event()
        self.is_quick.set()

    def respond(self, request):
        if request.path.endswith(".mp4"):
            self.is_quick.wait(60)
            if self.is_down:
                return 503, {}, b""
        return file_reply(self.files, request)


@pytest.fixture
def host(page, sample, tmp_path):
    host = Host(unpacked("site", sample, tmp_path)[0])
    with serving(host.respond) as origin:
        host.address = f"{origin}/index.html"
        yield host
        host.is_quick.set()


def test_play_loads_a_failed_video_again_at_the_same_place(page, host):
    page.goto(host.address)
    learner, failure = Learner(page), page.get_by_text("The video could not be loaded.")
    learner.seek(30)
    host.is_down = True
    page.reload()
    failure.wait_for()
    learner.press("Load it again")
    failure.wait_for()
    host.is_down = False
    learner.press("Play")
    learner.until("video.currentTime > 30 && video.readyState > 2")
    assert not failure.is_visible()


def test_a_failure_does_not_stay_over_another_lesson(page, host):
    host.is_down = True
    page.goto(host.address)
    failure = page.get_by_text("The video could not be loaded.")
    failure.wait_for()
    host.is_down = False
    page.get_by_role("link", name="A model is a rule").click()
    Learner(page)
    assert not failure.is_visible()


def test_a_slow_server_shows_a_sign_until_the_video_plays(page, host):
    host.is_quick.clear()
    page.goto(host.address, wait_until="domcontentloaded")
    page.get_by_text("Loading…").wait_for()
    page.get_by_role("button", name="Play").click()
    assert page.get_by_text("Loading…").is_visible()
    host.is_quick.set()
    Learner(page).until("video.currentTime > 0")
    expect(page.get_by_text("Loading…")).to_be_hidden()
