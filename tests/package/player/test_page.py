"""The site in Chromium, opened from file://."""

import pytest

from lessonreel.package import export
from tests.chromium import drawn_captions
from tests.package.learner import Learner
from tests.package.loopback import serving
from tests.package.reading import unpacked
from tests.package.sample import HOSTILE


def test_a_question_stops_the_video_before_its_answer_then_grades_and_explains(learner):
    assert learner.time == 0
    learner.seek(9.4)
    learner.press("Play")
    learner.find(".question").wait_for()
    assert learner.video("video.paused")
    assert 9.9 < learner.time < 10
    assert "0.64" not in learner.text("main")
    learner.press("Play")
    assert learner.video("video.paused")

    learner.type_answer("no idea")
    assert "not counted" in learner.text("#retry")
    learner.type_answer("0,64")
    assert learner.text("#feedback").startswith("Correct Answer: 0.64 Square it:")
    assert learner.find("#feedback math msup").bounding_box()["width"] > 0
    assert "It falls to 0.64." in learner.text("#transcript")
    learner.press("Continue")
    learner.until("video.currentTime > 10.1")
    assert learner.text("#standing") == "0 of 2 done · 1 right of 1 answered"


def test_the_transcript_follows_and_seeks_and_captions_show(learner):
    assert learner.find("#transcript math").count() == 1
    learner.find("#transcript").get_by_text("We take one step.").click()
    learner.loaded()
    assert learner.time == 4
    learner.press("Captions")
    learner.seek(8.5)
    assert learner.text("#transcript [aria-current]") == "What is the loss now?"
    learner.until("video.textTracks[0].activeCues[0]?.text === 'What is the loss now?'")
    assert learner.video("video.textTracks[0].mode") == "showing"


def test_a_click_on_a_sentence_draws_its_caption_and_another_lesson_clears_it(learner, page):
    learner.press("Captions")
    learner.find("#transcript").get_by_text("We take one step.").click()
    learner.loaded()
    assert drawn_captions(page) == ["We take one step."]
    learner.open_lesson("A model is a rule")
    learner.loaded()
    assert drawn_captions(page) == []


def test_a_lesson_can_be_taken_by_keyboard(learner, page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("k")
    learner.until("!video.paused")
    press("Space", "c", "m")
    assert learner.video("[video.paused, video.muted, video.textTracks[0].mode]") == [
        True,
        True,
        "showing",
    ]
    press("ArrowRight", "ArrowRight")
    page.keyboard.type("0.64")
    press("Enter")
    assert learner.text(".verdict") == "Correct"
    learner.pause_to_read()
    press("Enter", "k", "l")
    press("ArrowDown", "Enter")
    assert (learner.text("#prompt"), learner.text(".verdict")) == ("Why did w rise?", "Correct")
    learner.pause_to_read()
    press("Enter", "k", *["Tab"] * 5)
    assert page.evaluate("document.activeElement.closest('#transcript') !== null")
    press(*["ArrowDown"] * 6, "Enter")
    assert learner.time == 30
    press("l")
    learner.find(".ending").wait_for()
    press("Enter")
    learner.until("document.activeElement.textContent === 'A model is a rule'")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_axe_finds_no_violation_and_nothing_overflows(width, scheme, page, site):
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    page.goto(site)
    learner = Learner(page)
    learner.seek(11)
    assert learner.accessibility_violations() == []
    learner.type_answer("0.64")
    learner.seek(21)
    learner.choose("By chance")
    assert learner.accessibility_violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
    learner.watch_to_the_end()
    learner.press("Switch between light and dark")
    assert learner.accessibility_violations() == []
    learner.search("the")
    assert learner.accessibility_violations() == []


def test_hostile_text_stays_text_in_the_running_player(page, unsafe, tmp_path):
    page.goto(export("site", unsafe, tmp_path).paths[0].as_uri())
    learner = Learner(page)
    cues = learner.video(
        "[...video.textTracks[0].cues].map((cue) => cue.getCueAsHTML().textContent)"
    )
    assert " ".join(cues).split() == HOSTILE.split()
    learner.seek(11)
    for selector in (".course", "h1", "#prompt", ".choice span >> nth=0", "#transcript p"):
        assert learner.text(selector) == HOSTILE
    learner.search("alert")
    assert learner.text("#found .label >> nth=0") == HOSTILE
    assert page.title() == f"{HOSTILE} · {HOSTILE}"
    assert learner.find("img").count() == 0


def test_a_server_that_cannot_seek_does_not_send_the_learner_back_to_the_start(
    page, sample, tmp_path
):
    files, _ = unpacked("site", sample, tmp_path)
    with serving(lambda request: (200, {}, files[request.path[1:]])) as origin:
        page.goto(f"{origin}/index.html")
        learner = Learner(page)
        learner.video("video.playbackRate = 16")
        learner.press("Play")
        learner.type_answer("0.64")
        assert learner.time > 9.9
        learner.press("Continue")
        learner.press("Skip for now")
        learner.find(".ending").wait_for()


@pytest.mark.parametrize("clicked", ["#transcript [data-time='4']", "#mute", "#speed", "#seek"])
def test_after_a_click_the_keys_act_on_the_video(clicked, learner, page):
    learner.find(clicked).click(position={"x": 8, "y": 8})
    if clicked == "#speed":
        learner.find(clicked).select_option("1")
        page.keyboard.press("Escape")
    learner.loaded()
    time, muted = learner.video("[video.currentTime, video.muted]")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    assert learner.time == pytest.approx(time + 5, abs=0.01)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    assert learner.video("[video.paused, video.muted, video.playbackRate]") == [False, muted, 1]
    page.keyboard.press("K")
    page.keyboard.press("M")
    assert learner.video("[video.paused, video.muted]") == [True, not muted]


def test_space_presses_a_button_that_was_reached_with_tab(learner, page):
    learner.press("Mute")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert learner.video("[video.paused, video.textTracks[0].mode]") == [True, "showing"]


def test_search_finds_a_sentence_of_another_lesson_and_no_answer(learner, page):
    page.keyboard.press("/")
    page.keyboard.type("falls")
    assert learner.text("#search") == "Nothing was found."
    page.get_by_role("searchbox").fill("COST éstimates")
    assert learner.text("#found") == "A model is a rule A shop estimates a cost. 0:01"
    page.keyboard.press("Enter")
    learner.loaded()
    assert (learner.text("h1"), learner.time) == ("A model is a rule", 1)
    page.go_back()
    learner.until("document.title.startsWith('One update') && video.readyState > 0")
    learner.seek(11)
    learner.type_answer("0.64")
    learner.search("falls")
    assert learner.text("#found") == "One update It falls to 0.64. 0:10"
