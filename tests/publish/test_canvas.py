import json
from dataclasses import replace

import pytest

from lessonreel.base.findings import Problem
from lessonreel.publish.canvas_api import Address
from tests.package.loopback import serving
from tests.package.reading import xml
from tests.package.sample import RULE, UPDATE

OUTLINE = [
    "One update",
    "One update: questions",
    "A model is a rule",
    "A model is a rule: questions",
]


@pytest.fixture
def run(to_canvas):
    return to_canvas


def sent(canvas):
    return [
        sorted({n.rpartition(".")[2] for n in each} - {"xml", "txt"}) for each in canvas.imports
    ]


def test_the_course_arrives_unpublished_and_a_second_run_sends_nothing(
    run, canvas, make, state_file
):
    output = run()
    assert canvas.course.outline() == OUTLINE
    assert canvas.course.visibility() == {False}
    assert (
        canvas.course.watch(RULE.title)[0] == (make().lessons[1].folder / "video.mp4").read_bytes()
    )
    assert "secret" not in output + state_file.read_text()
    before = state_file.read_bytes()
    assert "Nothing to send" in run()
    assert (canvas.requests, state_file.read_bytes()) == ([], before)


def test_a_dry_run_needs_no_token_and_changes_nothing(run, canvas, state_file, monkeypatch):
    monkeypatch.delenv("CANVAS_TOKEN")
    assert run(dry_run=True).count("Would send") == 5
    assert (canvas.requests, state_file.exists()) == ([], False)


def test_after_an_edit_only_its_part_is_sent(run, canvas, make):
    run()
    loss, slope = UPDATE.questions
    edited = replace(UPDATE, questions=(replace(loss, answer=5.76), slope))
    run(make(edited, RULE))
    assert sent(canvas) == [["qti"]]
    assert [b">5.76<" in quiz["qti"] for quiz in canvas.course.quizzes] == [True, False]
    course = make(edited, RULE)
    (course.lessons[1].folder / "video.mp4").write_bytes(b"drawn again")
    run(course)
    assert sent(canvas) == [["html", "mp4", "vtt"]]
    assert canvas.course.outline() == OUTLINE


def test_reordering_and_retitling_the_course_copy_nothing(run, canvas, make):
    run()
    run(make(RULE, UPDATE, title="A new title", name="a-new-title"))
    assert sent(canvas) == []
    assert canvas.course.outline() == OUTLINE[2:] + OUTLINE[:2]


def test_what_leaves_the_course_stays_in_canvas_and_is_named(run, canvas, make):
    run()
    output = run(make(replace(RULE, questions=())))
    assert canvas.course.outline() == OUTLINE
    assert "left in Canvas: one-update" in output
    assert "no longer asks 'What does it cost?'" in output


def test_a_reworded_question_replaces_its_old_wording(run, canvas, make):
    def identifiers():
        return xml(canvas.course.quizzes[0]["qti"]).xpath("//item/@ident")

    run()
    before, (loss, slope) = identifiers(), UPDATE.questions
    reworded = replace(loss, key="reworded", prompt="And now?", prompt_spans=())
    edited = make(replace(UPDATE, questions=(slope, reworded)), RULE)
    assert "no longer asks" not in run(edited)
    assert identifiers() == before[::-1]
    assert "What is the loss" not in str(canvas.course.quizzes[0]["questions"])
    assert "Nothing to send" in run(edited)
    run(make(replace(UPDATE, questions=(reworded, slope, loss)), RULE))
    assert identifiers()[:2] == before
    assert len(set(identifiers())) == 3


def test_a_group_that_shrinks_leaves_no_old_variant_behind(run, canvas, make):
    def prompts(*wordings):
        variants = tuple(replace(loss, prompt=each, prompt_spans=()) for each in wordings)
        run(make(replace(UPDATE, questions=(replace(loss, variants=variants),))))
        return sorted(canvas.course.quizzes[0]["questions"].values())

    loss = UPDATE.questions[0]
    assert len(prompts()) == 1
    assert prompts("A", "B", "C") == ["<p>A</p>", "<p>B</p>", "<p>C</p>"]
    assert prompts("D", "E") == ["<p>D</p>", "<p>D</p>", "<p>E</p>"]
    assert set(prompts()) == {f"<p>{loss.prompt}</p>"}


