import subprocess

import pytest

from tests.build.looking import edit


@pytest.fixture
def committed(course):
    """In a folder below the repository's root, as a course often is."""
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "course"], [*author, "commit", "-qm", "Start"]):
        subprocess.run(["git", *command], cwd=course.parent, check=True)
    return course


def test_a_changed_value_shows_all_that_follows_from_it(committed, lessonreel):
    assert lessonreel("diff").out == "No changes since HEAD.\n"
    edit(committed / "lessons/01-apples.md", "count: 7", "count: 8")
    lines = [line.strip() for line in lessonreel("diff").out.splitlines()]
    assert {
        "count: 7 → 8",
        "bill.total: $21 → $24",
        "- line 13: They cost $14, or $21 with tax.",
        "+ line 13: They cost $16, or $24 with tax.",
    } <= set(lines)
    assert lines[lines.index("Answers") + 1] == "q1: $21 → $24"
    assert lines[lines.index("Blocks to redraw") + 1 :] == ["line 12: Till", "line 26: question"]
    assert "lessons/02-pears.md" not in lines


def test_an_edited_scene_redraws_only_its_blocks(committed, lessonreel):
    lessonreel("build", "01")
    edit(committed / "scenes/bouncing.py", "radius=0.5", "radius=0.6")
    assert lessonreel("diff").out.split("Blocks to redraw")[1].strip() == (
        "line 22: Bouncing (for scenes/bouncing.py)"
    )


def test_renumbered_and_removed_lessons(committed, lessonreel):
    (committed / "lessons/01-apples.md").unlink()
    (committed / "lessons/02-pears.md").rename(committed / "lessons/01-pears.md")
    assert lessonreel("diff").out == (
        "lessons/01-pears.md (was 02-pears.md)\n\nlessons/01-apples.md (removed)\n"
    )


def test_an_unknown_revision(committed, lessonreel):
    assert lessonreel("diff", "last-year").err == "lessonreel: git knows no revision 'last-year'\n"
