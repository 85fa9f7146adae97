"""Both SCORM packages in Chromium, with scorm-again as the platform."""

import json
import re
from dataclasses import replace

import pytest

from tests.package.learner import ANOTHER, PROMPT, TRY, Learner
from tests.package.loopback import file_reply, serving
from tests.package.planned import COUNTS, solved
from tests.package.quizzes import text_of
from tests.package.reading import RELEASED_PROGRESS, node_module, unpacked
from tests.package.sample import RULE, UPDATE, built

# The player is two frames down, as on many platforms. Every call's error code is kept.
PLATFORM = """<!DOCTYPE html><script src="/runtime.js"></script><body><script>
const [old, saved] = %s;
const api = new (old ? Scorm12API : Scorm2004API)({ logLevel: 5 });
api.loadFromJSON(saved);
window.faults = [];
window.calls = [];
const names = ["Initialize", "GetValue", "SetValue", "Commit", old ? "Finish" : "Terminate"];
const prefix = old ? "LMS" : "";
window[old ? "API" : "API_1484_11"] = Object.fromEntries(names.map((name) => [
  prefix + name,
  (...values) => {
    const result = window.refusing && name === "Commit" ? "false" : api[prefix + name](...values);
    const code = api[prefix + "GetLastError"]();
    const neverSet = name === "GetValue" && code === "403";
    if (code !== "0" && !neverSet) faults.push([name, ...values, code]);
    calls.push([name, ...values]);
    return result;
  },
]));
window.stored = () => api.renderCMIToJSONObject().cmi;
</script><iframe width=1200 height=760
  srcdoc="<iframe name=sco width=1150 height=720 src=/index.html></iframe>"></iframe>"""


class Platform:
    def __init__(self, format, page, origin, files):
        self.old, self.page, self.origin, self.files = format == "scorm12", page, origin, files
        self.saved = {}

    def launch(self):
        self.files["platform.html"] = (PLATFORM % json.dumps([self.old, self.saved])).encode()
        self.page.goto(f"{self.origin}/platform.html")
        return Learner(self.page.frame("sco"))

    def leave(self):
        """What the platform then holds: its status, score and interactions."""
        self.page.frame("sco").goto("about:blank")
        assert self.page.evaluate("faults") == []
        calls, cmi = self.page.evaluate("[calls, stored()]")
        assert calls[-1][0] == ("Finish" if self.old else "Terminate")
        written = {call[1]: call[2] for call in calls if call[0] == "SetValue"}
        core = cmi["core"] if self.old else cmi
        assert core["exit"] == "suspend"
        assert len(cmi["suspend_data"]) <= 4096
        if self.old:  # scorm-again would let a one-digit hour pass
            assert re.fullmatch(r"\d\d:\d\d:\d\d", written["cmi.core.session_time"])
        status = "lesson_status" if self.old else "completion_status"
        kept = {status: core[status], "entry": "resume"}
        kept["score"] = {name: value for name, value in core["score"].items() if value}
        self.saved = {"suspend_data": cmi["suspend_data"], **({"core": kept} if self.old else kept)}
        return core[status], core["score"], list(cmi["interactions"].values())


@pytest.fixture(params=["scorm12", "scorm2004"])
def format(request):
    return request.param


@pytest.fixture
def platform(format, page, sample, tmp_path):
    files, _ = unpacked(format, sample, tmp_path / "package")
    files["runtime.js"] = node_module(f"scorm-again/dist/{format}.min.js").read_bytes()

    with serving(lambda request: file_reply(files, request)) as origin:
        yield Platform(format, page, origin, files)


def test_a_learner_watches_answers_leaves_resumes_and_completes(platform):
    learner = platform.launch()
    learner.seek(9.5)
    learner.press("Play")
    learner.type_answer("0,64")
    assert platform.page.evaluate("calls.at(-1)[0]") == "Commit"
    learner.seek(17)
    status, score, (loss,) = platform.leave()
    assert (status, score["raw"], loss["result"]) == ("incomplete", "25", "correct")
    assert loss.get("student_response", loss.get("learner_response")) == "0.64"

    learner = platform.launch()
    assert (learner.time, learner.text("#standing")) == (17, "0 of 2 done · 1 right of 1 answered")
    learner.seek(21)
    learner.choose("By chance")
    learner.press("Try again")
    learner.choose("Negative slope")  # a later try changes neither the score nor the log
    learner.watch_to_the_end()
    learner.find(".ending .next").click()
    learner.until("document.title.startsWith('A model') && video.readyState > 0")
    learner.seek(6)
    learner.type_answer("$15")
    learner.seek(16)
    learner.choose("w", "b")
    learner.seek(26)
    learner.press("I’m ready")
    assert platform.page.evaluate("calls.every((call) => call[2] !== 'completed')")
    learner.watch_to_the_end()
    assert learner.text(".ending") == "Course complete You got 3 of 4 right. Watch again"
    assert learner.text("#trouble") == ""
    status, score, answers = platform.leave()
    assert (status, score["raw"], score["min"], score["max"]) == ("completed", "75", "0", "100")
    assert platform.old or score["scaled"] == "0.75"
    wrong = "wrong" if platform.old else "incorrect"
    assert [answer["result"] for answer in answers] == [wrong, "correct", "correct"]

    platform.launch().seek(3)
    assert platform.leave()[:2] == (status, score)


