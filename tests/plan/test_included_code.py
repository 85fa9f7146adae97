"""Listings that take their code from another file."""

import pytest

from tests.plan.lessons import plan_of, read, shown

PROGRAM = "def f():\n    # ANCHOR: sum\n    a = 1\n    b = 2\n    # ANCHOR_END: sum\n"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("```py\n{{#include f.py}}\n```", "def f():\n    a = 1\n    b = 2"),
        ("```py\n{{#rustdoc_include f.py:sum}}\n```", "a = 1\nb = 2"),
        ("```py\n{{#include f.py:4}}\n```", "b = 2"),
        ("```py\n# Start\n{{#include f.py::1}}\n```", "# Start\ndef f():"),
        ('[import:3-4, lang:"py"](f.py)', "a = 1\nb = 2"),
    ],
)
def test_the_named_lines_are_shown(tmp_path, text, code):
    (tmp_path / "f.py").write_text(PROGRAM)
    [block] = plan_of(tmp_path, text, front="").blocks
    assert (block.picture.code, block.picture.language) == (code, "py")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("g.py", "no such file"),
        ("f.py:product", "no such lines"),
        ("../outside.py", "outside the course"),
        ("link.py", "outside the course"),
        (".env", "hidden"),
        ("f.bin", "not text"),
    ],
)
def test_what_cannot_be_included_is_left_out(tmp_path, target, cause):
    course = tmp_path / "course"
    course.mkdir()
    for path in (tmp_path / "outside.py", course / "f.py", course / ".env"):
        path.write_text(PROGRAM)
    (course / "link.py").symlink_to(tmp_path / "outside.py")
    (course / "f.bin").write_bytes(b"\0")
    checked = read(course, "Look.\n\n```\n{{#include " + target + "}}\n```")
    [finding] = checked.findings
    assert (finding.line, finding.severity) == (3, "warning")
    assert cause in finding.message
    assert [block.scene for block in checked.plan.blocks] == ["heading"]


def test_only_the_first_of_gitbooks_samples_is_kept(tmp_path):
    samples = "".join(f'{{% sample lang="{name}" %}}\nIn {name}.\n' for name in ("Go", "Lua", "C"))
    checked = read(tmp_path, "{% method %}\n" + samples + "{% endmethod %}\nDone.")
    assert shown(checked.plan) == ["In Go.", "Done."]
    assert [finding.line for finding in checked.findings] == [4]


def test_a_file_is_decoded_as_a_lesson_is(tmp_path):
    (tmp_path / "f.py").write_text("café = 1", encoding="utf-16")
    [block] = plan_of(tmp_path, "```\n{{#include f.py}}\n```", front="").blocks
    assert block.picture.code == "café = 1"
