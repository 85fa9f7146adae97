"""The main path in the system's Firefox, which Playwright drives over WebDriver BiDi."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.package.learner import Learner


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("firefox")
    assert path, "this test needs Firefox on the PATH"
    with sync_playwright() as playwright:
        firefox = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        with closing(firefox):
            yield firefox


def test_a_learner_watches_answers_tries_again_and_resumes(browser, site):
    # Firefox has no command to imitate these settings.
    unset = dict.fromkeys(["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null")
    page = browser.new_page(**unset)
    page.goto(site)
    learner = Learner(page)
    learner.find("#transcript").get_by_text("What is the loss now?").click()
    page.keyboard.press("Space")
    learner.find(".question").wait_for()
    assert 9.9 < learner.time < 10
    assert learner.video("[video.videoWidth, video.paused]") == [160, True]
    learner.type_answer("0,64")
    assert learner.text("#feedback").startswith("Correct Answer: 0.64")
    learner.seek(20)
    learner.choose("By chance")
    learner.press("Try again")
    learner.choose("Negative slope")
    learner.watch_to_the_end()
    assert learner.text(".ending").startswith("Lesson complete You got 1 of 2 right.")
    learner.search("shop estimates")
    page.keyboard.press("Enter")
    learner.loaded()
    page.reload()
    learner.loaded()
    assert (learner.text("h1"), learner.time) == ("A model is a rule", 1)
    assert learner.text("#standing") == "1 of 2 done · 1 right of 2 answered"