def test_progress_outlasts_a_reordered_package_and_a_failed_save_shows(format, platform, tmp_path):
    learner = platform.launch()
    learner.seek(11)
    learner.type_answer("0.64")
    learner.seek(13)
    platform.leave()
    reordered = built(tmp_path / "built", RULE, replace(UPDATE, title="Renamed"))
    platform.files |= unpacked(format, reordered, tmp_path / "second")[0]
    learner = platform.launch()
    assert (learner.text("h1"), learner.time) == ("Renamed", 13)
    assert learner.text("#standing").endswith("1 right of 1 answered")
    platform.page.evaluate("window.refusing = true")
    learner.seek(21)
    learner.choose("By chance")
    assert learner.text("#trouble") == "Your progress could not be saved."


def test_without_a_platform_the_learner_is_told(platform):
    platform.page.goto(f"{platform.origin}/index.html")
    assert "No learning platform answered" in Learner(platform.page).text("#trouble")


def test_progress_from_the_first_release_loads_and_its_skipped_question_can_score(format, platform):
    platform.saved = RELEASED_PROGRESS[format]
    learner = platform.launch()
    assert (learner.text("h1"), learner.time) == ("A model is a rule", 37)
    assert learner.text("#standing") == "1 of 2 done · 2 right of 3 answered"
    learner.seek(6)
    learner.type_answer("15")
    assert platform.leave()[1]["raw"] == "75"


@pytest.mark.parametrize("format", ["scorm12"])
def test_a_full_record_drops_wrong_answers_before_any_result(platform):
    others = [f"{number:05}r" for number in range(580)]
    platform.saved = {"suspend_data": ".".join(others)}
    learner = platform.launch()
    learner.seek(11)
    learner.type_answer("0." + "1" * 90)
    platform.leave()
    assert platform.saved["suspend_data"].split(".")[:580] == others
    learner = platform.launch()
    learner.find("#outline").get_by_text("What is the loss now?").click()
    assert learner.text(".verdict") == "Not quite"


def test_a_window_that_is_only_opened_and_closed_writes_no_progress(platform):
    platform.launch()
    platform.leave()
    assert platform.page.evaluate("calls.every((call) => !`${call}`.match(/^Set.*(data|score)/))")


def test_trying_other_numbers_changes_neither_score_nor_log(format, platform, varied, tmp_path):
    platform.files.update(unpacked(format, varied, tmp_path / "varied")[0])
    learner = platform.launch()
    learner.seek(10)
    learner.type_answer("10")
    learner.press("Try another")
    learner.type_answer(solved(learner.text("#prompt")).right[0])
    assert learner.text(".verdict") == "Correct"
    learner.find("#outline [data-question='4']").click()
    learner.type_answer("11/12")
    _, score, (trip, total) = platform.leave()
    assert (score["raw"], total["result"]) == ("20", "correct")
    assert trip.get("student_response", trip.get("learner_response")) == "10"


@pytest.mark.parametrize("is_first_right", [True, False])
def test_every_variant_is_marked_and_only_first_tries_are_scored(
    is_first_right, format, platform, varied, tmp_path
):
    """Each is answered from its own wording, and goes the other way from the first try."""
    platform.files.update(unpacked(format, varied, tmp_path / "varied")[0])
    learner, first_tries = platform.launch(), []
    graded = {name: count for name, count in COUNTS.items() if name != "why"}
    for number, count in enumerate(graded.values()):
        learner.find(f"#outline [data-question='{number}']").click()
        prompts = [text_of(learner.frame.evaluate(PROMPT))]
        for turn in range(count + 1):
            solution = solved(prompts[-1])
            is_right = is_first_right == (turn == 0)
            given = (solution.right if is_right else solution.wrong)[0]
            verdict = learner.frame.evaluate(TRY, given)
            assert verdict.startswith("Correct" if is_right else "Not quite"), prompts[-1]
            first_tries += [] if turn else [is_right]
            prompts.append(text_of(learner.frame.evaluate(ANOTHER)))
        assert len(set(prompts)) >= count
    _, score, log = platform.leave()
    assert score["raw"] == ("100" if is_first_right else "0")
    assert [each["result"] == "correct" for each in log] == first_tries
