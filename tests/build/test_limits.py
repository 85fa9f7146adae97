"""Code that would never end is stopped, and the message says where it was."""

import pytest

from tests.build.looking import edit


@pytest.mark.parametrize(
    ("statement", "patience", "expected"),
    [
        ("while True: pass", 2, "scenes/till.py:22: Till has drawn no frame for 2 s"),
        (
            "__import__('time').sleep(999)",
            2,
            "01-apples.md:12: Till: it has drawn no frame for 2 s",
        ),
        ("while True: self.wait(60)", 60, "scenes/till.py:22: Till plays for over 10 minutes"),
    ],
)
def test_an_endless_scene(course, lessonreel, monkeypatch, statement, patience, expected):
    monkeypatch.setenv("LESSONREEL_PATIENCE", str(patience))
    edit(course / "scenes/till.py", "total(self):\n", f"total(self):\n        {statement}\n")
    ran = lessonreel("build", "01")
    assert ran.status == 1 and expected in ran.err and "lessons/01-apples.md:1" in ran.err


def test_an_endless_calculation(course, lessonreel, monkeypatch):
    monkeypatch.setenv("LESSONREEL_PATIENCE", "1")
    (course / "core/_tax.py").write_text("def with_tax(amount):\n    while True: pass\n")
    (course / "lessons/02-pears.md").write_text("---\nvalues:\n  bill: =checkout(2, 3)\n---\nHi.")
    ran = lessonreel("check", "02")
    assert ran.status == 1 and "02-pears.md:3" in ran.err and "has run for 1 s" in ran.err
