"""A teacher at the preview."""

import re
import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.conftest import COMMAND

expect.set_options(timeout=60_000)


@contextmanager
def previewing(*arguments, **options):
    """Runs the command, and gives its address."""
    command = [COMMAND, "preview", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as preview:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", preview.stdout.readline().decode())[0]
        finally:
            preview.send_signal(signal.SIGINT)


class Teacher:
    def __init__(self, page, root):
        self.page, self.root = page, root
        self.status = page.locator("#status")

    def open(self, name, text=None):
        """Chooses that lesson, and first writes it if there is text."""
        path = self.root / "lessons" / name
        if text is not None:
            path.write_text(text)
        self.page.get_by_label("Lesson").select_option(name)
        return path

    def sentence(self, text):
        return self.page.get_by_role("button", name=text)

    def wait_for(self, sentence, status="Up to date"):
        expect(self.sentence(sentence)).to_be_visible()
        expect(self.status).to_have_text(status)
        self.page.wait_for_function("() => video.readyState > 1 && !video.seeking")

    def click(self, sentence):
        self.sentence(sentence).click()
        self.page.wait_for_function("() => video.readyState > 1 && !video.seeking")

    @property
    def time(self):
        return self.page.evaluate("video.currentTime")
