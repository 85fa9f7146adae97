"""What the browser keeps for a learner's next visit."""

from tests.package.learner import Learner
from tests.package.loopback import file_reply, serving
from tests.package.reading import RELEASED_PROGRESS, unpacked


def come_back(page):
    address = page.url
    page.goto("about:blank")
    page.goto(address)
    return Learner(page)


def test_it_resumes_with_its_settings_and_shows_the_wrong_answers_again(learner, page, site):
    learner.find("#speed").select_option("1.5")
    learner.open_lesson("A model is a rule")
    learner.loaded()
    learner.seek(6)
    learner.type_answer("$14.50")
    learner.seek(16)
    learner.choose("w", "x")
    learner.seek(12)
    page.goto("about:blank")
    page.goto(site)
    learner.loaded()
    assert (learner.text("h1"), learner.time) == ("A model is a rule", 12)
    assert learner.video("video.playbackRate") == 1.5
    learner.find("#outline").get_by_text("What does it cost?").click()
    assert learner.text("#feedback") == "Not quite"
    assert learner.find("input[name=answer]").input_value() == "$14.50"
    learner.find("#outline").get_by_text("What may training change?").click()
    assert learner.find(".choice:has(:checked) span").all_inner_texts() == ["w", "x"]


def test_a_learner_who_finished_a_lesson_comes_back_to_the_next(learner, page, site):
    learner.seek(10)
    learner.type_answer("0.64")
    learner.seek(20)
    learner.choose("By chance")
    learner.watch_to_the_end()
    assert come_back(page).text("h1") == "A model is a rule"
    page.goto(site + learner.find("#lessons a").first.get_attribute("href"))
    assert "Next: A model is a rule" in come_back(page).text(".ending")


def test_a_second_tab_undoes_neither_an_answer_nor_the_position(page, sample, tmp_path):
    files, _ = unpacked("site", sample, tmp_path)
    with serving(lambda request: file_reply(files, request)) as origin:
        other = page.context.new_page()
        other.goto(f"{origin}/index.html")
        page.goto(other.url)
        first, second = Learner(page), Learner(other)
        first.seek(10)
        first.type_answer("0.64")
        first.seek(33)
        second.until("document.querySelector('#standing').textContent.includes('1 right')")
        page.goto("about:blank")
        other.goto("about:blank")
        page.goto(f"{origin}/index.html")
        first.loaded()
        assert first.time == 33

        other.goto(page.url)
        for learner in (first, second):
            learner.loaded()
            learner.seek(20)
        first.choose("Negative slope")
        second.until("document.querySelector('#standing').textContent.includes('2 right')")
        second.choose("By chance")
        assert come_back(other).text("#standing") == "0 of 2 done · 2 right of 2 answered"


def test_progress_from_the_first_release_loads(learner, page):
    page.evaluate("saved => Object.assign(localStorage, saved)", RELEASED_PROGRESS["site"])
    come_back(page)
    assert (learner.text("h1"), learner.time) == ("A model is a rule", 37)
    assert learner.video("[video.playbackRate, video.textTracks[0].mode]") == [1.5, "showing"]
    assert learner.find("html").get_attribute("data-theme") == "dark"
    assert learner.text("#standing") == "1 of 2 done · 2 right of 3 answered"
    assert learner.find("#outline .state").all_inner_texts() == ["Skipped", "Correct", "Seen"]
    learner.open_lesson("One update")
    assert learner.find("#outline .state").all_inner_texts() == ["Correct", "Not quite"]