def test_publishing_later_imports_nothing_and_is_not_undone(run, canvas):
    run()
    run(public=True)
    assert canvas.course.visibility() == {True}
    assert sent(canvas) == []
    assert "Nothing to send" in run(public=True)
    assert "Nothing to send" in run()


def test_throttling_is_waited_out(run, canvas, waits):
    older = 403, {}, b"403 Forbidden (Rate Limit Exceeded)"
    canvas.fail(
        "POST", "content_migrations", older, (429, {}, b""), (429, {"Retry-After": 17}, b"")
    )
    run()
    assert waits == [1, 2, 17]
    assert canvas.course.outline() == OUTLINE


def test_a_broken_upload_is_sent_again_and_imported_once(run, canvas):
    canvas.fail("POST", "bucket", None, (503, {}, b""))
    run()
    assert (len(canvas.imports), canvas.course.outline()) == (5, OUTLINE)


def test_a_run_that_broke_off_resumes_without_uploading_again(run, canvas, waits):
    canvas.fail("GET", "progress/2", *[None] * 8)
    with pytest.raises(Problem, match="again later, and it will resume"):
        run()
    assert waits == [1, 2, 4, 8, 16, 32, 60]
    assert "Waiting for the earlier import" in run()
    assert (len(canvas.migrations), canvas.course.outline()) == (5, OUTLINE)


def test_a_failure_on_the_second_page_of_issues_stops_the_run_and_is_sent_again(run, canvas):
    canvas.issues = [{"issue_type": "warning", "description": f"Trifle {n}"} for n in range(12)]
    canvas.issues.append({"issue_type": "warning", "description": "Import Error: Wiki Page"})
    with pytest.raises(
        Problem, match=r"could not import the page.*lesson1: Import Error: Wiki Page$"
    ):
        run()
    run()
    assert len(canvas.imports) == 5


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((403, {}, {"errors": [{"message": "not authorized"}]}), r"\(403\): not authorized; check"),
        ((200, {}, {"pre_attachment": {"message": "quota exceeded"}}), "upload: quota exceeded"),
        ((200, {}, b"<html>Log in"), "did not answer as Canvas does"),
        ((200, {}, {}), "has no 'pre_attachment'"),
    ],
)
def test_a_refusal_is_named_and_not_retried(reply, message, run, canvas, state_file):
    canvas.fail("POST", "content_migrations", reply)
    with pytest.raises(Problem, match=message):
        run()
    assert [request.method for request in canvas.requests].count("POST") == 1
    assert not state_file.exists()


def test_the_token_reaches_no_other_host_and_no_message(run, canvas, monkeypatch):
    elsewhere = []
    with (
        serving(elsewhere.append) as canvas.confirm_at,
        pytest.raises(Problem, match="another host"),
    ):
        run()
    assert elsewhere == []
    monkeypatch.setenv("CANVAS_TOKEN", "7~stale-secret")
    with pytest.raises(Problem, match=r"Invalid access token Bearer \[hidden\]"):
        run()


def test_a_token_in_the_config_folder_serves_only_its_host(run, canvas, tmp_path, monkeypatch):
    monkeypatch.delenv("CANVAS_TOKEN")
    (tmp_path / "config").mkdir()
    (tmp_path / "config/canvas.json").write_text(json.dumps({"another": canvas.token}))
    with pytest.raises(Problem, match="no Canvas token"):
        run()
    host = canvas.origin.removeprefix("http://")
    (tmp_path / "config/canvas.json").write_text(json.dumps({host: canvas.token}))
    run()
    assert canvas.course.outline() == OUTLINE


def test_addresses_are_read_as_people_paste_them():
    for text in ("https://School.example/courses/12/modules?x=1", " school.example/courses/12 "):
        assert str(Address.parse(text)) == "https://school.example/courses/12"
    for text, message in [
        (None, "--course"),
        ("https://school.example", "should look like"),
        ("http://school.example/courses/12", "must start with https"),
    ]:
        with pytest.raises(Problem, match=message):
            Address.parse(text)
