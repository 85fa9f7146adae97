"""A learner at the player."""

from tests.chromium import is_in_sight
from tests.package.reading import node_module

# Whole rounds of "Try another" are played inside the page, as a click from outside is slow.
PROMPT = "document.querySelector('#prompt').innerHTML"
TRY = """(given) => {
    const form = document.querySelector("#card form");
    if (form.dataset.state === "missed") form.querySelector(".again").click();
    const choices = [...form.querySelectorAll(".choice")];
    if (choices.length) choices.find((each) => each.lastElementChild.textContent === given).click();
    else form.querySelector("input").value = given;
    form.requestSubmit();
    return form.querySelector("#feedback").innerText;
}"""
ANOTHER = """() => {
    [...document.querySelectorAll("#card .another")].find((each) => each.checkVisibility()).click();
    return document.querySelector("#prompt").innerHTML;
}"""


class Learner:
    def __init__(self, frame):
        self.frame = frame
        self.find = frame.locator
        self.loaded()

    def loaded(self):
        self.until("video.readyState > 0 && !video.seeking")

    def until(self, condition):
        self.frame.wait_for_function(f"(_, video = document.querySelector('video')) => {condition}")

    def video(self, expression):
        return self.find("video").evaluate(f"video => {expression}")

    @property
    def time(self):
        return self.video("video.currentTime")

    def text(self, selector):
        return " ".join(self.find(selector).inner_text().split())

    def press(self, name):
        self.frame.get_by_role("button", name=name, exact=True).click()

    def seek(self, time):
        self.find("#seek").fill(str(time))
        self.loaded()

    def type_answer(self, text):
        self.find("input[name=answer]").fill(text)
        self.press("Check")

    def choose(self, *labels):
        for label in labels:
            self.find(f".choice span:text-is({label!r})").click()
        self.press("Check")

    def watch_to_the_end(self):
        self.seek(39.6)
        self.press("Play")
        self.find(".ending").wait_for()

    def accessibility_violations(self):
        if not self.frame.evaluate("'axe' in window"):
            self.frame.add_script_tag(path=node_module("axe-core/axe.min.js"))
        found = self.frame.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
        assert len(found["passes"]) > 20
        return [(each["id"], [n["html"] for n in each["nodes"]]) for each in found["violations"]]

    def open_lesson(self, title):
        self.find("#lessons").get_by_text(title).click()
        self.until(f"document.title.startsWith({title!r})")

    def search(self, words):
        self.press("Search the lessons")
        self.frame.get_by_role("searchbox").fill(words)

    def pause_to_read(self):
        self.frame.wait_for_timeout(1050)

    def sees(self, selector):
        return is_in_sight(self.find(selector))
