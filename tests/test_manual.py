"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.build.looking import timeline_of
from tests.conftest import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
SMALL = "[CLI]\npixel_width = 256\npixel_height = 144\nframe_rate = 4\n"


def blocks(page, language):
    fences = re.findall(r"^(````?)(\w*)\n(.*?)^\1$", page.read_text(), re.MULTILINE | re.DOTALL)
    return [text for _, written_in, text in fences if written_in == language]


def whole_lessons():
    for page in PAGES:
        lessons = [block for block in blocks(page, "markdown") if block.startswith("---")]
        for number, lesson in enumerate(lessons):
            yield pytest.param(lesson, id=f"{page.stem}-{number}")


@pytest.mark.parametrize("lesson", list(whole_lessons()))
def test_a_lesson_in_the_manual_builds(tmp_path, lessonreel, lesson):
    (tmp_path / "lesson.md").write_text(lesson)
    (tmp_path / "manim.cfg").write_text(SMALL)
    ran = lessonreel("build", tmp_path / "lesson.md", "--voice", "none")
    assert (ran.status, ran.err) == (0, "")


def test_the_first_lesson_step_by_step(tmp_path, lessonreel, monkeypatch):
    page = REPOSITORY / "docs/first-lesson.md"
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(page, "console")).splitlines():
        _, program, *arguments = shlex.split(line)
        if program == "cd":
            monkeypatch.chdir(*arguments)
            root = tmp_path / arguments[0]
            (root / "manim.cfg").write_text(SMALL)
            (root / "lessons/02-half-life.md").write_text(*blocks(page, "markdown"))
        else:
            assert lessonreel(*arguments).status == 0
    assert (root / "renders/packages/site/index.html").exists()
    assert timeline_of(root / "renders/02-half-life")["questions"][0]["answer"] == 25
    assert "left < dose / 2" in lessonreel("check", "--set", "bedtime=3 h").err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings(page):
    text = re.sub(r"(````?).*?\1|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
