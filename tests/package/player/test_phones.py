"""What is on a small screen, upright and on its side."""

from dataclasses import replace

import pytest

from lessonreel.package import export
from tests.package.learner import Learner
from tests.package.sample import UPDATE, built, choice

UPRIGHT, SIDEWAYS = {"width": 390, "height": 664}, {"width": 664, "height": 320}
PROMPT = "The model has just given its answer for a trip of 6 km. What has happened so far?"
CHOICES = {
    f"Reading {n} of this result is long enough to need two lines.": n == 1 for n in range(6)
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wordy")
    lesson = replace(UPDATE, questions=(UPDATE.questions[0], choice("long", 20, PROMPT, CHOICES)))
    return export("site", built(folder, lesson), folder / "site").paths[0].as_uri()


@pytest.mark.parametrize("full_screen", [False, True])
@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_question_its_buttons_and_its_feedback_are_in_sight(size, full_screen, browser, site):
    with browser.new_context(viewport=size, screen=size, is_mobile=True, has_touch=True) as phone:
        page = phone.new_page()
        page.goto(site)
        learner = Learner(page)
        if full_screen:
            learner.press("Full screen")
            learner.until("document.fullscreenElement")
        learner.video("video.currentTime = 10.5")
        assert all(map(learner.sees, ["#prompt", ".number input", "[type=submit]", "video"]))
        learner.type_answer("0.64")
        assert all(map(learner.sees, ["#feedback", ".continue:visible"]))
        learner.seek(20)
        assert all(map(learner.sees, ["#prompt", "[type=submit]", "#seek"]))
        learner.choose(list(CHOICES)[-1])
        assert all(map(learner.sees, ["#feedback", ".again:visible", ".continue:visible"]))


def test_the_video_is_larger_sideways_and_wholly_in_sight(learner, page):
    def picture_width(size):
        page.set_viewport_size(size)
        assert all(map(learner.sees, ["video", "#play"]))
        box = learner.find("video").bounding_box()
        return min(box["width"], box["height"] * 16 / 9)

    assert picture_width(SIDEWAYS) > 1.2 * picture_width(UPRIGHT)
