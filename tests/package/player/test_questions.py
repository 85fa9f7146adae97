"""Looking ahead, skipping and trying again, and what is held back until a question is tried."""

from dataclasses import replace

from lessonreel.package import export
from tests.package.learner import Learner
from tests.package.sample import UPDATE, built, choice, numeric, sentence


def test_looking_ahead_asks_nothing_and_costs_nothing(learner):
    learner.find("#outline").get_by_text("Recap").click()
    learner.loaded()
    assert (learner.time, learner.find(".question").count()) == (28, 0)
    learner.watch_to_the_end()
    assert learner.text(".ending").startswith("End of the video Questions left: 2")
    learner.press("Answer what is left")
    learner.type_answer("0.64")
    learner.press("Continue")
    learner.press("Check")
    assert learner.text("#retry") == "Choose an answer first."
    learner.choose("Negative slope")
    learner.press("Continue")
    assert learner.text(".ending").startswith("Lesson complete You got 2 of 2 right.")


def test_a_seek_into_an_answer_asks_its_question_but_a_drag_passes_over(learner, page):
    learner.video("video.currentTime = 22")  # as a media key would
    assert learner.text("#prompt") == "Why did w rise?"
    assert learner.time < 20
    learner.seek(0)
    bar = learner.find("#seek").bounding_box()
    at = lambda time: (bar["x"] + bar["width"] * time / 40, bar["y"] + 10)  # noqa: E731
    page.mouse.move(*at(2))
    page.mouse.down()
    page.mouse.move(*at(11.5), steps=3)
    assert learner.find(".question").count() == 0
    assert learner.time < 10
    page.mouse.up()
    assert learner.text("#prompt") == "What is the loss now?"


def test_a_skip_passes_over_the_answer_and_keeps_the_mark(learner):
    learner.seek(10)
    learner.press("Skip for now")
    assert learner.time >= 13
    assert "0.64" not in learner.text("main")
    assert learner.text("#standing") == "0 of 2 done"
    learner.seek(9.7)
    learner.type_answer("0.64")
    assert learner.text("#standing") == "0 of 2 done · 1 right of 1 answered"


def test_a_miss_can_be_tried_again_and_the_first_try_gives_the_score(learner):
    learner.seek(10)
    learner.type_answer("0.8")
    assert learner.text("#feedback") == "Not quite"
    assert "0.64" not in learner.text("main")
    learner.press("Try again")
    learner.type_answer("0.64")
    assert learner.text("#feedback").startswith("Correct Answer: 0.64")
    assert learner.text("#feedback").endswith("Your score keeps your first try.")
    assert "Right on a later try" in learner.text("#outline")
    learner.seek(20)
    learner.choose("By chance")
    learner.press("Show answer")
    assert learner.text("#feedback") == "Not quite Answer: Negative slope"
    learner.watch_to_the_end()
    learner.press("Retry what you missed")
    learner.choose("Negative slope")
    assert learner.text("#standing") == "1 of 2 done · 0 right of 2 answered"
    assert learner.text("#lessons .score >> nth=0") == "0 of 2 right"


def test_a_double_enter_or_a_double_click_leaves_the_feedback_up(learner, page):
    page.clock.set_fixed_time(1000)
    learner.seek(10)
    page.keyboard.type("0.64")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert learner.sees("#feedback")
    page.clock.set_fixed_time(1002)
    page.keyboard.press("Enter")
    learner.until("!video.paused")
    page.set_viewport_size({"width": 664, "height": 200})  # the buttons stay in one place
    learner.seek(20)
    learner.find(".choice").last.click()
    page.get_by_role("button", name="Check").dblclick()
    assert learner.text(".verdict") == "Correct"


def test_later_wording_that_gives_an_answer_away_waits_for_the_attempt(page, tmp_path):
    follow_up = "The model has just answered $15. What has happened?"
    lesson = replace(
        UPDATE,
        sentences=(
            sentence(8, "What is the estimate?"),
            sentence(18, follow_up),
            sentence(30, "So the trip costs $15."),
            sentence(33, "A longer one costs $15.50, or $150."),
        ),
        questions=(
            numeric(answer=15.0, prompt="What is the estimate?", answer_shown="$15"),
            choice("meaning", 20, follow_up, {"Nothing": True, "Learning": False}),
        ),
    )
    page.goto(export("site", built(tmp_path, lesson), tmp_path / "site").paths[0].as_uri())
    learner = Learner(page)
    assert learner.text("#transcript").endswith("Recap A longer one costs $15.50, or $150.")
    assert "Question 2" in learner.text("#outline")
    learner.seek(10)
    assert "just answered" not in learner.text("main")
    learner.seek(30.5)
    assert learner.text("#transcript [aria-current]") == "So the trip costs $15."
    learner.seek(10)
    learner.type_answer("15")
    assert follow_up in learner.text("#outline")
    assert follow_up in learner.text("#transcript")
    assert "Question 2" not in learner.text("#outline")
