from pathlib import Path

import numpy as np

import lessonreel
from lessonreel.base.paths import is_authors, is_inside_course


def test_no_link_or_parent_folder_leads_out_of_the_course(tmp_path):
    root = tmp_path / "course"
    root.mkdir()
    (root / "out").symlink_to(tmp_path)
    (tmp_path / "shortcut").symlink_to(root)
    assert is_inside_course(root / "lessons/../rides.csv", tmp_path / "shortcut")
    for outside in ("course/../rides.csv", "course/out/rides.csv", "course-2/rides.csv"):
        assert not is_inside_course(tmp_path / outside, root)


def test_what_is_installed_under_the_course_is_not_the_authors(tmp_path):
    assert is_authors(tmp_path / "core/fit.py", tmp_path)
    assert not is_authors(tmp_path / ".venv/lib/site-packages/fit.py", tmp_path)
    for module in (np, lessonreel):
        assert not is_authors(Path(module.__file__), Path("/"))
