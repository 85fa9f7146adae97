"""What the preview draws, in Chromium. One server runs for all these tests, with a lesson each."""

import os
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
from playwright.sync_api import expect

from tests.build.looking import edit, wait_for
from tests.chromium import chromium, drawn_captions, is_in_sight
from tests.preview.teacher import Teacher, previewing

PEARS = """---
values:
  count: 7
  constructor: 3
---

# Pears

Pears are sweet.
We buy [{{ count }}]{check="count > 0"} pears.
We eat {{ constructor }} of them.
"""
ONE_TO_FIX = "1 to fix; this is the last good video"
ENDLESS = """import os
from pathlib import Path

from manim import Dot, Scene


class Spin(Scene):
    def construct(self):
        self.add(Dot())
        Path({marker!r}).write_text(str(os.getpid()))
        while True: pass
        self.wait()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for folder in ("lessons", "scenes", "core"):
        (root / folder).mkdir()
    (root / "lessons/course.yaml").write_text("title: Fruit\nvoice: none\n")
    (root / "lessons/00-first.md").write_text("# Pears\n\nThis comes first.\n")
    environment = os.environ | {"LESSONREEL_CACHE": str(tmp_path_factory.mktemp("cache"))}
    with ExitStack() as running:

        def start():
            return running.enter_context(previewing(cwd=root, env=environment))

        yield SimpleNamespace(root=root, address=start(), start=start, stop=running.close)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def teacher(browser, server):
    with browser.new_context(viewport={"width": 720, "height": 800}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.address)
        teacher = Teacher(page, server.root)
        teacher.open("00-first.md")
        teacher.wait_for("This comes first.")
        yield teacher
    assert errors == []


@pytest.fixture
def pears(teacher, request):
    path = teacher.open(f"{request.node.name[5:40]}.md", PEARS)
    teacher.wait_for("We buy 7 pears.")
    return path


def test_only_the_present_caption_is_drawn_after_a_click_and_after_each_save(teacher, pears):
    teacher.click("We buy 7 pears.")
    wait_for(lambda: drawn_captions(teacher.page) == ["We buy 7 pears."])
    for count in (8, 9):
        edit(pears, f"count: {count - 1}", f"count: {count}")
        teacher.wait_for(sentence := f"We buy {count} pears.")
        wait_for(lambda sentence=sentence: sentence in drawn_captions(teacher.page))
        assert drawn_captions(teacher.page) == [sentence]


def test_the_place_follows_the_sentence_and_belongs_to_its_lesson(teacher, pears):
    current = teacher.page.locator("[aria-current]")
    teacher.click("We eat 3 of them.")
    before = teacher.time
    edit(pears, "Pears are sweet.", "Here is a new and rather long start.\nPears are sweet.")
    teacher.wait_for("Here is a new and rather long start.")
    expect(current).to_have_text("We eat 3 of them.")
    assert (place := teacher.time) > before + 1
    teacher.open("00-first.md")
    teacher.wait_for("This comes first.")
    assert teacher.time == 0
    teacher.open(pears.name)
    teacher.wait_for("We eat 3 of them.")
    assert teacher.time == pytest.approx(place, abs=0.01)


def test_a_renamed_lesson_stays_open_and_a_broken_one_keeps_its_video(teacher, pears):
    teacher.click("We eat 3 of them.")
    place = teacher.time
    renamed = pears.rename(pears.with_name("renamed.md"))
    expect(teacher.page.get_by_label("Lesson")).to_have_value("renamed.md")
    edit(renamed, "{{ constructor }}", "{{ nothing }}")
    teacher.wait_for("We eat 3 of them.", ONE_TO_FIX)
    teacher.open("00-first.md")
    teacher.wait_for("This comes first.")
    teacher.open("renamed.md")
    teacher.wait_for("We eat 3 of them.", ONE_TO_FIX)
    assert teacher.time == pytest.approx(place, abs=0.01)
    renamed.unlink()
    expect(teacher.page.locator(".finding")).to_contain_text("this lesson is gone")


def test_a_value_is_tried_only_on_enter_and_takes_the_blame_for_its_errors(teacher, pears):
    page, count = teacher.page, teacher.page.get_by_label("count")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    expect(page.get_by_label("constructor")).to_have_value("")
    count.press_sequentially("1")
    edit(pears, "are sweet", "are ripe")
    teacher.wait_for("Pears are ripe.")
    page.keyboard.type("2")
    assert sent == []
    page.keyboard.press("Enter")
    teacher.wait_for("We buy 12 pears.")

    count.fill("-1")
    page.keyboard.press("Enter")
    expect(teacher.status).to_have_text("The tried values fail; this is the last good video")
    expect(page.locator(".finding b")).to_have_text("With the tried values:")
    edit(pears, "Pears are ripe.", "Pears are {{ ripe }}.")
    expect(page.locator(".finding b").first).to_have_text(f"lessons/{pears.name}:9")
    edit(pears, "{{ ripe }}", "ripe")
    page.get_by_role("button", name="Reset").click()
    teacher.wait_for("We buy 7 pears.")
    expect(count).to_have_value("")


def test_beside_an_editor_the_video_and_a_finding_stay_in_sight_at_its_sentence(teacher):
    trees = ["oak", "elm", "ash", "fir", "yew", "pine", "lime", "plum", "fig", "beech"]
    text = "\n".join(f"The {tree} is {size}." for tree in trees for size in ("tall", "old"))
    lesson = teacher.open("trees.md", f"{PEARS}\n{text}\n")
    teacher.wait_for("The beech is old.")
    lesson.write_text(f"{PEARS}\nNew.\nNewer.\n{text}\n".replace("fig is old", "fig is {{ o }}"))
    finding = teacher.page.locator(".finding")
    expect(finding).to_contain_text("lessons/trees.md:32")
    above = finding.evaluate("({ previousSibling: row }) => [row.dataset.line, row.textContent]")
    assert above == ["32", "The fig is old."]
    for sentence in ("The beech is old.", "The oak is tall."):
        teacher.click(sentence)
        assert is_in_sight(finding)
        assert is_in_sight(teacher.page.locator("video"))


def test_a_save_cancels_a_scene_that_never_ends(teacher, tmp_path):
    scene, marker = teacher.root / "scenes/spin.py", tmp_path / "pid"
    scene.write_text(ENDLESS.format(marker=str(marker)))
    lesson = teacher.open("spin.md", "::: Spin\nIt spins.\n:::\n")
    worker = int(wait_for(lambda: marker.exists() and marker.read_text()))
    edit(scene, "while True: pass", "pass")
    expect(teacher.sentence("It spins.")).to_be_visible(timeout=40_000)
    assert not psutil.pid_exists(worker)
    lesson.unlink()
    scene.unlink()


def test_a_save_cancels_an_endless_function_but_its_own_writing_does_not(teacher):
    code, log = teacher.root / "core/counting.py", teacher.root / "log.txt"
    code.write_text(
        "import time\n\ndef counted():\n"
        "    with open('log.txt', 'a') as log: log.write('.')\n"
        "    while True: pass\n"
        "    time.sleep(0.3)\n"
        "    return 4\n"
    )
    lesson = teacher.open("counting.md", "---\nvalues:\n  n: =counted()\n---\nWe count {{ n }}.\n")
    wait_for(log.exists)
    teacher.page.wait_for_timeout(1500)  # the first writing starts the build again
    edit(code, "while True: pass", "pass")
    expect(teacher.sentence("We count 4.")).to_be_visible(timeout=40_000)
    expect(teacher.status).to_have_text("Up to date")
    lesson.unlink()
    code.unlink()


def test_the_page_goes_on_after_a_restart(teacher, server):
    teacher.click("This comes first.")
    place = teacher.time
    server.stop()
    expect(teacher.status).to_contain_text("The preview has stopped.")
    edit(teacher.root / "lessons/00-first.md", "first.", "first. It still does.")
    assert server.start() == server.address
    teacher.wait_for("It still does.")
    assert teacher.time == pytest.approx(place, abs=0.01)
