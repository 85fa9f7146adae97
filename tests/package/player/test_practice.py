"""Fresh numbers, feedback for mistakes, and the questions that follow a lesson."""

import pytest

from lessonreel.package import export
from tests.package.learner import ANOTHER, PROMPT, TRY, Learner
from tests.package.planned import COUNTS, solved
from tests.package.quizzes import text_of

WRONG_AND_NO_MORE = ("Not quite", "Not quite Your score keeps your first try.")


@pytest.fixture(scope="module")
def site(varied, tmp_path_factory):
    return export("site", varied, tmp_path_factory.mktemp("practice")).paths[0].as_uri()


def test_every_variant_is_marked_as_its_prompt_demands_and_the_first_try_is_the_score(
    learner, page
):
    for number, (name, count) in enumerate(COUNTS.items()):
        learner.find(f"#outline [data-question='{number}']").click()
        prompts = [text_of(page.evaluate(PROMPT))]
        for _ in range(count + 1):
            solution = solved(prompts[-1])
            if solution.mistake:
                told = page.evaluate(TRY, solution.mistake[0])
                assert told.startswith("Not quite") and solution.mistake[1] in told
            for given in solution.wrong:
                assert " ".join(page.evaluate(TRY, given).split()) in WRONG_AND_NO_MORE
            if solution.right:
                assert page.evaluate(TRY, solution.right[-1]).startswith("Correct"), prompts[-1]
            else:
                learner.press("I’m ready")
            prompts.append(text_of(page.evaluate(ANOTHER)))
        # The lesson's own values are among the variants of these four.
        assert len(set(prompts)) == count + (name not in ("square", "weight", "rounded", "sum"))
    assert learner.text("#standing") == "0 of 1 done · 0 of 5 right"


def test_practice_follows_the_lesson_and_leaves_the_video_where_it_was(learner):
    learner.seek(10)
    learner.type_answer("13")
    learner.seek(20)
    learner.choose("25")
    learner.watch_to_the_end()
    learner.press("Start the practice")
    assert learner.text(".question .eyebrow").lower() == "question 3 of 6 · practice"
    learner.type_answer("12.3 N")
    learner.press("Try another")
    learner.type_answer("1")
    assert "blur" in learner.video("getComputedStyle(video).filter")
    assert learner.accessibility_violations() == []
    learner.press("Continue")
    learner.type_answer("12")
    learner.press("Continue")
    learner.type_answer("0.917")
    assert learner.text("#retry").startswith("Type a fraction")
    learner.type_answer("22/24")
    assert learner.find(".answer mfrac").is_visible()
    learner.press("Continue")
    learner.press("I’m ready")
    learner.press("Continue")
    assert learner.text(".ending").startswith("Lesson complete You got 5 of 5 right.")
    learner.seek(5)
    learner.find("#outline [data-question='2']").click()
    learner.press("Continue")
    assert (learner.time, learner.find(".question").count()) == (5, 0)


def test_a_mistakes_feedback_is_there_again_on_return(learner, page):
    learner.seek(10)
    learner.type_answer("$10")
    page.reload()
    learner = Learner(page)
    learner.find("#outline [data-question='0']").click()
    assert learner.text("#feedback") == "Not quite You left out the fixed charge."
